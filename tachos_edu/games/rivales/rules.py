"""The rules of Tachos Rivales."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import repeat
from typing import Self

from tachos_edu.core.game import refuse
from tachos_edu.core.options import Option
from tachos_edu.core.table_game import (
    TableGame,
    TableMove,
    checked_list,
    checked_turn,
    numbers_in,
    replaced,
)

_NOTATION = re.compile(r"[0-9]+\s*X\s*[0-9]+")
# In a position's notation: clean, crossed once, spent, eliminated.
_SIGNS = ("{}", "{}*", "o", "x")
_CROSSED = Option("crossed", (0, 1, 2))
PLAYERS = Option("players", (2,))
TOP = Option("top", (3, 4, 5, 6, 7, 8, 9), usual=-1, printed=True)


class Mark(IntEnum):
    CLEAN = 0
    CROSSED = 1
    SPENT = 2
    ELIMINATED = 3

    __repr__ = int.__repr__


@dataclass(frozen=True, repr=False)
class Strike(TableMove):
    """Cross `mine` and eliminate `theirs`."""

    mine: int
    theirs: int

    def __str__(self) -> str:
        return f"{self.mine}x{self.theirs}"


_strike = cache(Strike)


@lru_cache(maxsize=4096)
def _marked_up_to(marks: tuple[Mark, ...], most: Mark) -> tuple[int, ...]:
    return tuple(number for number, mark in enumerate(marks, 1) if mark <= most)


@dataclass(frozen=True, init=False)
class TachosRivales(TableGame[Strike]):
    """Cross one of your numbers, twice at most, to eliminate a greater one of your rival's. Your
    score is your highest number with no mark. The highest wins.

    Each of the two sheets holds 1 to `top` (3 to 9).

    >>> state = TachosRivales(top=4).play("2x4")
    >>> state.scores, state.legal_moves()
    ((4, 3), [<1x2>, <1x3>, <1x4>, <2x3>, <2x4>, <3x4>])
    """

    slug = "rivales"
    _move_classes = (Strike,)

    # marks[player][number - 1]
    marks: tuple[tuple[Mark, ...], ...]
    turn: int

    def __init__(self, players: int = 2, top: int = 9) -> None:
        self._set(marks=((Mark.CLEAN,) * TOP.check(top),) * PLAYERS.check(players), turn=0)

    @classmethod
    def position(
        cls, sheets: Sequence[Mapping[int, int] | Iterable[int]], turn: int = 0, top: int = 9
    ) -> Self:
        """A position set up by hand. A sheet lists its clean numbers, or maps each number to
        the times that it was crossed. Numbers left out have been eliminated."""
        listed, marks = checked_list("sheets", sheets), []
        state = cls(len(listed), top)
        for sheet in listed:
            numbers = map(Option("sheets", state.numbers).check, checked_list("sheets", sheet))
            times = map(_CROSSED.check, sheet.values()) if isinstance(sheet, Mapping) else repeat(0)
            crossed = dict(zip(numbers, times, strict=False))
            marks.append(tuple(Mark(crossed.get(n, Mark.ELIMINATED)) for n in state.numbers))
        return state._with(marks=tuple(marks), turn=checked_turn(turn, 2))

    def _words(self) -> Iterable[object]:
        sheets = ("".join(_SIGNS[m].format(n) for n, m in enumerate(own, 1)) for own in self.marks)
        return "/".join(sheets), self.turn

    @classmethod
    def from_words(cls, words: Sequence[str]) -> Self:
        sheets, turn = words
        first, second = (
            tuple(
                Mark([sign.format(n) for sign in _SIGNS].index(written))
                for n, written in enumerate(re.findall(r".\*?", sheet), 1)
            )
            for sheet in sheets.split("/")
        )
        if len(first) != len(second):
            raise ValueError(sheets)
        return cls(top=len(first))._with(marks=(first, second), turn=checked_turn(int(turn), 2))

    @property
    def players(self) -> int:
        return 2

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.marks[0]) + 1))

    def alive(self, player: int) -> tuple[int, ...]:
        """The numbers that can still be crossed, or eliminated."""
        return _marked_up_to(self.marks[checked_turn(player, 2, "player")], Mark.CROSSED)

    def clean(self, player: int) -> tuple[int, ...]:
        return _marked_up_to(self.marks[checked_turn(player, 2, "player")], Mark.CLEAN)

    def targets(self, mine: int) -> tuple[int, ...]:
        """The rival's numbers that crossing `mine` may eliminate."""
        return tuple([theirs for theirs in self.alive(1 - self.turn) if theirs > mine])

    @property
    def is_over(self) -> bool:
        alive = self.alive(self.turn)
        return not alive or not self.targets(alive[0])

    @property
    def scores(self) -> tuple[int, ...]:
        return max(self.clean(0), default=0), max(self.clean(1), default=0)

    def legal_moves(self) -> list[Strike]:
        return [_strike(a, b) for a in self.alive(self.turn) for b in self.targets(a)]

    @classmethod
    def _read(cls, text: str) -> Strike | None:
        return Strike(*numbers_in(text)) if _NOTATION.fullmatch(text) else None

    def _check(self, move: Strike) -> None:
        sides = (("mine", self.turn, move.mine), ("theirs", 1 - self.turn, move.theirs))
        for whose, player, number in sides:
            top = len(self.marks[player])
            if not 1 <= number <= top:
                refuse("rivales.refused.no_such_number", number=number, top=top)
            mark = self.marks[player][number - 1]
            if mark > Mark.CROSSED:
                refuse(f"rivales.refused.{whose}_{mark.name.lower()}", number=number)
        if move.theirs not in self.targets(move.mine):
            how = "equal" if move.theirs == move.mine else "smaller"
            refuse(f"rivales.refused.{how}", mine=move.mine, theirs=move.theirs)

    def after(self, move: Strike) -> Self:
        if not isinstance(move, Strike):
            return self.play(self.parse_move(move))
        mine, theirs = self.marks[self.turn], self.marks[1 - self.turn]
        mark = Mark.CROSSED if mine[move.mine - 1] == Mark.CLEAN else Mark.SPENT
        mine = replaced(mine, move.mine - 1, mark)
        theirs = replaced(theirs, move.theirs - 1, Mark.ELIMINATED)
        return self._with(marks=(theirs, mine) if self.turn else (mine, theirs), turn=1 - self.turn)
