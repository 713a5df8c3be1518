"""Tachos: cross two of your numbers to take one from the centre."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Self

from tachos_edu.core.arithmetic import digit_root, without
from tachos_edu.core.game import (
    Game,
    Move,
    Option,
    checked_digits,
    checked_turn,
    first_missing,
    numbers_in,
    refuse,
    replaced,
)
from tachos_edu.core.pencil import Row, cross, write
from tachos_edu.i18n.messages import Sum

_NOTATION = re.compile(r"[0-9]+\s*\+\s*[0-9]+\s*-?>\s*[0-9]+")


@dataclass(frozen=True, repr=False)
class Take(Move):
    """Cross `low` and `high`, and write `taken`."""

    low: int
    high: int
    taken: int
    places: tuple[int, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return f"{self.low}+{self.high}>{self.taken}"


@dataclass(frozen=True, init=False)
class Tachos(Game[Take]):
    slug = "tachos"
    SHELF = 1
    OPTIONS = (Option("players", (2, 3, 4)), Option("zeros", (0, 1, 2)))

    centre: tuple[int, ...]
    sheets: tuple[tuple[int, ...], ...]
    turn: int
    # The paper as it looks, crossings and all. It has no bearing on play.
    centre_row: Row = field(compare=False, repr=False)
    sheet_rows: tuple[Row, ...] = field(compare=False, repr=False)

    def __init__(self, players: int = 2, zeros: int = 0) -> None:
        self._check_options(players=players, zeros=zeros)
        self._lay_out(range(1, 10), [(0,) * zeros + (1, 2, 3, 4, 5)] * players, 0)

    @classmethod
    def position(
        cls, centre: Iterable[int], sheets: Sequence[Iterable[int]], turn: int = 0
    ) -> Self:
        """A position set up by hand, for a lesson or a puzzle."""
        state = cls(len(sheets))
        state._lay_out(centre, sheets, checked_turn(turn, len(sheets)))
        return state

    def _lay_out(self, centre: Iterable[int], sheets: Sequence[Iterable[int]], turn: int) -> None:
        middle = sorted(checked_digits(centre, lowest=1, copies=1))
        numbers = [checked_digits(sheet) for sheet in sheets]
        self._set(
            centre=tuple(middle),
            sheets=tuple(tuple(sorted(sheet)) for sheet in numbers),
            turn=turn,
            centre_row=write(middle),
            sheet_rows=tuple(map(write, numbers)),
        )

    @property
    def players(self) -> int:
        return len(self.sheets)

    @property
    def is_over(self) -> bool:
        return not self.centre or len(self.sheets[self.turn]) < 2

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(digit_root(sum(sheet)) for sheet in self.sheets)

    def within_reach(self, total: int) -> list[int]:
        """What a sum may write: centre numbers no greater than it, or else a 0."""
        return [number for number in self.centre if number <= total] or [0]

    def legal_moves(self) -> list[Take]:
        if self.is_over:
            return []
        pairs = dict.fromkeys(combinations(self.sheets[self.turn], 2))
        return [Take(a, b, taken) for a, b in pairs for taken in self.within_reach(a + b)]

    @classmethod
    def _read(cls, text: str) -> Take | None:
        if not _NOTATION.fullmatch(text):
            return None
        a, b, taken = numbers_in(text)
        return Take(min(a, b), max(a, b), taken)

    def _check(self, move: Take) -> None:
        pair, total = (move.low, move.high), move.low + move.high
        if missing := first_missing(pair, self.sheets[self.turn]):
            number, have = missing
            refuse(f"tachos.refused.{'only_one' if have else 'not_yours'}", number=number)
        if move.taken in self.within_reach(total):
            return
        if move.taken == 0:
            refuse("tachos.refused.must_take", sum=Sum(pair), total=total, number=self.centre[0])
        if move.taken not in self.centre:
            refuse("tachos.refused.not_in_centre", number=move.taken)
        refuse("tachos.refused.too_big", sum=Sum(pair), total=total, number=move.taken)

    def _after(self, move: Take) -> Self:
        self._check(move)
        me, pair = self.turn, (move.low, move.high)
        taken = [move.taken] if move.taken else []
        sheet = tuple(sorted((*without(self.sheets[me], pair), move.taken)))
        row = cross(self.sheet_rows[me], pair, me, move.places) + write([move.taken])
        return self._with(
            centre=without(self.centre, taken),
            sheets=replaced(self.sheets, me, sheet),
            turn=self._next,
            centre_row=cross(self.centre_row, taken, me),
            sheet_rows=replaced(self.sheet_rows, me, row),
        )
