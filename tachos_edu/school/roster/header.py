"""Finds a sheet's header, and in it the columns of the pupils' names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile, zip_longest

from tachos_edu.core.errors import quoted
from tachos_edu.school.roster.names import is_code, is_wordy
from tachos_edu.school.roster.sheets import Row, refusal
from tachos_edu.school.roster.vocabulary import header_roles, known, mentions, mentions_only, words

HEADER_DEPTH = 100
_SURNAMES = ("surnames", "first_surname", "second_surname")
_GIVEN = ("name", "given", "middle")
# "01_NOM" and "2. Apellidos", but not "1.º apellido" or "1.er apellido".
_NUMBERED = re.compile(r"\(?\d{1,3} ?[_.):-]+ ?(?=[^\W\d_]{3})")


@lru_cache(maxsize=256)
def role(cell: str) -> str | None:
    """What a header says its column is: a key of `[headers]`, "surnames_first" or None."""
    if numbered := _NUMBERED.match(cell):
        cell = cell[numbered.end() :]
    found = words(cell)
    if not found or is_code(cell) or cell.casefold() in known("also_name"):
        return None
    if not known("adult").isdisjoint(found):
        return None
    # What follows says how to fill the column in: "Apellidos y nombres, en orden alfabético".
    found = list(takewhile(lambda word: word not in known("remark"), found))
    if len(found) > 14:
        return None
    phrase = tuple(word for word in found if word not in known("filler") | known("pupil"))
    if not phrase:
        return None if known("pupil").isdisjoint(found) else "whole"
    if parts := _parts(phrase):
        if len(parts) == 1:
            return parts[0]
        if set(parts) <= set(_SURNAMES):
            return "surnames"
        # In "Name: last, first" the first word only introduces the parts.
        first = parts[1] if len(parts) > 2 and parts[-1] in _GIVEN else parts[0]
        return "surnames_first" if first in _SURNAMES else "whole"
    outside, bracket, inside = cell.replace("[", "(").partition("(")
    is_remark = mentions(inside, "remark") or not mentions(inside, "other_column")
    if bracket and outside.strip() and (is_remark or mentions(outside, "surname_word")):
        return role(outside)
    return None


def _parts(phrase: tuple[str, ...]) -> list[str] | None:
    """The roles of the known headers that `phrase` is made of, longest first."""
    parts = []
    while phrase:
        size = next((n for n in (3, 2, 1) if phrase[:n] in header_roles()), 0)
        if not size:
            return None
        parts.append(header_roles()[phrase[:size]])
        phrase = phrase[size:]
    return parts


@lru_cache(maxsize=256)
def is_other_column(cell: str) -> bool:
    if mentions(cell, "given") or "@" in cell:
        return False
    return cell == "#" or mentions(cell, "other_column") or mentions(cell, "adult")


def strength(row: Row) -> int:
    """How much a row looks like the header of a class list: 0 if it heads no name column."""
    named = [cell for cell in row.filled if role(cell)]
    endings = {cell[-1] for cell in named}
    if len(endings) < 2 and all(ending.isdigit() for ending in endings):
        return 0  # None, or a made-up pupil: "Nombre1; Apellido1", but not "Apellido1; Apellido2".
    labels = [cell for cell in row.filled if cell.endswith(":")]
    if len(named) == 1 and named[0] in labels and len(labels) < len(row.filled):
        return 0  # "Nombre:" beside its value.
    if len(row.filled) > 1 and any("@" in cell and "." in cell for cell in row.filled):
        return 0  # A pupil's row with "Estudiante" for a role.
    return 2 * len(named) + sum(map(is_other_column, row.filled))


def speaks_of_names(row: Row) -> bool:
    """Whether a cell says "Name" or the like. "Student" alone may be only a role."""
    return any(role(cell) and not mentions_only(cell, "pupil") for cell in row.filled)


def is_all_headers(row: Row) -> bool:
    return all(role(cell) or is_other_column(cell) for cell in row.filled if len(cell) > 2)


def find_header(rows: Sequence[Row]) -> tuple[int, int, Row] | None:
    """Where the header starts and ends, and its text. It may take two rows."""
    strengths = [strength(row) for row in rows[:HEADER_DEPTH]]
    if not any(strengths):
        return None
    wide = (n for n, row in enumerate(rows[:HEADER_DEPTH]) if strengths[n] and len(row.filled) > 1)
    if (first := next(wide, None)) is not None and speaks_of_names(rows[first]):
        for n in range(first + 1, len(strengths)):
            if strengths[n] and not speaks_of_names(rows[n]) and not is_all_headers(rows[n]):
                strengths[n] = 0
    at = strengths.index(max(strengths))
    if _is_a_value(rows, at):
        return None
    roles = sorted(filter(None, map(role, rows[at].cells)))
    if len(roles) > 1:
        at = next(
            n for n, row in enumerate(rows) if sorted(filter(None, map(role, row.cells))) == roles
        )
    if at + 1 < len(rows) and strengths[at + 1 : at + 2] > [0] and _is_sub_header(rows[at + 1]):
        return at, at + 2, _stacked(rows[at], rows[at + 1])
    if at and rows[at - 1].line + 1 == rows[at].line and _is_over_header(rows[at - 1], rows[at]):
        return at - 1, at + 1, _stacked(rows[at - 1], rows[at])
    return at, at + 1, rows[at]


def _is_a_value(rows: Sequence[Row], at: int) -> bool:
    """ "Estudiante" all down a column is each pupil's role, not a header."""
    named = [column for column, cell in enumerate(rows[at].cells) if role(cell)]
    return len(named) == 1 and 2 * sum(bool(role(row[named[0]])) for row in rows) > len(rows) + 1


