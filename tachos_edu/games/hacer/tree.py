"""A tree: one colour's crossword grid, and the lines that fit on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from tachos_edu.core.arithmetic import is_good_line, line_totals
from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import refuse
from tachos_edu.games.hacer.moves import Add
from tachos_edu.games.hacer.slots import Room, Slot, find_room, placings, slots_in
from tachos_edu.games.hacer.tiles import Cell, Tile
from tachos_edu.i18n.messages import Message, Sum

_MOST_ASKED = 8
_ACROSS, _DOWN = (0, 1), (1, 0)


def _step(cell: Cell, direction: Cell, times: int = 1) -> Cell:
    return cell[0] + direction[0] * times, cell[1] + direction[1] * times


def runs_through(grid: Mapping[Cell, Tile], cell: Cell) -> list[list[Cell]]:
    """`cell` with the tiles that touch it without a gap: across, then down, where there are any."""
    runs = []
    for direction in (_ACROSS, _DOWN):
        run = [cell]
        while (before := _step(run[0], direction, -1)) in grid:
            run.insert(0, before)
        while (after := _step(run[-1], direction)) in grid:
            run.append(after)
        if len(run) > 1:
            runs.append(run)
    return runs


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
    raise IllegalMove(_misses(terms, goal))


def _misses(terms: Sum, goal: int) -> Message:
    total = sum(terms.terms)
    key = f"hacer.refused.{'short' if total < goal else 'over'}"
    return Message(key, sum=terms, total=total, goal=goal, count=abs(goal - total))


def aiming_at(goal: int) -> Callable[[Message], Message]:
    """Measures a refused line against `goal`, and not against the nearer of 10 and 20."""

    def reword(reason: Message) -> Message:
        terms = reason["sum"] if "goal" in dict(reason.values) else None
        if isinstance(terms, Sum) and goal in line_totals(len(terms.terms)):
            return _misses(terms, goal)
        return reason

    return reword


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
        # A tile that touches nothing is a run by itself.
        runs = runs_through(grid, cells[0]) or [cells[:1]]
        whole = [run for run in runs if set(cells) <= set(run)]
        if not whole:
            refuse("hacer.refused.gap")
        line = max(whole, key=len)
        if len(line) == len(cells):
            refuse("hacer.refused.loose")
        return line

    def already_in(self, placed: Sequence[tuple[Cell, Tile]]) -> tuple[int, ...]:
        """The digits of the old tiles in that line."""
        return tuple(self.grid[cell].digit for cell in self.line_of(placed) if cell in self.grid)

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
            for run in runs_through(grid, cell):
                check_line([grid[other].digit for other in run], crossing=True)

    @cached_property
    def _room(self) -> list[Room]:
        room = find_room(self.tiles)
        if len(self.tiles) > self.trunk:
            return room
        return [
            {
                need: [(n, s) for n, s in slots if self.may_hang_from(s.line)]
                for need, slots in row.items()
            }
            for row in room
        ]

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Every place where the shape allows a line, whatever tiles a player holds."""
        return tuple(slots_in(self._room))

    def fits(self, tiles: tuple[Tile, ...]) -> tuple[Add, ...]:
        """Every way to lay some of these tiles. Most turns leave most trees alone, so the tree
        remembers what it was last asked."""
        asked = self._asked
        if tiles not in asked:
            if len(asked) > _MOST_ASKED:
                asked.clear()
            asked[tiles] = tuple(
                [Add(self.colour, placed) for placed in placings(self._room, tiles)]
            )
        return asked[tiles]

    @cached_property
    def _asked(self) -> dict[tuple[Tile, ...], tuple[Add, ...]]:
        return {}
