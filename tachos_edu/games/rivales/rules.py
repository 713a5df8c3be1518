"""Tachos Rivales: cross one of your numbers to eliminate a greater one of your opponent's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from tachos_edu.core.game import (
    Game,
    Move,
    Option,
    checked_digits,
    checked_turn,
    numbers_in,
    refuse,
    replaced,
)

_NOTATION = re.compile(r"[0-9]+\s*X\s*[0-9]+")
NUMBERS = range(1, 10)


class Mark(IntEnum):
    CLEAN = 0
    CROSSED = 1
    SPENT = 2
    ELIMINATED = 3


@dataclass(frozen=True, repr=False)
class Strike(Move):
    """Cross `mine` and eliminate `theirs`."""

    mine: int
    theirs: int

    def __str__(self) -> str:
        return f"{self.mine}x{self.theirs}"


@dataclass(frozen=True, init=False)
class TachosRivales(Game[Strike]):
    slug = "rivales"
    SHELF = 3
    OPTIONS = (Option("players", (2,)),)

    # marks[player][number - 1]
    marks: tuple[tuple[Mark, ...], ...]
    turn: int

    def __init__(self, players: int = 2) -> None:
        self._check_options(players=players)
        self._set(marks=((Mark.CLEAN,) * 9,) * 2, turn=0)

    @classmethod
    def position(cls, sheets: Sequence[Mapping[int, int] | Iterable[int]], turn: int = 0) -> Self:
        """A position set up by hand. A sheet lists its clean numbers, or maps each number to
        the times that it was crossed. Numbers left out have been eliminated."""
        marks = []
        for sheet in sheets:
            crossed = dict(sheet) if isinstance(sheet, Mapping) else dict.fromkeys(sheet, 0)
            checked_digits(crossed, lowest=1)
            for times in crossed.values():
                Option("crossed", (0, 1, 2)).check(int(times))
            marks.append(tuple(Mark(crossed.get(n, Mark.ELIMINATED)) for n in NUMBERS))
        return cls(len(sheets))._with(marks=tuple(marks), turn=checked_turn(turn, 2))

    @property
    def players(self) -> int:
        return 2

    def alive(self, player: int) -> list[int]:
        """The numbers that can still be crossed, or eliminated."""
        return [n for n in NUMBERS if self.marks[player][n - 1] <= Mark.CROSSED]

    def clean(self, player: int) -> list[int]:
        return [n for n in NUMBERS if self.marks[player][n - 1] == Mark.CLEAN]

    @property
    def is_over(self) -> bool:
        return min(self.alive(self.turn), default=9) >= max(self.alive(self._next), default=0)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(max(self.clean(player), default=0) for player in (0, 1))

    def legal_moves(self) -> list[Strike]:
        targets = self.alive(self._next)
        return [Strike(a, b) for a in self.alive(self.turn) for b in targets if b > a]

    @classmethod
    def _read(cls, text: str) -> Strike | None:
        return Strike(*numbers_in(text)) if _NOTATION.fullmatch(text) else None

    def _check(self, move: Strike) -> None:
        sides = (("mine", self.turn, move.mine), ("theirs", self._next, move.theirs))
        for whose, player, number in sides:
            if number not in NUMBERS:
                refuse("rivales.refused.no_such_number", number=number)
            mark = self.marks[player][number - 1]
            if mark > Mark.CROSSED:
                refuse(f"rivales.refused.{whose}_{mark.name.lower()}", number=number)
        if move.theirs <= move.mine:
            how = "equal" if move.theirs == move.mine else "smaller"
            refuse(f"rivales.refused.{how}", mine=move.mine, theirs=move.theirs)

    def _after(self, move: Strike) -> Self:
        self._check(move)
        mine, theirs = self.marks[self.turn], self.marks[self._next]
        mine = replaced(mine, move.mine - 1, Mark(mine[move.mine - 1] + 1))
        theirs = replaced(theirs, move.theirs - 1, Mark.ELIMINATED)
        marks = (mine, theirs) if self.turn == 0 else (theirs, mine)
        return self._with(marks=marks, turn=self._next)
