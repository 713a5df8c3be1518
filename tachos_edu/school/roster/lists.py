"""Reads a list that has no header of names: typed lines, one pasted line, or bare columns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from tachos_edu.school.roster.header import Columns, is_other_column, run_together
from tachos_edu.school.roster.names import (
    bare,
    has_given,
    is_aside,
    is_code,
    is_complete,
    is_marked,
    is_wordy,
)
from tachos_edu.school.roster.pupils import add_pupils
from tachos_edu.school.roster.result import RosterBuilder
from tachos_edu.school.roster.sheets import Row, Sheet, refusal
from tachos_edu.school.roster.vocabulary import known, mentions, mentions_only, only, starts_with

_SAMPLE = 200


def read_list(sheet: Sheet, builder: RosterBuilder) -> None:
    rows = list(sheet.rows)
    if _heads_something_else(rows):
        raise refusal("unknown_header", line=rows[0].line)
    while rows and _is_title(rows[0]) and not _is_unknown_header(rows):
        builder.leave_out(rows.pop(0))
    if not rows:
        return
    if len(rows) == 1 and (names := one_line(rows[0], builder)):
        add_pupils(names, Columns((0,)), builder)
        return
    if sheet.separator == "," and _is_typed(rows):
        rows = [Row(row.line, (",".join(row.raw),)) for row in rows]
    if all(len(row.filled) == 1 for row in rows):
        _read_lines([Row(row.line, row.filled) for row in rows], builder)
    else:
        _read_columns(rows, builder)


def _heads_something_else(rows: Sequence[Row]) -> bool:
    """Whether it is the one column that is left of a table whose names were deleted."""
    if len(rows) < 2 or any(len(row.filled) > 1 for row in rows[:_SAMPLE]):
        return False
    top, below = rows[0].filled[0], [row.filled[0] for row in rows[1:_SAMPLE]]
    kinds = ("other_column", "role_column", "account", "id", "name_word", "adult")
    if has_given(top) or re.search(r"[\d:]", top) or not mentions_only(top, *kinds):
        return False
    if mentions(top, "adult"):
        return not any(mentions(text, "pupil") for text in below)
    # "Equipo A" and "Asistencia" may be the titles of lists of names.
    repeats = len(set(below)) < len(below)
    return not any(map(has_given, below)) and (repeats or not mentions(top, "title"))


def _is_title(row: Row) -> bool:
    first = row.filled[0]
    label, _, rest = first.partition(": ")
    if rest and len(row.filled) > 1 and not mentions(label, "adult") and has_given(rest):
        return False  # "Alumnos: Ana, Luis y Eva"
    if run_together(first) or (len(row.filled) > 1 and only(row.filled[1], "given")):
        return False
    return is_aside(first) or starts_with(first, "honorific")


def _is_unknown_header(rows: Sequence[Row]) -> bool:
    """Whether the first row heads the columns, though it names none as the pupils'."""
    top, body = rows[0], rows[1:_SAMPLE]
    if len(top.filled) < 2 or not body or len(top.cells) < len(body[0].cells):
        return False
    if any(map(has_given, top.filled)) or top.filled[0].endswith(":") or top.filled[0].isdigit():
        return False
    return any(
        (cell == "#" or (is_wordy(cell) or is_other_column(cell)))
        and not re.search(r"\d", cell)
        and all(re.search(r"[\d@]", row[column]) for row in body[:3])
        for column, cell in enumerate(top.cells)
    ) or all(is_wordy(cell) and is_other_column(cell) for cell in top.filled)


def one_line(row: Row, builder: RosterBuilder) -> list[Row]:
    """The names of a line such as "Ana, Luis y Eva", or nothing if it is not such a line."""
    items = list(row.filled)
    if len(items) < 2 or len(row.raw) > 1 >= sum(map(is_wordy, items)):
        return []
    items[0] = items[0].rpartition(": ")[2]
    if not all(is_wordy(item) for item in items):
        return []
    conjunction = "|".join(sorted(known("conjunction")))
    last = re.split(rf"(?:^| )(?:{conjunction}|&) ", re.sub(r"(?<=\w\w)\.$", "", items.pop()))
    if len(last) == 2 and (has_given(last[1]) or not is_complete(last[0]) or is_complete(last[1])):
        items += filter(None, last)
    else:
        items.append(row.filled[-1] if len(last) > 1 else last[0])
    given = [starts_with(bare(item), "given") for item in items]
    if not any("," in item for item in items):
        if len(items) == 2 and not all(given):
            if given == [False, True] and not is_complete(items[1]):
                return []
            if not any(map(is_complete, items)) or min(len(i.split()) for i in items) < 2:
                raise row.refusal("one_or_two", ", ".join(items))
        elif (_alternate(given) or _one_record(row, given)) and not any(map(is_complete, items)):
            raise row.refusal("several_names", ", ".join(items))
    builder.note("one_line")
    return [Row(row.line, (item,)) for item in items]


def _alternate(given: list[bool]) -> bool:
    """Whether the items go in pairs: "Muñoz, Inés, Ibáñez, Tomás" may be two pupils or four."""
    odd, even = sum(given[::2]), sum(given[1::2])
    return len(given) % 2 == 0 and min(odd, even) == 0 and 4 * max(odd, even) > len(given)


