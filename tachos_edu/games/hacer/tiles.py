"""The 110 tiles, and their shuffle."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.i18n.messages import Message

COLOURS = ("R", "B", "G", "K")
BLACK = "K"
# A row and a column.
Cell = tuple[int, int]


class Tile(NamedTuple):
    colour: str
    digit: int

    def __str__(self) -> str:
        return f"{self.colour}{self.digit}"

    def __repr__(self) -> str:
        return str(self)

    @property
    def name(self) -> Message:
        return Message(f"hacer.tile.{self.colour}", digit=self.digit)


ALL_TILES = tuple(
    Tile(colour, digit)
    for colour in COLOURS
    for digit in range(10)
    for _ in range(2 if colour == BLACK else 3)
)
_RANK = {tile: rank for rank, tile in enumerate(ALL_TILES)}


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(sorted(tiles, key=_RANK.__getitem__))


def shuffled(seed: int) -> tuple[Tile, ...]:
    # Not Dice.shuffled, whose order differs: a saved game is dealt again from its seed.
    dice, tiles = Dice(seed), list(ALL_TILES)
    for last in range(len(tiles) - 1, 0, -1):
        other = dice.below(last + 1)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    return tuple(tiles)


def read_tiles(tiles: Iterable[Tile | str] | str) -> tuple[Tile, ...]:
    """Tiles from their names, in a list or in one string."""
    if not isinstance(tiles, Iterable):
        raise BadOption("hacer.bad_tile", text=quoted(tiles))
    read = []
    for tile in tiles.replace(",", " ").split() if isinstance(tiles, str) else tiles:
        name = str(tile).upper() if isinstance(tile, Tile | str) else ""
        found = re.fullmatch(r"\s*([RBGK])\s*([0-9])\s*", name)
        if not found:
            raise BadOption("hacer.bad_tile", text=quoted(tile))
        read.append(Tile(found[1], int(found[2])))
        if len(read) > len(ALL_TILES):
            raise BadOption("hacer.too_many_tiles")
    return tuple(read)


def whole_set(tiles: Iterable[Tile | str] | str) -> tuple[Tile, ...]:
    read = read_tiles(tiles)
    if len(read) != len(ALL_TILES):
        raise BadOption("hacer.tile_count", count=len(read))
    for tile in dict.fromkeys(ALL_TILES):
        have, needed = read.count(tile), ALL_TILES.count(tile)
        if have != needed:
            raise BadOption("hacer.tile_copies", tile=str(tile), have=have, needed=needed)
    return read
