"""Reads the pupils under a header."""

from collections.abc import Sequence
from dataclasses import replace

from tachos_edu.core.errors import quoted
from tachos_edu.school.roster.header import (
    Columns,
    is_all_headers,
    is_other_column,
    name_columns,
    role,
    speaks_of_names,
    strength,
)
from tachos_edu.school.roster.lists import guess_columns, wordy_columns
from tachos_edu.school.roster.names import has_given, is_aside, is_wordy
from tachos_edu.school.roster.people import heads_adults, identities, staff
from tachos_edu.school.roster.pupils import add_pupils
from tachos_edu.school.roster.result import RosterBuilder
from tachos_edu.school.roster.sheets import Row, Sheet, refusal
from tachos_edu.school.roster.vocabulary import mentions, only


def read_table(sheet: Sheet, start: int, end: int, header: Row, builder: RosterBuilder) -> None:
    """Reads each block of rows under its own header: exports repeat it on every page."""
    blocks: list[tuple[Row | None, list[Row]]] = [(header, [])]
    header_rows = {row.cells for row in sheet.rows[start:end]}
    for row in sheet.rows[end:]:
        above = blocks[-1][1]
        under_adults = blocks[-1][0] is None and len(above) == 1 and heads_adults(above[0])
        if under_adults and not any(mentions(cell, "pupil") for cell in row.filled):
            above.append(row)
        elif row.cells in header_rows:
            blocks.append((header, []))
        elif _starts_a_class(row):
            blocks.append((row, []))
        elif _starts_adults(row):
            blocks.append((None, [row]))
        else:
            blocks[-1][1].append(row)
    _check_above(sheet.rows[:start], header, builder)
    for heading, body in blocks:
        if heading is None:
            builder.leave_out(*body)
        elif body:
            _read_block(heading, body, sheet.separator, builder)


def _starts_a_class(row: Row) -> bool:
    # The cheap test first: this runs on every row.
    if len(row.filled) < 2 or any(cell[0].isdigit() for cell in row.filled[:1]):
        return False
    if strength(row) <= 2 or any(map(has_given, row.filled)) or _counts(row):
        return False
    return speaks_of_names(row) or is_all_headers(row)


def _counts(row: Row) -> bool:
    """ "Niños; 12; Niñas; 14" is a total."""
    return any(cell.isdigit() for cell in row.filled[:3]) and all(
        role(cell) in (None, "whole") for cell in row.filled
    )


def _starts_adults(row: Row) -> bool:
    if len(row.filled) == 1:
        return heads_adults(row)
    return all(map(is_other_column, row.filled)) and any(mentions(c, "adult") for c in row.filled)


def _check_above(rows: Sequence[Row], header: Row, builder: RosterBuilder) -> None:
    """A header sorted into the middle of the list must not hide the pupils above it."""
    named = [column for column, cell in enumerate(header.cells) if role(cell)]
    pupils = [
        row
        for row in rows
        if any(has_given(row[column]) for column in named)
        and not any(map(is_aside, row.filled))
        and len(row.filled) >= len(named)
    ]
    if len(pupils) > 1:
        raise refusal("names_above_header", line=header.line)
    builder.leave_out(*rows)


def _read_block(header: Row, body: list[Row], separator: str, builder: RosterBuilder) -> None:
    columns = name_columns(header, body)
    if separator == ",":
        body = [_mended(row, header, columns) for row in body]
    columns = _with_merged_cells(header, body, columns)
    shown = tuple(quoted(header[column]) for column in columns.used if header[column])
    builder.note("columns", count=len(shown), columns=shown)
    adults, ids = staff(header, body, columns), identities(header, body, columns)
    pupils = []
    for row in body:
        if row.line in adults:
            builder.leave_out(row)
        elif builder.is_new(ids.get(row.line)):
            pupils.append(row)
    add_pupils(pupils, columns, builder)


def _mended(row: Row, header: Row, columns: Columns) -> Row:
    """Undoes the split of an unquoted "Muñoz, Inés" or "King, Jr." in a comma-separated file."""
    for column in sorted(columns.used):
        if len(row.raw) <= max(len(header.raw), column + 1):
            break
        rest = row[column + 1]
        if only(rest, "suffix") or (row[column].startswith("=") and "(" in row[column]):
            row = row.joined(column)
        elif columns.surnames:
            spaced = [cells[column + 1 :][:1] for cells in (row.raw, header.raw)]
            if header[column + 1] and [c[0].startswith(" ") for c in spaced] == [True, False]:
                raise refusal("extra_cells", line=row.line)
        elif is_wordy(rest) and not is_aside(row[column]):
            if header[column + 1] and not row.raw[column + 1].startswith(" "):
                raise refusal("extra_cells", line=row.line)
            row = row.joined(column)
    return row


def _with_merged_cells(header: Row, body: list[Row], columns: Columns) -> Columns:
    """One header cell merged over several name columns leaves the others with no header."""
    wordy = wordy_columns(body)

    def spread(column: int) -> tuple[int, ...]:
        end = column + 1
        while end in wordy and not header[end]:
            end += 1
        return tuple(range(column, end))

    if columns.surnames:
        surnames = tuple(part for column in columns.surnames for part in spread(column))
        return replace(columns, surnames=surnames) if len(surnames) == 2 else columns
    under = spread(columns.given[0])
    return guess_columns(body, list(under)) if len(under) > 1 else columns
