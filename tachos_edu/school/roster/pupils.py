"""Tells pupils' rows from the rest, once the name columns are known."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tachos_edu.school.roster.header import Columns, role
from tachos_edu.school.roster.names import (
    bare,
    given_first,
    has_given,
    is_aside,
    is_code,
    lead_with_surnames,
    name_cell,
    whole_name,
)
from tachos_edu.school.roster.people import is_test_account
from tachos_edu.school.roster.result import RosterBuilder
from tachos_edu.school.roster.sheets import Row
from tachos_edu.school.roster.vocabulary import only, starts_with

_DATE = re.compile(r"\d[/.-]\d\d?[/.-]\d|\b(19|20)\d\d\b")


def add_pupils(rows: Sequence[Row], columns: Columns, builder: RosterBuilder) -> None:
    asides = [_is_aside(row, columns) for row in rows]
    footer = _footer_start(rows, asides)
    if len(columns.used) == 1:
        cells = [bare(row[columns.used[0]]) for at, row in enumerate(rows) if not asides[at]]
        if lead_with_surnames([cell for cell in cells if "," not in cell]):
            columns = replace(columns, surnames_first=True)
    for at, row in enumerate(rows):
        if asides[at] or at >= footer:
            builder.leave_out(row)
        elif name := _name(row, columns, builder):
            builder.add(name, row)
        elif any(map(str.isalpha, "".join(row.filled))) or len(row.filled) > 1:
            # A bare number is one of the register's unused lines, and needs no note.
            builder.leave_out(row)


def _is_aside(row: Row, columns: Columns) -> bool:
    parts = [row[column] for column in columns.used if row[column]]
    whole = bare(" ".join(parts))
    if is_test_account(whole) or (" " in whole and starts_with(whole, "honorific")):
        return True
    if len(parts) > 1:
        # "Page, Ana" is a pupil. "Total; 30" and "Profesora:; Ana Soto" are not.
        names = [part for part in parts if any(map(str.isalpha, part)) and not is_aside(part)]
        labelled = any(part.endswith(":") or only(part, "adult_section") for part in parts)
        counted = any(map(is_aside, parts)) and any(map(str.isdigit, "".join(parts)))
        return labelled or counted or (not names and any(map(is_aside, parts))) or _labelled(row)
    if not parts:
        return False
    if is_aside(parts[0]) or (role(parts[0]) and not parts[0][-1].isdigit()):
        return True
    if _DATE.search(parts[0]) and not has_given(parts[0]) and not parts[0].startswith("="):
        return True
    return row.filled[0] != parts[0] and _labelled(row)


def _labelled(row: Row) -> bool:
    """Whether the row opens with a label such as "Profesora:" or "Total"."""
    first = row.filled[0]
    if first.endswith(":"):
        return not first[0].isdigit()
    return first.casefold().startswith("total") or (
        len(row.filled) == 2 and only(first, "adult") and is_aside(first)
    )


def _footer_start(rows: Sequence[Row], asides: list[bool]) -> int:
    """Lone cells set apart under a table of several columns are signatures and small print."""
    full = [at for at, row in enumerate(rows) if len(row.filled) > 1 and not asides[at]]
    if 2 * len(full) < len(rows) - sum(asides) or not full:
        return len(rows)
    for at in range(full[-1] + 1, len(rows)):
        apart = rows[at].line > rows[at - 1].line + 1
        text = rows[at].filled[0]
        if asides[at] or "___" in text or (apart and " " in text and not has_given(text)):
            return at
    return len(rows)


def _name(row: Row, columns: Columns, builder: RosterBuilder) -> str:
    given, surnames = (
        " ".join(filter(None, (name_cell(row, column) for column in part)))
        for part in (columns.given, columns.surnames)
    )
    if given and surnames:
        return f"{given} {surnames}"
    text = given or surnames
    if columns.surnames and re.search(r",\S", given) and not is_code(given):
        raise row.refusal("several_names", text)
    name = whole_name(text, row)
    if name != text:
        builder.note("turned")
    elif text and columns.surnames:
        builder.note_row("incomplete", row, text)
    elif columns.surnames_first and (name := given_first(text, row)) != text:
        builder.note("two_surnames")
    return name
