"""Tiles and trees as words of a position's notation.

A colour is written only when it changes: `R35B2` is R3, R5 and B2. A tree is its colour, the length
of its registered line, its top left cell and its rows, with a dot for a gap: `R3@0,0:352/6/1`.
Tiles that are out of sight are only counted: `?7`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from zlib import crc32

from tachos_edu.games.hacer.tiles import Tile, shuffled
from tachos_edu.games.hacer.tree import Tree, check_line, runs_through

_TILES = re.compile(r"(?:[rbgk][0-9]+)+|-")
_UNSEEN = re.compile(r"\?([0-9]{1,3})")
FLAGS = ("added", "black_stays_wild", "free_draw")
_TREE = re.compile(r"([rbgk])([34])@(-?[0-9]{1,2}),(-?[0-9]{1,2}):((?:[rbgk]?[0-9]|[./])+)")


def _written(cells: Iterable[Tile | str], colour: str = "") -> Iterator[str]:
    for cell in cells:
        if isinstance(cell, Tile):
            yield str(cell.digit if cell.colour == colour else cell)
            colour = cell.colour
        else:
            yield cell


def _read(word: str, colour: str = "") -> Iterator[Tile | str]:
    for letter in word:
        if letter.isalpha():
            colour = letter.upper()
        else:
            yield Tile(colour, int(letter)) if letter.isdigit() else letter


def tiles_word(tiles: Iterable[Tile]) -> str:
    return "".join(_written(tiles)) or "-"


def word_tiles(word: str) -> list[Tile]:
    if not _TILES.fullmatch(word):
        raise ValueError(word)
    return [tile for tile in _read(word) if isinstance(tile, Tile)]


def unseen_word(count: int) -> str:
    return f"?{count}" if count else "-"


def dealt(words: Sequence[str], trees: Iterable[Tree]) -> list[list[Tile]]:
    """Each word's tiles. Those out of sight come from the rest of the set, in an order that
    follows from the words, so that one text always gives one position."""
    counts = [_UNSEEN.fullmatch(word) for word in words]
    heaps = [[] if count else word_tiles(word) for word, count in zip(words, counts, strict=True)]
    if any(counts):
        rest = list(shuffled(crc32(" ".join(words).encode())))
        for tile in chain(*heaps, *(tree.grid.values() for tree in trees)):
            if tile in rest:
                rest.remove(tile)
        for heap, count in zip(heaps, counts, strict=True):
            if (size := int(count[1]) if count else 0) > len(rest):
                raise ValueError(words)
            heap += [rest.pop() for _ in range(size)]
    return heaps


def tree_word(tree: Tree) -> str:
    top, left = (min(cell[axis] for cell in tree.grid) for axis in (0, 1))
    cells: list[Tile | str] = []
    at_row, at_column = top, left
    for (row, column), tile in tree.tiles:
        if row > at_row:
            cells.append("/")
            at_row, at_column = row, left
        cells += ["." * (column - at_column), tile]
        at_column = column + 1
    return f"{tree.colour}{tree.trunk}@{top},{left}:{''.join(_written(cells, tree.colour))}"


def word_tree(word: str) -> Tree:
    if not (found := _TREE.fullmatch(word)):
        raise ValueError(word)
    colour, trunk, row, left = found[1].upper(), int(found[2]), int(found[3]), int(found[4])
    grid, column = {}, left
    for cell in _read(found[5], colour):
        if isinstance(cell, Tile):
            grid[row, column] = cell
        row, column = (row + 1, left) if cell == "/" else (row, column + 1)
    if any((0, place) not in grid for place in range(trunk)):
        raise ValueError(word)
    joined = [(0, 0)]
    for place in joined:
        for run in runs_through(grid, place):
            check_line([grid[other].digit for other in run])
            joined += [other for other in run if other not in joined]
    if len(joined) < len(grid):
        raise ValueError(word)
    return Tree(colour, tuple(sorted(grid.items())), trunk)
