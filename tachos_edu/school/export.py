"""Spreadsheet files in which every name stays text. They are written a few rows at a time."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from tachos_edu.school.steps import Steps

# Excel splits a UTF-8 file at its region's separator, but a UTF-16 one at tabs in any region.
_CSV = {"excel": ("\t", "utf-16-le"), "semicolon": (";", "utf-8"), "comma": (",", "utf-8")}
FORMATS = ("xlsx", *_CSV)
_FORMULA_OR_DATE = re.compile(r"\s*[-=+@−]|\d+[-/:][-/:\d]+$")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_ROWS_IN_SHEET = 1_048_576
Cell = str | int | datetime
# Rows, the header first, each with the share then done. None is no row, only a pause.
Rows = Iterable[tuple[Sequence[Cell] | None, float]]


def _as_text(cell: Cell) -> Cell:
    risky = isinstance(cell, str) and _FORMULA_OR_DATE.match(unicodedata.normalize("NFKC", cell))
    return f"'{cell}" if risky else cell


def _write_csv(rows: Rows, style: str, path: Path) -> Steps[None]:
    separator, encoding = _CSV[style]
    with path.open("w", encoding=encoding, newline="") as out:
        out.write("\ufeff")
        writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        for row, share in rows:
            if row:
                writer.writerow(map(_as_text, row))
            yield share


def _write_xlsx(rows: Rows, path: Path) -> Steps[None]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def typed(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        text = _NOT_IN_XML.sub("", value)
        if not text.startswith(("=", "#")):
            return text or None
        # openpyxl would take it for a formula or an error.
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    book, written = Workbook(write_only=True), 0
    for row, share in rows:
        if row and written % _ROWS_IN_SHEET == 0:
            sheet = book.create_sheet(str(len(book.worksheets) + 1))
            sheet.freeze_panes = "B2"
            for column in range(1, len(row) + 1):
                sheet.column_dimensions[get_column_letter(column)].width = 22
        if row:
            sheet.append([typed(value) for value in row])
            written += 1
        yield share
    yield partial(book.save, path)


def write_table(rows: Rows, style: str, path: Path) -> Steps[None]:
    return _write_xlsx(rows, path) if style == "xlsx" else _write_csv(rows, style, path)