def _one_record(row: Row, given: list[bool]) -> bool:
    """Whether it may be one exported row, such as "Inés;Muñoz;Peña"."""
    return len(given) == 3 and sum(given) == 1 and not row.raw[-1].startswith(" ")


def _is_typed(rows: Sequence[Row]) -> bool:
    """Whether the commas are those of "Surnames, Given" rather than of a CSV file."""
    split = [row for row in rows if len(row.filled) > 1 and not is_aside(row.filled[0])]
    split = [row for row in split if not is_code(row.filled[0])]
    for row in split:
        rest = [cell for cell in row.cells[1:] if not only(cell, "suffix")]
        if len(rest) > 1 or not all(map(is_wordy, rest)) or not bare(row[0]):
            return False
    left, right = (sum(starts_with(bare(row[c]), "given") for row in split) for c in (0, 1))
    if left > right or (left == right > 0 and 2 * left > len(split)):
        return False
    return right > left or all(row.raw[1].startswith((" ", "\xa0")) for row in split)


def _read_lines(rows: list[Row], builder: RosterBuilder) -> None:
    marked = [is_marked(row[0]) for row in rows]
    headers = [run_together(row[0]) for row in rows]
    start = 0
    if sum(marked) > 1 and 2 * sum(marked) >= len(rows):
        start = marked.index(True)
        if start == 1 and rows[0].line + 1 == rows[1].line and re.match(r"2\D", rows[1][0]):
            start = 0  # Word leaves the first number behind when a list is copied.
    elif not headers[0] and _may_be_title(rows):
        raise rows[0].refusal("title_or_name", rows[0][0])
    elif not headers[0] and _stands_out(rows):
        builder.note_row("maybe_title", rows[0], rows[0][0])
    pupils, adults = [], False
    for at, row in enumerate(rows):
        text = row[0]
        adults = only(text, "adult_section") or (adults and not is_aside(text))
        code = re.match(r"\d+ ?[º°ª]? ?\w?$|\d+[^\W\d]", bare(text)) and not has_given(text)
        if at < start or headers[at] or adults or code or starts_with(text, "honorific"):
            builder.leave_out(row)
        else:
            pupils.append(row)
    if pupils and not any(is_wordy(row[0]) or has_given(row[0]) for row in pupils):
        raise refusal("no_names")
    builder.note("lines")
    add_pupils(pupils, Columns((0,), (), "surnames_first" in headers), builder)


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first line lacks a well-known given name, which most of the others have."""
    top, rest = rows[0][0], rows[1:]
    if len(rest) < 3 or has_given(top) or is_code(top) or not is_wordy(top):
        return False
    return 2 * sum(has_given(row[0]) for row in rest) > len(rest)


def _may_be_title(rows: Sequence[Row]) -> bool:
    """Whether it stands out and is also set apart from a close list."""
    return _stands_out(rows) and rows[0].line + 1 < rows[1].line == rows[2].line - 1


def wordy_columns(rows: Sequence[Row]) -> list[int]:
    rows = [row for row in rows[:_SAMPLE] if not is_aside(row.filled[0])] or rows[:_SAMPLE]
    counts = Counter(c for row in rows for c, cell in enumerate(row.cells) if is_wordy(cell))
    return sorted(column for column, count in counts.items() if 2 * count >= max(counts.values()))


def _read_columns(rows: list[Row], builder: RosterBuilder) -> None:
    while len(rows) > 2 and len(rows[0].filled) == 1 and not has_given(rows[0].filled[0]):
        if min(len(row.filled) for row in rows[1:3]) < 2:
            break
        builder.leave_out(rows.pop(0))
    header = rows.pop(0) if _is_unknown_header(rows) else None
    wordy = wordy_columns(rows)
    if header:
        builder.leave_out(header)
        wordy = [column for column in wordy if not is_other_column(header[column])]
        if len(wordy) != 1 or not any(has_given(row[wordy[0]]) for row in rows):
            raise refusal("unknown_header", line=header.line)
    if not wordy:
        raise refusal("no_names")
    columns = guess_columns(rows, wordy)
    for row in rows:
        strays = [c for c, cell in enumerate(row.cells) if c not in wordy and is_wordy(cell)]
        if any(has_given(row[column]) for column in strays) and not _is_title(row):
            raise refusal("which_columns", line=row.line)
    numbers = tuple(column + 1 for column in columns.used)
    builder.note("guessed", count=len(numbers), columns=numbers)
    add_pupils(rows, columns, builder)


def guess_columns(rows: Sequence[Row], wordy: list[int]) -> Columns:
    """The name columns among those with words, where well-known given names leave no doubt."""
    if len(wordy) == 1:
        return Columns((wordy[0],))
    rows = [row for row in rows[:_SAMPLE] if all(row[column] for column in wordy[:2])] or rows

    def share(column: int, check: Callable[[str, str], bool]) -> float:
        return sum(check(bare(row[column]), "given") for row in rows) / len(rows)

    given = max(wordy, key=lambda column: share(column, only))
    others = tuple(column for column in wordy if column != given)
    side_by_side = wordy[-1] - wordy[0] == len(others) <= 2 and given in (wordy[0], wordy[-1])
    clear = share(given, only) >= max(0.3, *(3 * share(other, starts_with) for other in others))
    if side_by_side and clear:
        return Columns((given,), others)
    raise refusal("which_columns", line=rows[0].line)
