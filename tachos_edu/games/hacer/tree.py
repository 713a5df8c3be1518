"""A tree: one colour's crossword grid, and the lines that fit on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from tachos_edu.core.arithmetic import is_good_line, line_totals
from tachos_edu.core.game import refuse
from tachos_edu.games.hacer.tiles import Tile
from tachos_edu.i18n.messages import Sum

Cell = tuple[int, int]
ACROSS, DOWN = (0, 1), (1, 0)


def _step(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def run_through(grid: Mapping[Cell, Tile], cell: Cell, direction: Cell) -> list[Cell]:
    """`cell`, with the tiles that touch it without a gap along one way."""
    run = [cell]
    while (before := _step(run[0], direction, -1)) in grid:
        run.insert(0, before)
    while (after := _step(run[-1], direction)) in grid:
        run.append(after)
    return run


def check_line(digits: Sequence[int], crossing: bool = False) -> None:
    """Refuse a line that is not good, saying by how much it misses."""
    if is_good_line(digits):
        return
    total, terms = sum(digits), Sum(tuple(digits))
    if crossing:
        refuse("hacer.refused.crossing", sum=terms, total=total)
    if not line_totals(len(digits)):
        refuse("hacer.refused.length", count=len(digits))
    if total == 10:
        refuse("hacer.refused.four_make_ten", sum=terms)
    goal = min(line_totals(len(digits)), key=lambda goal: (abs(goal - total), -goal))
    how = "short" if total < goal else "over"
    refuse(f"hacer.refused.{how}", sum=terms, total=total, goal=goal, count=abs(goal - total))


class Slot(NamedTuple):
    """Room for a line: its cells, the empty ones among them, and the digits that each of those
    may take without spoiling a line that crosses it."""

    line: tuple[Cell, ...]
    empty: tuple[Cell, ...]
    allowed: tuple[frozenset[int], ...]
    laid: int

    def takes(self, tiles: Sequence[Tile]) -> bool:
        return all(tile.digit in ok for tile, ok in zip(tiles, self.allowed, strict=True))


@dataclass(frozen=True)
class Tree:
    colour: str
    tiles: tuple[tuple[Cell, Tile], ...]
    # The length of the registered line, which starts at (0, 0).
    trunk: int

    @classmethod
    def planted(cls, tiles: Sequence[Tile]) -> Self:
        cells = tuple(((0, column), tile) for column, tile in enumerate(tiles))
        return cls(tiles[0].colour, cells, len(tiles))

    @cached_property
    def grid(self) -> Mapping[Cell, Tile]:
        return dict(self.tiles)

    def may_hang_from(self, line: Sequence[Cell]) -> bool:
        return len(self.tiles) > self.trunk or (0, 0) in line or (0, self.trunk - 1) in line

    def line_of(self, placed: Sequence[tuple[Cell, Tile]]) -> list[Cell]:
        """The unbroken line that new tiles make with old ones; refuses any other shape."""
        cells = [cell for cell, _ in placed]
        for cell in cells:
            if cell in self.grid or cells.count(cell) > 1:
                refuse("hacer.refused.occupied")
        if len({row for row, _ in cells}) > 1 and len({column for _, column in cells}) > 1:
            refuse("hacer.refused.not_straight")
        grid = {**self.grid, **dict(placed)}
        runs = [run_through(grid, cells[0], direction) for direction in (ACROSS, DOWN)]
        whole = [run for run in runs if set(cells) <= set(run)]
        if not whole:
            refuse("hacer.refused.gap")
        line = max(whole, key=len)
        if len(line) == len(cells):
            refuse("hacer.refused.loose")
        return line

    def grown(self, placed: Sequence[tuple[Cell, Tile]]) -> Self:
        return type(self)(self.colour, tuple(sorted((*self.tiles, *placed))), self.trunk)

    def check(self, placed: Sequence[tuple[Cell, Tile]]) -> None:
        """Raises IllegalMove, unless these tiles make a good line and spoil none."""
        line = self.line_of(placed)
        if not self.may_hang_from(line):
            refuse("hacer.refused.needs_an_end")
        grid = {**self.grid, **dict(placed)}
        check_line([grid[cell].digit for cell in line])
        for cell, _ in placed:
            for direction in (ACROSS, DOWN):
                if len(run := run_through(grid, cell, direction)) > 1:
                    check_line([grid[other].digit for other in run], crossing=True)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Every place where the shape allows a line, whatever tiles a player holds."""
        grid, slots = self.grid, []
        for line, direction in self._windows():
            empty = tuple(cell for cell in line if cell not in grid)
            hemmed = _step(line[0], direction, -1) in grid or _step(line[-1], direction) in grid
            if not empty or hemmed or not self.may_hang_from(line):
                continue
            allowed = tuple(self._digits_for(cell, (direction[1], direction[0])) for cell in empty)
            if all(allowed):
                laid = sum(grid[cell].digit for cell in line if cell in grid)
                slots.append(Slot(line, empty, allowed, laid))
        return tuple(slots)

    def _windows(self) -> Iterator[tuple[tuple[Cell, ...], Cell]]:
        for direction in (ACROSS, DOWN):
            for length in (3, 4):
                starts = {
                    _step(cell, direction, -back) for cell in self.grid for back in range(length)
                }
                for start in sorted(starts):
                    yield tuple(_step(start, direction, n) for n in range(length)), direction

    def _digits_for(self, cell: Cell, direction: Cell) -> frozenset[int]:
        run = run_through(self.grid, cell, direction)
        if len(run) == 1:
            return frozenset(range(10))
        laid = sum(self.grid[other].digit for other in run if other != cell)
        return frozenset(goal - laid for goal in line_totals(len(run)) if 0 <= goal - laid <= 9)
