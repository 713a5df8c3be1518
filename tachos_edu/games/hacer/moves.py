"""The moves of Hacer 10 y 20, and their notation."""

import re
from dataclasses import dataclass

from tachos_edu.core.table_game import TableMove
from tachos_edu.games.hacer.tiles import Cell, Tile

_TILE = r"([RBGK])\s*([0-9])"
_PLACED = _TILE + r"\s*@\s*(-?\s*[0-9]+)\s*,\s*(-?\s*[0-9]+)"
_REGISTER = re.compile(rf"(?:{_TILE}[\s,+]*)+")
_ADD = re.compile(rf"([RBGK])\s*:\s*(?:{_PLACED}[\s,;]*)+")


@dataclass(frozen=True, repr=False)
class Register(TableMove):
    """Lay a colour's first line, left to right."""

    tiles: tuple[Tile, ...]

    @property
    def colour(self) -> str:
        return self.tiles[0].colour

    def __str__(self) -> str:
        return " ".join(map(str, self.tiles))


@dataclass(frozen=True, repr=False, slots=True)
class Add(TableMove):
    """Put tiles on the tree of `colour`. Cells are in reading order."""

    colour: str
    placed: tuple[tuple[Cell, Tile], ...]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(tile for _, tile in self.placed)

    def __str__(self) -> str:
        cells = (f"{tile}@{row},{column}" for (row, column), tile in self.placed)
        return f"{self.colour}: {' '.join(cells)}"


@dataclass(frozen=True, repr=False)
class Word(TableMove):
    """A move that lays no tile."""

    word: str

    def __str__(self) -> str:
        return self.word


DRAW, END, TIMEOUT = Word("draw"), Word("end"), Word("timeout")
HacerMove = Register | Add | Word


def read(text: str) -> HacerMove | None:
    if (word := Word(text.lower())) in (DRAW, END, TIMEOUT):
        return word
    if _REGISTER.fullmatch(text):
        return Register(tuple(Tile(colour, int(n)) for colour, n in re.findall(_TILE, text)))
    if add := _ADD.fullmatch(text):
        placed = (
            ((int(row), int(column)), Tile(colour, int(digit)))
            for colour, digit, row, column in re.findall(_PLACED, "".join(text.split()))
        )
        return Add(add[1], tuple(sorted(placed)))
    return None
