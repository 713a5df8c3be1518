"""CSV files in which every name stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

# Excel splits a UTF-8 file at its region's separator, but a UTF-16 one at tabs in any region.
FORMATS = {"excel": ("\t", "utf-16-le"), "semicolon": (";", "utf-8"), "comma": (",", "utf-8")}
_FORMULA_OR_DATE = re.compile(r"\s*[-=+@−]|\d+[-/:][-/:\d]+$")
Row = Iterable[str | int]


def _as_text(cell: str | int) -> str | int:
    risky = isinstance(cell, str) and _FORMULA_OR_DATE.match(unicodedata.normalize("NFKC", cell))
    return f"'{cell}" if risky else cell


def to_csv(rows: Iterable[Row], style: str) -> bytes:
    separator, encoding = FORMATS[style]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    return f"\ufeff{out.getvalue()}".encode(encoding)
