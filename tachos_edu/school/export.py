"""Spreadsheet files in which every name stays text. They are written a few rows at a time."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from tachos_edu.school.steps import Steps
from tachos_edu.school.xlsx import Workbook

# Excel splits a UTF-8 file at its region's separator, but a UTF-16 one at tabs in any region.
_CSV = {"excel": ("\t", "utf-16-le"), "semicolon": (";", "utf-8"), "comma": (",", "utf-8")}
FORMATS = ("xlsx", *_CSV)
_MONTH = (
    "(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre"
    "|january|february|march|april|june|july|august|september|october|november|december"
    r"|ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sept?|oct|nov|dic|dec)\.?"
)
# What a spreadsheet takes for a formula, a date, or a number that it writes another way.
_REWRITTEN = re.compile(
    r"\s*[-=+@−]|(?:\d+[-/:.,e][-/:.,\d]+|0\d+|\d{12,}|\d+ ?%|true|false|verdadero|falso"
    rf"|(?:\d+(?: de)?[-/ ]*)?{_MONTH}[-/ ,]*\d[-/ ,\d]*|\d+(?: de)?[-/ ]*{_MONTH})$",
    re.IGNORECASE,
)
Cell = str | int | datetime
# Rows, the header first, each with the share then done. None is no row, only a pause.
Rows = Iterable[tuple[Sequence[Cell] | None, float]]


@lru_cache(maxsize=4096)
def _as_text(text: str) -> str:
    return f"'{text}" if _REWRITTEN.match(unicodedata.normalize("NFKC", text)) else text


def _write_csv(rows: Rows, style: str, path: Path) -> Steps[None]:
    separator, encoding = _CSV[style]
    with path.open("w", encoding=encoding, newline="") as out:
        out.write("\ufeff")
        writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        for row, share in rows:
            if row:
                writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
            yield share


def _write_xlsx(rows: Rows, path: Path) -> Steps[None]:
    with Workbook(path) as book:
        for row, share in rows:
            if row:
                book.add(row)
            yield share


def write_table(rows: Rows, style: str, path: Path) -> Steps[None]:
    return _write_xlsx(rows, path) if style == "xlsx" else _write_csv(rows, style, path)
