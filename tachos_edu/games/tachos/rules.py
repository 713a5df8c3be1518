"""The rules of Tachos."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations
from typing import Self

from tachos_edu.core.arithmetic import digit_root, without
from tachos_edu.core.game import refuse
from tachos_edu.core.options import Option
from tachos_edu.core.pencil import Row, Written, cross, write
from tachos_edu.core.table_game import (
    TableGame,
    TableMove,
    checked_digits,
    checked_list,
    checked_turn,
    digits_word,
    first_missing,
    numbers_in,
    replaced,
    word_digits,
)
from tachos_edu.i18n.messages import Sum

PLAYERS = Option("players", (2, 3, 4))
ZEROS = Option("zeros", (0, 1, 2))
SHEET = Option("sheet", (5, 6, 7, 8, 9), printed=True)
Numbers = tuple[int, ...]

_NOTATION = re.compile(r"[0-9]+\s*\+\s*[0-9]+\s*-?>\s*[0-9]+")


@dataclass(frozen=True, repr=False)
class Take(TableMove):
    """Cross `low` and `high`, and write `taken`."""

    low: int
    high: int
    taken: int
    # Which of two equal numbers was meant.
    places: Numbers = field(default=(), compare=False)

    def __str__(self) -> str:
        return f"{self.low}+{self.high}>{self.taken}"


def within_reach(total: int, centre: Iterable[int]) -> list[int]:
    """What a sum may write: centre numbers no greater than it, or else a 0."""
    return [number for number in centre if number <= total] or [0]


_take = cache(Take)


@lru_cache(maxsize=8192)
def _takes_of(pair: tuple[int, int], centre: Numbers) -> tuple[Take, ...]:
    return tuple([_take(*pair, taken) for taken in within_reach(sum(pair), centre)])


@lru_cache(maxsize=8192)
def takes(sheet: Numbers, centre: Numbers) -> tuple[Take, ...]:
    pairs = dict.fromkeys(combinations(sheet, 2))
    return tuple([take for pair in pairs for take in _takes_of(pair, centre)])


@cache
def _centre_after(centre: Numbers, taken: int) -> Numbers:
    return without(centre, (taken,)) if taken else centre


@lru_cache(maxsize=8192)
def _sheet_after(sheet: Numbers, low: int, high: int, taken: int) -> Numbers:
    return tuple(sorted((*without(sheet, (low, high)), taken)))


@dataclass(frozen=True, init=False)
class Tachos(TableGame[Take]):
    """Cross two of your numbers to take a centre number no greater than their sum. At the end you
    add up your sheet, then add the digits until one is left. The highest wins.

    Each sheet starts with 1 to `sheet` (5 to 9) and `zeros` zeros (0 to 2); 2 to 4 play.

    >>> state = Tachos(sheet=9).play("3+5>8")
    >>> state.sheets[0], state.scores
    ((1, 2, 4, 6, 7, 8, 8, 9), (9, 9))
    """

    slug = "tachos"
    _move_classes = (Take,)

    centre: Numbers
    sheets: tuple[Numbers, ...]
    turn: int
    # The paper as it was first written, and who has crossed what. They have no bearing on play.
    _written: tuple[Numbers, tuple[Numbers, ...]] = field(compare=False, repr=False)
    _played: tuple[tuple[int, Take], ...] = field(compare=False, repr=False)

    def __init__(self, players: int = 2, zeros: int = 0, sheet: int = 5) -> None:
        numbers = (0,) * ZEROS.check(zeros) + tuple(range(1, SHEET.check(sheet) + 1))
        self._lay_out(tuple(range(1, 10)), (numbers,) * PLAYERS.check(players), 0)

    @classmethod
    def position(
        cls, centre: Iterable[int], sheets: Sequence[Iterable[int]], turn: int = 0
    ) -> Self:
        """A position set up by hand."""
        numbers = tuple(checked_digits("sheets", own) for own in checked_list("sheets", sheets))
        middle = tuple(sorted(checked_digits("centre", centre, lowest=1, copies=1)))
        state = object.__new__(cls)
        state._lay_out(middle, numbers, checked_turn(turn, PLAYERS.check(len(numbers))))
        return state

    def _lay_out(self, centre: Numbers, sheets: tuple[Numbers, ...], turn: int) -> None:
        self._set(centre=centre, sheets=tuple(tuple(sorted(sheet)) for sheet in sheets), turn=turn)
        self._set(_written=(centre, sheets), _played=())

    def _words(self) -> Iterable[object]:
        return digits_word(self.centre), "/".join(map(digits_word, self.sheets)), self.turn

    @classmethod
    def from_words(cls, words: Sequence[str]) -> Self:
        centre, sheets, turn = words
        return cls.position(word_digits(centre), [*map(word_digits, sheets.split("/"))], int(turn))

    @property
    def centre_row(self) -> Row:
        """The centre as it looks on paper, crossings and all."""
        takers = {move.taken: player for player, move in self._played}
        return tuple(Written(number, takers.get(number)) for number in self._written[0])

    @property
    def sheet_rows(self) -> tuple[Row, ...]:
        rows = [write(sheet) for sheet in self._written[1]]
        for player, move in self._played:
            row = cross(rows[player], (move.low, move.high), player, move.places)
            rows[player] = (*row, Written(move.taken))
        return tuple(rows)

    @property
    def players(self) -> int:
        return len(self.sheets)

    @property
    def is_over(self) -> bool:
        return not self.centre or len(self.sheets[self.turn]) < 2

    @property
    def scores(self) -> Numbers:
        return tuple([digit_root(sum(sheet)) for sheet in self.sheets])

    def legal_moves(self) -> list[Take]:
        return [*takes(self.sheets[self.turn], self.centre)] if self.centre else []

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
        if move.taken in within_reach(total, self.centre):
            return
        if move.taken == 0:
            refuse("tachos.refused.must_take", sum=Sum(pair), total=total, number=self.centre[0])
        if move.taken not in self.centre:
            refuse("tachos.refused.not_in_centre", number=move.taken)
        refuse("tachos.refused.too_big", sum=Sum(pair), total=total, number=move.taken)

    def after(self, move: Take) -> Self:
        if not isinstance(move, Take):
            return self.play(self.parse_move(move))
        me, sheets, taken = self.turn, self.sheets, move.taken
        # Not `_with`, whose keywords cost a tenth of a tournament's time.
        state = object.__new__(type(self))
        fields = state.__dict__
        fields.update(self.__dict__)
        fields["centre"] = _centre_after(self.centre, taken)
        fields["sheets"] = replaced(
            sheets, me, _sheet_after(sheets[me], move.low, move.high, taken)
        )
        fields["turn"] = (me + 1) % len(sheets)
        fields["_played"] = (*self._played, (me, move))
        return state
