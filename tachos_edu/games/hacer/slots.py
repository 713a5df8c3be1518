"""Where a tree has room for a line, and which tiles fit there. Most of a game's time goes here."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from tachos_edu.core.arithmetic import line_totals
from tachos_edu.games.hacer.tiles import Cell, Tile

Placed = tuple[tuple[Cell, Tile], ...]
# One row or column, by place along it: its digits, and the digits that a crossing line allows.
_Digits = tuple[tuple[int, int], ...]
_Limits = tuple[tuple[int, frozenset[int]], ...]

_ANY = frozenset(range(10))
_LONGEST = 4
_GOALS = [line_totals(length) for length in range(_LONGEST + 1)]


class Slot(NamedTuple):
    """Room for a line: its cells, the empty ones among them, and the digits that each of those
    may take without spoiling a line that crosses it."""

    line: tuple[Cell, ...]
    empty: tuple[Cell, ...]
    allowed: tuple[frozenset[int], ...]
    laid: int

    def takes(self, tiles: Sequence[Tile]) -> bool:
        return all(tile.digit in ok for tile, ok in zip(tiles, self.allowed, strict=True))


# The slots of one row or column, by how many tiles they need and what those must add up to. Each
# comes with its rank: across before down, short before long, then in reading order. Seeded puzzles
# depend on that order.
Room = dict[tuple[int, int], list[tuple[tuple[bool, int, Cell], Slot]]]


@cache
def _completing(count: int, total: int) -> frozenset[int]:
    """The digits that make a good line of `count` tiles and one more."""
    return _ANY & {goal - total for goal in line_totals(count + 1)}


@lru_cache(maxsize=512)
def _beside(digits: _Digits) -> _Limits:
    """What one row allows in the empty places that touch its tiles."""
    touching: dict[int, tuple[int, int]] = {}
    count = total = 0
    for at, (place, digit) in enumerate(digits):
        count, total = count + 1, total + digit
        if at + 1 == len(digits) or digits[at + 1][0] != place + 1:
            before, laid = touching.get(place - count, (0, 0))
            touching[place - count] = before + count, laid + total
            touching[place + 1] = count, total
            count = total = 0
    return tuple([(place, _completing(*run)) for place, run in touching.items()])


@lru_cache(maxsize=512)
def _along(down: bool, index: int, digits: _Digits, limits: _Limits) -> Room:
    laid, allowed = dict(digits), dict(limits)
    found: Room = {}
    for start in {place - back for place in laid for back in range(_LONGEST)}:
        if start - 1 in laid:
            continue
        line, empty, takes, total = [], [], [], 0
        for place in range(start, start + _LONGEST):
            cell = (place, index) if down else (index, place)
            line.append(cell)
            if place in laid:
                total += laid[place]
            elif ok := allowed.get(place, _ANY):
                empty.append(cell)
                takes.append(ok)
            else:
                break
            if len(line) > 2 and 0 < len(empty) < len(line) and place + 1 not in laid:
                slot = Slot(tuple(line), tuple(empty), tuple(takes), total)
                for goal in _GOALS[len(line)]:
                    found.setdefault((len(empty), goal - total), []).append(
                        ((down, len(line), line[0]), slot)
                    )
    return found


def find_room(tiles: Placed) -> list[Room]:
    """`tiles` is in reading order. Rows and columns that a move leaves alone come from caches."""
    rows: dict[int, _Digits] = {}
    columns: dict[int, _Digits] = {}
    for (row, column), (_, digit) in tiles:
        rows[row] = (*rows.get(row, ()), (column, digit))
        columns[column] = (*columns.get(column, ()), (row, digit))
    found = []
    for down, lines, crossing in ((False, rows, columns), (True, columns, rows)):
        limits: dict[int, _Limits] = {}
        for place, other in sorted(crossing.items()):
            for index, allowed in _beside(other):
                limits[index] = (*limits.get(index, ()), (place, allowed))
        found += [_along(down, index, own, limits.get(index, ())) for index, own in lines.items()]
    return found


@lru_cache(maxsize=512)
def _groups(tiles: tuple[Tile, ...]) -> dict[tuple[int, int], list[tuple[Tile, ...]]]:
    """Every different group that could join a line, by its size and its total."""
    groups: dict[tuple[int, int], list[tuple[Tile, ...]]] = {}
    for size in range(1, _LONGEST):
        for group in dict.fromkeys(combinations(tiles, size)):
            groups.setdefault((size, sum([tile.digit for tile in group])), []).append(group)
    return groups


@lru_cache(maxsize=512)
def _orders(group: tuple[Tile, ...]) -> tuple[tuple[Tile, ...], ...]:
    return tuple(dict.fromkeys(permutations(group)))


def placings(room: Iterable[Room], tiles: tuple[Tile, ...]) -> list[Placed]:
    """Each once, although one tile may complete two lines."""
    groups, found = _groups(tiles), []
    for wanted in room:
        for need in wanted.keys() & groups.keys():
            found += [(order, need, slot) for order, slot in wanted[need]]
    laid = []
    for _, need, slot in sorted(found):
        free = slot.allowed.count(_ANY) == len(slot.allowed)
        for group in groups[need]:
            rows = _orders(group) if free else filter(slot.takes, _orders(group))
            laid += [tuple(zip(slot.empty, row, strict=True)) for row in rows]
    return [*dict.fromkeys(laid)]


def slots_in(room: Iterable[Room]) -> list[Slot]:
    found = {entry for wanted in room for entries in wanted.values() for entry in entries}
    return [slot for _, slot in sorted(found)]
