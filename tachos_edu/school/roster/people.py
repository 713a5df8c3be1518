"""Rows that name someone who is no pupil, or a pupil who is already on the list."""

import re
from collections.abc import Sequence

from tachos_edu.school.roster.header import Columns, role
from tachos_edu.school.roster.names import has_given, is_marked
from tachos_edu.school.roster.sheets import Row
from tachos_edu.school.roster.vocabulary import mentions, mentions_only, only, plain_name

_RULE = re.compile(r"_{3,}|\.{6,}|…{2,}")
# Signatures are looked for in this many rows from the end, or anywhere in a numbered list.
_FOOT = 8


def is_test_account(name: str) -> bool:
    """ "Student, Test" is one, but "Cleo Prueba" is a pupil."""
    return mentions(name, "test") and mentions_only(name, "test", "pupil", "account")


def _is_numbered(row: Row) -> bool:
    return row.filled[0].rstrip(".)").isdigit() or is_marked(row.filled[0])


def _frames_a_signature(row: Row) -> bool:
    """Whether it is the line to sign on, or says what the signer is."""

    def frames(cell: str) -> bool:
        if _RULE.search(cell):
            return not has_given(cell)
        plain = not (role(cell) or only(cell, "adult_section"))
        titled = mentions(cell, "adult") or mentions(cell, "signing")
        return (
            plain
            and titled
            and mentions_only(cell, "adult", "signing", "title", "other_column", "name_word")
        )

    return not _is_numbered(row) and all(map(frames, row.filled))


def signatures(rows: Sequence[Row]) -> set[int]:
    """The lines on which adults sign the list: their names, and what stands above and below."""
    numbered = sum(map(_is_numbered, rows)) > 1
    lines: set[int] = set()
    for at in range(3 if numbered else max(3, len(rows) - _FOOT), len(rows)):
        row = rows[at]
        if _is_numbered(row) or " " not in row.filled[0] or any(map(role, row.filled[:3])):
            continue
        beside = [each for each in rows[at - 1 : at + 2 : 2] if abs(each.line - row.line) == 1]
        frames = [each for each in beside if _frames_a_signature(each)]
        # A pupil added by hand at the end has another pupil beside them.
        if frames and len(frames) == len(beside):
            lines.update(each.line for each in (row, *frames))
    return lines


def _is_pupil_role(text: str) -> bool:
    return mentions(text, "pupil") and not mentions(text, "adult")


def staff(header: Row, body: Sequence[Row], columns: Columns) -> set[int]:
    """The lines that a column of roles gives to someone other than a pupil."""
    lines: set[int] = set()
    for column, title in enumerate(header.cells):
        if column in columns.used or mentions(title, "adult"):
            continue
        values = {row[column] for row in body} - {""}
        headed = mentions(title, "role_column") and mentions_only(title, "role_column", "account")
        if not (headed or any(mentions(v, "pupil") and mentions_only(v, "pupil") for v in values)):
            continue
        others = {value for value in values if mentions(value, "adult")}
        # "Type" may also tell one kind of pupil from another.
        strict = mentions(title, "account") or not mentions(title, "any_kind")
        if headed and strict and any(map(_is_pupil_role, values)):
            others = {value for value in values if not _is_pupil_role(value)}
        lines.update(row.line for row in body if row[column] in others)
    return lines


def _id_columns(header: Row) -> list[int]:
    found = [
        column
        for column, title in enumerate(header.cells)
        if mentions(title, "id") and mentions_only(title, "id", "pupil", "account", "id_kind")
        if mentions(title, "pupil") or not mentions_only(title, "id_kind")
    ]
    return [column for column in found if mentions(header[column], "pupil")] or found


def identities(header: Row, body: Sequence[Row], columns: Columns) -> dict[int, tuple[str, ...]]:
    """By line, what makes two rows one pupil: the same name and the same ids. An id that two names
    share, such as "0" or "pending", is nobody's."""
    names = {row.line: plain_name(" ".join(row[c] for c in columns.used)) for row in body}
    ids: dict[int, list[str]] = {row.line: [] for row in body}
    for column in _id_columns(header):
        owners: dict[str, set[str]] = {}
        for row in body:
            owners.setdefault(row[column], set()).add(names[row.line])
        for row in body:
            value = row[column]
            if len(owners[value]) == 1 and re.search(r"[1-9@]", value):
                ids[row.line].append(value.casefold())
    return {line: (names[line], *own) for line, own in ids.items() if own and names[line]}