def _is_sub_header(row: Row) -> bool:
    return any(role(cell) not in (None, "whole") for cell in row.filled)


def _is_over_header(upper: Row, lower: Row) -> bool:
    roles = list(filter(None, map(role, lower.cells)))
    if len(set(roles)) < len(roles):
        return True
    return len(upper.filled) > 1 and all(role(c) or is_other_column(c) for c in upper.filled)


def _stacked(upper: Row, lower: Row) -> Row:
    """One header from two rows: a merged "Apoderado" above "Nombre" makes it the adult's."""
    cells, group = [], ""
    for above, below in zip_longest(upper.cells, lower.cells, fillvalue=""):
        group = above or group
        owned = below and mentions(group, "adult")
        cells.append(f"{group} {below}" if owned else below or above)
    return Row(lower.line, tuple(cells))


@dataclass(frozen=True)
class Columns:
    """With no `surnames`, `given` is one column that holds the whole name."""

    given: tuple[int, ...]
    surnames: tuple[int, ...] = ()
    surnames_first: bool = False

    @property
    def used(self) -> tuple[int, ...]:
        return self.given + self.surnames


def name_columns(header: Row, body: Sequence[Row]) -> Columns:
    found: dict[str, list[int]] = {}
    for column, cell in enumerate(header.cells):
        if name := role(cell):
            found.setdefault(name, []).append(column)

    def has_words(column: int) -> bool:
        return any(is_wordy(row[column]) for row in body[:HEADER_DEPTH])

    def pick(*roles: str, several: bool = False) -> tuple[int, ...]:
        columns = sorted(column for name in roles for column in found.get(name, ()))
        if len(columns) > 1:
            columns = list(filter(has_words, columns)) or columns[:1]
        columns = [c for c in columns if mentions(header[c], "pupil")] or columns
        if len(columns) > 1 and all(_same(body, columns[0], other) for other in columns[1:]):
            return (columns[0],)
        if len(columns) > 1 and not (several and columns[-1] - columns[0] == len(columns) - 1):
            shown = tuple(quoted(header[column]) for column in columns[:4])
            raise refusal("two_name_columns", line=header.line, columns=shown)
        return tuple(columns)

    first, second = pick("first_surname"), pick("second_surname")
    surnames = (first or pick("surnames", several=True) or pick("preferred_surname")) + second
    if first and not any(map(has_words, first)):
        surnames = pick("surnames") or surnames
    if surnames:
        given = pick("given") or pick("name") or pick("preferred")
        whole = [*found.get("whole", ()), *found.get("surnames_first", ())]
        if given and (not whole or all(map(has_words, (given[0], surnames[0])))):
            return Columns(given + tuple(found.get("middle", ())), surnames)
    if not surnames and "whole" not in found and _has_unknown_surnames(header):
        raise refusal("unknown_header", line=header.line)
    if whole_name := pick("whole", "surnames_first", *(() if surnames else ("name",))):
        if surnames and not any(_holds(row, whole_name[0], surnames[0]) for row in body):
            return Columns(whole_name, surnames)
        given = pick("given")
        if (
            given
            and has_words(given[0])
            and not any(_holds(r, whole_name[0], given[0]) for r in body)
        ):
            raise refusal("unknown_header", line=header.line)
        return Columns(whole_name, (), role(header[whole_name[0]]) == "surnames_first")
    if given := pick("given") or pick("preferred"):
        return Columns(given + tuple(found.get("middle", ())))
    if len(surnames) == 1 and any("," in row[surnames[0]] for row in body):
        return Columns(surnames)
    raise refusal("no_given_column", line=header.line)


def _has_unknown_surnames(header: Row) -> bool:
    """Reading only the given names beside "Apellido del padre" would lose the surnames."""
    unknown = [cell for cell in header.filled if not role(cell)]
    adults_named = any(mentions(c, "adult") and mentions(c, "name_word") for c in unknown)
    return not adults_named and any(mentions(cell, "surname_word") for cell in unknown)


def run_together(text: str) -> str | None:
    """The role of a header whose cells were copied as one line: "N° Apellidos Nombres RUT"."""
    if is_code(text) or text[-1].isdigit():
        return None
    if not (mentions(text, "name_word") or mentions(text, "surname_word")):
        return None
    return role(" ".join(word for word in words(text) if word not in known("other_column")))


def _same(body: Sequence[Row], one: int, other: int) -> bool:
    return all(row[one] == row[other] for row in body)


def _holds(row: Row, whole: int, part: int) -> bool:
    return bool(row[part]) and bool(re.search(rf"\b{re.escape(row[part])}\b", row[whole]))
