"""The shape that every format is turned into, and the limits on its size."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Value

MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 30_000_000
MAX_SHEETS = 100
MAX_ROWS = 10_000
MAX_COLUMNS = 1_000
MAX_CELLS = 500_000
MAX_CELL = 32_767  # Excel's own.
MAX_TEXT = MAX_BYTES
MAX_PUPILS = 5_000
MAX_NAME = 150

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Joiners matter in Persian, Indic scripts and emoji, so they go only beside Latin letters.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    r"|(?<![\u0600-\U0010ffff])[\u200c\u200d]"
)
# What a word processor makes of O'Ryan and Soto-Díaz.
_APOSTROPHE = re.compile(r"(?<=\w)[‘’´](?=\w)")
_HYPHEN = re.compile(r"(?<=\w)[‐‑–](?=\w)")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class RosterError(TachosError):
    """A class list that cannot be read with confidence. The reason names the cause and the fix."""


def refusal(key: str, **values: Value) -> RosterError:
    return RosterError(f"roster.refused.{key}", **values)


@lru_cache(maxsize=256)
def tidy(text: str) -> str:
    """NFC, single spaces and nothing invisible."""
    if "Ã" in text or "Â" in text:
        # UTF-8 that was once opened as Windows-1252 and saved again: "InÃ©s".
        with suppress(UnicodeError):
            text = b"".join(
                letter.encode("latin-1" if letter <= "\xff" else "cp1252") for letter in text
            ).decode("utf-8")
    text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", _SURROGATE.sub("\ufffd", text)))
    text = unicodedata.normalize("NFC", text)
    return " ".join(_HYPHEN.sub("-", _APOSTROPHE.sub("'", text)).split())


@dataclass(frozen=True)
class Row:
    """A row with something in it. `raw` is as the file has it; `row[column]` is tidy."""

    line: int
    raw: tuple[str, ...]

    @cached_property
    def cells(self) -> tuple[str, ...]:
        cells = [tidy(cell) if cell else "" for cell in self.raw]
        while cells and not cells[-1]:
            cells.pop()
        return tuple(cells)

    @cached_property
    def filled(self) -> tuple[str, ...]:
        return tuple(cell for cell in self.cells if cell)

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def refusal(self, key: str, text: str, **values: Value) -> RosterError:
        """About this `text` in it."""
        return refusal(key, line=self.line, text=quoted(text), **values)

    def joined(self, column: int) -> "Row":
        """With the comma after `column` put back: it was part of the text."""
        raw = self.raw
        return Row(self.line, (*raw[:column], ",".join(raw[column:][:2]), *raw[column + 2 :]))


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    name: str = ""
    separator: str = ""


class Budget:
    """Counts rows and cells over a whole file, and stops at the first one past a limit."""

    def __init__(self) -> None:
        self._sheets = self._rows = self._cells = self._text = 0

    def sheet(
        self, rows: Iterable[tuple[int, Sequence[str]]], name: str = "", separator: str = ""
    ) -> Sheet:
        self._sheets += 1
        if self._sheets > MAX_SHEETS:
            raise refusal("many_sheets", limit=MAX_SHEETS)
        kept = []
        for line, cells in rows:
            if not any(cells):
                continue
            if any(cells[MAX_COLUMNS:]):
                raise refusal("many_columns", line=line, limit=MAX_COLUMNS)
            if max(map(len, cells)) > MAX_CELL:
                raise refusal("long_cell", line=line, limit=MAX_CELL)
            self._text += sum(map(len, cells))
            if self._text > MAX_TEXT:
                raise refusal("big_unpacked", limit=MAX_TEXT // 10**6)
            row = Row(line, tuple(cells[:MAX_COLUMNS]))
            self._rows += 1
            self._cells += len(row.cells)
            if self._rows > MAX_ROWS:
                raise refusal("many_rows", limit=MAX_ROWS)
            if self._cells > MAX_CELLS:
                raise refusal("many_cells", limit=MAX_CELLS)
            if row.cells:
                kept.append(row)
        return Sheet(kept, tidy(name), separator)
