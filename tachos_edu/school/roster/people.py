"""Rows that name someone who is no pupil, or a pupil who is already on the list."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from tachos_edu.school.roster.header import HEADER_DEPTH, Columns, role
from tachos_edu.school.roster.names import has_given, is_marked
from tachos_edu.school.roster.sheets import Row
from tachos_edu.school.roster.vocabulary import (
    mentions,
    mentions_only,
    only,
    plain_name,
    starts_with,
)

_RULE = re.compile(r"_{3,}|\.{6,}|…{2,}")
# Signatures are looked for in this many rows from the end, or anywhere in a numbered list.
_FOOT = 8
# Roles by their initial: student, alumno, estudiante or pupil; teacher, profesor or docente.
_PUPIL_LETTERS, _STAFF_LETTERS = {*"SAEP"}, {*"TPD"}
_EXAMPLE = re.compile(r"(e\.g\.|ej\.|p\. ?ej\.)", re.IGNORECASE)


def is_test_account(name: str) -> bool:
    """ "Student, Test" is one, but "Cleo Prueba" is a pupil."""
    made_up = mentions_only(name, "test", "test_remark", "pupil", "account")
    return (made_up and mentions(name, "test")) or bool(_EXAMPLE.match(name))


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


def heads_adults(row: Row) -> bool:
    """Whether it is a heading such as "Staff" or "Equipo docente"."""
    text = row.filled[0]
    if len(row.filled) > 1 or not mentions_only(text, "adult", "adult_section", "section_word"):
        return False
    # "Maestra de aula" is one person, who signs.
    team = starts_with(text, "section_word") and mentions(text, "adult")
    return team or mentions(text, "adult_section")


def _heads_pupils(row: Row) -> bool:
    return len(row.filled) == 1 and only(row.filled[0], "pupil")


def adults_above(rows: Sequence[Row]) -> set[int]:
    """The lines from a heading such as "Teachers" to one such as "Students"."""
    top = rows[:HEADER_DEPTH][: len(rows) - 1]
    end = next((at for at, row in enumerate(top) if _heads_pupils(row)), 0)
    for at, row in enumerate(top[:end]):
        one_adult = at == end - 2 and len(row.filled) == 1 and only(row.filled[0], "adult")
        if one_adult or heads_adults(row):
            return {each.line for each in rows[at:end]}
    return set()


def _is_pupil_role(text: str) -> bool:
    return (mentions(text, "pupil") or only(text, "offspring")) and not mentions(text, "adult")


def _is_adult_role(text: str) -> bool:
    return mentions(text, "adult") or mentions(text, "adult_role")


def _staff_values(title: str, values: Counter[str], is_first: bool) -> Collection[str]:
    """Those of a column's values that say that the row is no pupil's."""
    if starts_with(title, "asking") and mentions_only(title, "asking", "adult", "pupil"):
        of_adults = mentions(title, "adult")
        return {value for value in values if only(value, "yes") == of_adults}
    if mentions(title, "adult"):
        return ()
    headed = mentions(title, "role_column") and mentions_only(title, "role_column", "account")
    # "Type" may also tell one kind of pupil from another.
    strict = headed and (mentions(title, "account") or not mentions(title, "any_kind"))
    if strict and any(map(_is_pupil_role, values)):
        return {value for value in values if not _is_pupil_role(value)}
    if strict and values and (most := values.most_common(1)[0][0]) in _PUPIL_LETTERS:
        return _STAFF_LETTERS - {most}
    if headed or any(_is_pupil_role(v) and mentions_only(v, "pupil", "offspring") for v in values):
        return set(filter(_is_adult_role, values))
    numbers = is_first and 2 * sum(n for v, n in values.items() if v.isdigit()) > values.total()
    if numbers:
        return {v for v in values if _is_adult_role(v) and mentions_only(v, "adult", "adult_role")}
    return {v for v in values if only(v, "adult")} if mentions(title, "class_column") else ()


def staff(header: Row, body: Sequence[Row], columns: Columns) -> set[int]:
    """The lines that a column gives to someone other than a pupil."""
    lines: set[int] = set()
    for column, title in enumerate(header.cells):
        if column not in columns.used:
            values = Counter(row[column] for row in body if row[column])
            others = _staff_values(title, values, is_first=column == 0)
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


def _telling_columns(header: Row) -> list[int]:
    """Those of the pupil's own date of birth and e-mail address."""
    return [
        column
        for column, title in enumerate(header.cells)
        if mentions(title, "birth") or (mentions(title, "email") and mentions(title, "pupil"))
        if not mentions(title, "adult")
    ]


def _has_row_per_adult(header: Row, names: Iterable[str]) -> bool:
    """A class may have a pair of namesakes, but hardly a third of its pupils are."""
    counts = Counter(filter(None, names))
    repeated = sum(count > 1 for count in counts.values())
    many = repeated > 1 and 3 * repeated >= len(counts)
    return many and any(mentions(title, "adult") for title in header.cells)


def identities(header: Row, body: Sequence[Row], columns: Columns) -> dict[int, tuple[str, ...]]:
    """By line, what makes two rows one pupil: the same name and the same ids. An id that two names
    share, such as "0" or "pending", is nobody's. With no ids, a date of birth will do."""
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
    by_name = _has_row_per_adult(header, names.values())
    if not any(ids.values()):
        telling = _telling_columns(header)
        ids = {row.line: [row[c] for c in telling if re.search("[1-9@]", row[c])] for row in body}
    return {
        line: (names[line], *own) for line, own in ids.items() if names[line] and (own or by_name)
    }
