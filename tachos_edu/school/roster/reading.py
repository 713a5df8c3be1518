"""From a file's bytes to its one class list."""

from dataclasses import replace

from tachos_edu.core.errors import quoted
from tachos_edu.i18n.messages import Message
from tachos_edu.school.roster.delimited import read_text
from tachos_edu.school.roster.formats import sheets_of
from tachos_edu.school.roster.header import find_header
from tachos_edu.school.roster.lists import read_list
from tachos_edu.school.roster.names import has_given, is_aside
from tachos_edu.school.roster.people import adults_above, signatures
from tachos_edu.school.roster.result import Roster, RosterBuilder
from tachos_edu.school.roster.sheets import MAX_ROWS, RosterError, Row, Sheet, refusal
from tachos_edu.school.roster.tables import read_table
from tachos_edu.school.roster.vocabulary import mentions, only


def read_roster(data: bytes | str, filename: str = "") -> Roster:
    """The pupils of a file's bytes or of pasted text. Raises RosterError rather than guess.

    `filename` only names the file in a refusal: the format is told from the content.
    """
    try:
        return _read(data)
    except RosterError as error:
        if not filename:
            raise
        named = Message("roster.in_file", file=quoted(filename), reason=error.reason)
        raise RosterError(named) from error


def _read(data: bytes | str) -> Roster:
    sheets = [sheet for sheet in sheets_of(data) if sheet.rows]
    if not sheets:
        raise refusal("empty")
    roster = _read_sheet(sheets[0]) if len(sheets) == 1 else _read_workbook(sheets)
    if not roster.names:
        raise refusal("no_names")
    return roster


def _read_sheet(sheet: Sheet) -> Roster:
    sheet = _unpacked(sheet)
    builder = RosterBuilder()
    adults = signatures(sheet.rows) | adults_above(sheet.rows)
    builder.leave_out(*(row for row in sheet.rows if row.line in adults))
    sheet = replace(sheet, rows=[row for row in sheet.rows if row.line not in adults])
    found = find_header(sheet.rows)
    # "Alumnos:" or "Niñas" over typed lines is one more title.
    if found and not _is_heading(found[2], sheet):
        read_table(sheet, *found, builder)
    else:
        read_list(sheet, builder)
    return builder.finish()


def _unpacked(sheet: Sheet) -> Sheet:
    """A whole list typed into one cell, or a CSV file that Excel opened as one column."""
    if any(len(row.filled) > 1 for row in sheet.rows):
        return sheet
    cells = [(row.line, row.raw[len(row.cells) - 1]) for row in sheet.rows]
    if len(cells) == 1:
        return sheet if sheet.separator else read_text(cells[0][1])
    lines: list[str] = []
    for line, text in cells:
        lines += [""] * min(line - 1 - len(lines), MAX_ROWS // len(cells))
        lines.append(text.replace("\n", " "))
    if not any(mark in text for text in lines for mark in ",;|"):
        return sheet
    split = read_text("\n".join(lines))
    if all(len(row.filled) == 1 for row in split.rows):
        return sheet
    found = find_header(split.rows)
    return split if split.separator != "," or (found and len(found[2].filled) > 1) else sheet


def _is_heading(header: Row, sheet: Sheet) -> bool:
    in_lines = sheet.separator == "," or all(len(row.filled) == 1 for row in sheet.rows)
    return in_lines and len(header.filled) == 1 and only(header.filled[0], "pupil")


def _read_workbook(sheets: list[Sheet]) -> Roster:
    """The one sheet with pupils. Sheets that repeat its names, for marks or attendance, agree."""
    wanted = [s for s in sheets if not mentions(s.name, "other_sheet") and not _of_adults(s.name)]
    likely = [sheet for sheet in wanted if find_header(sheet.rows) or _has_names(sheet)]
    found: list[tuple[str, Roster]] = []
    for sheet in likely or wanted:
        try:
            roster = _read_sheet(sheet)
        except RosterError as error:
            if error.reason.key == "roster.refused.no_names":
                continue
            named = Message("roster.in_sheet", sheet=quoted(sheet.name), reason=error.reason)
            raise RosterError(named) from error
        if roster.names:
            found.append((quoted(sheet.name), roster))
    if not found:
        raise refusal("no_names")
    name, roster = found[0]
    if any(sorted(other.names) != sorted(roster.names) for _, other in found):
        raise refusal("several_sheets", sheets=tuple(name for name, _ in found[:6]))
    return Roster(roster.names, [Message("roster.note.sheet", sheet=name), *roster.notes])


def _of_adults(name: str) -> bool:
    return mentions(name, "adult_section") and not mentions(name, "pupil")


def _has_names(sheet: Sheet) -> bool:
    rows = [row for row in sheet.rows[:200] if not is_aside(row.filled[0])]
    return sum(any(map(has_given, row.filled)) for row in rows) > max(1, len(rows) / 4)
