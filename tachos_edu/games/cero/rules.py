"""The rules of Tachos en Cero."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, product
from typing import Self

from tachos_edu.core.arithmetic import digits_of, most_zeros, without, zero_sum
from tachos_edu.core.game import refuse
from tachos_edu.core.options import Option
from tachos_edu.core.pencil import Row, cross, write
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

_PICK = re.compile(r"[0-9]+(\s*\+\s*[0-9]+)*")
_ZERO = re.compile(r"([0-9]+(?:\s*[-+]\s*[0-9]+)*)\s*=\s*0")
_BUILD = Option("build", (False, True))
PLAYERS = Option("players", (2, 3, 4))
DIGITS = Option("digits", ("sums", "crossed"))
PICK_SIZES = (2, 3, 4)
Numbers = tuple[int, ...]


@dataclass(frozen=True, repr=False)
class Pick(TableMove):
    """Cross these centre numbers, in ascending order."""

    numbers: tuple[int, ...]
    places: tuple[int, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return "+".join(map(str, self.numbers))


@dataclass(frozen=True, repr=False, eq=False)
class Zero(TableMove):
    """Build one zero. Two that use the same digits are the same move."""

    sum: Sum

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(sorted(self.sum.terms + self.sum.minus))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Zero) and self.digits == other.digits

    def __hash__(self) -> int:
        return hash(self.digits)

    def __str__(self) -> str:
        return "-".join(["+".join(map(str, self.sum.terms)), *map(str, self.sum.minus)]) + "=0"


@dataclass(frozen=True, repr=False)
class Done(TableMove):
    """Stop building zeros."""

    def __str__(self) -> str:
        return "done"


CeroMove = Pick | Zero | Done


def passes_ten(numbers: Iterable[int]) -> bool:
    return sum(numbers) > 10


def greatest_pick(centre: Numbers) -> Numbers:
    """Of an ascending centre. If this does not pass 10, nothing does."""
    return centre[-PICK_SIZES[-1] :]


def picks(centre: Numbers) -> list[Numbers]:
    """Every different group that may be crossed."""
    groups = (group for size in PICK_SIZES for group in combinations(centre, size))
    return [*filter(passes_ten, dict.fromkeys(groups))]


_pick = cache(Pick)


@dataclass(frozen=True, init=False)
class TachosEnCero(TableGame[CeroMove]):
    """Cross 2, 3 or 4 centre numbers that add up to more than 10. At the end, + and − turn your
    digits into zeros. The most zeros wins.

    Your digits are those of your sums or, with `digits="crossed"`, the numbers that you crossed;
    2 to 4 play. With `build=True` each player then builds zeros (`1+2-3=0`) until `done`, and those
    count instead of the most that were possible.

    >>> state = TachosEnCero().play("5+6")
    >>> state.held[0], state.scores
    ((1, 1), (1, 0))
    """

    slug = "cero"
    _move_classes = (Pick, Zero, Done)

    centre: Numbers
    # Each player's digits, ascending, those used in a zero included.
    held: tuple[Numbers, ...]
    turn: int
    digits: str
    build: bool
    zeros: tuple[tuple[Sum, ...], ...]
    # How many players are done building.
    finished: int
    # The centre as it was first written, and who has crossed what. They have no bearing on play.
    _written: Numbers = field(compare=False, repr=False)
    _played: tuple[tuple[int, Pick], ...] = field(compare=False, repr=False)

    def __init__(self, players: int = 2, digits: str = "sums", *, build: bool = False) -> None:
        row, nothing = (*range(1, 10), *range(9, 0, -1)), ((),) * PLAYERS.check(players)
        self._set(digits=DIGITS.check(digits), build=_BUILD.check(build), turn=0, finished=0)
        self._set(centre=tuple(sorted(row)), held=nothing, zeros=nothing, _written=row, _played=())

    @classmethod
    def position(
        cls,
        centre: Iterable[int],
        held: Sequence[Iterable[int]],
        turn: int = 0,
        digits: str = "sums",
        *,
        build: bool = False,
    ) -> Self:
        """A position set up by hand."""
        row = checked_digits("centre", centre, lowest=1, copies=2)
        own = tuple(tuple(sorted(checked_digits("held", d))) for d in checked_list("held", held))
        state = cls(len(own), digits, build=build)._with(
            centre=tuple(sorted(row)), _written=row, held=own, turn=checked_turn(turn, len(own))
        )
        return state._with(finished=state.turn) if state.building else state

    def _words(self) -> Iterable[object]:
        yield digits_word(self.centre)
        yield "/".join(
            ",".join([digits_word(own), *(str(Zero(zero))[:-2] for zero in zeros)])
            for own, zeros in zip(self.held, self.zeros, strict=True)
        )
        yield from (self.turn, self.digits)
        if self.build:
            yield "done" if self.finished == self.players else "build"

    @classmethod
    def from_words(cls, words: Sequence[str]) -> Self:
        centre, sheets, turn, digits, *phase = words
        if phase not in ([], ["build"], ["done"]):
            raise ValueError(phase)
        numbers = sorted(word_digits(centre))
        # The first of each number goes up, and the second comes back down, as on paper.
        first = sorted(set(numbers))
        row = (*first, *reversed(without(numbers, first)))
        held, zeros = zip(*(sheet.partition(",")[::2] for sheet in sheets.split("/")), strict=True)
        start = cls.position(row, [*map(word_digits, held)], int(turn), digits, build=bool(phase))
        finished = start.players if phase == ["done"] else start.finished
        state = start
        for player, built in enumerate(zeros):
            for zero in built.split(",") if built else ():
                if player > finished:
                    raise ValueError(zero)
                state = state._with(turn=player).play(f"{zero}=0")
        if phase == ["done"] and (start.picking or start.turn):
            raise ValueError(phase)
        return state._with(turn=start.turn, finished=finished)

    @property
    def centre_row(self) -> Row:
        """The centre as it looks on paper, crossings and all."""
        row = write(self._written)
        for player, pick in self._played:
            row = cross(row, pick.numbers, player, pick.places)
        return row

    def picked_by(self, player: int) -> list[Numbers]:
        return [pick.numbers for by, pick in self._played if by == player]

    def at_best(self) -> Self:
        """The same picks to come, with every player then building the most zeros."""
        return self._with(build=False)

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def picking(self) -> bool:
        return passes_ten(greatest_pick(self.centre))

    @property
    def building(self) -> bool:
        return self.build and not self.picking and self.finished < self.players

    @property
    def is_over(self) -> bool:
        return not self.picking and not self.building

    @property
    def scores(self) -> tuple[int, ...]:
        if self.build and not self.picking:
            return tuple(map(len, self.zeros))
        return tuple(most_zeros(own) for own in self.held)

    def unused(self, player: int) -> tuple[int, ...]:
        """A player's digits that are in no zero yet."""
        used = [digit for zero in self.zeros[player] for digit in zero.terms + zero.minus]
        return without(self.held[player], used)

    def digits_from(self, numbers: Sequence[int]) -> tuple[int, ...]:
        """The digits that crossing these numbers earns."""
        return digits_of(sum(numbers)) if self.digits == "sums" else tuple(numbers)

    def legal_moves(self) -> list[CeroMove]:
        if self.building:
            return [*self._possible_zeros(), Done()]
        return [*map(_pick, picks(self.centre))]

    def _possible_zeros(self) -> list[Zero]:
        counts = Counter(self.unused(self.turn))
        choices = [[(digit,) * n for n in range(count + 1)] for digit, count in counts.items()]
        sums = (zero_sum(digit for part in parts for digit in part) for parts in product(*choices))
        return sorted((Zero(s) for s in sums if s), key=lambda z: (len(z.digits), z.digits))

    @classmethod
    def _read(cls, text: str) -> CeroMove | None:
        if text == "DONE":
            return Done()
        if _PICK.fullmatch(text):
            return Pick(tuple(sorted(numbers_in(text))))
        if zero := _ZERO.fullmatch(text):
            terms = re.findall(r"([-+]?)\s*([0-9]+)", zero[1])
            plus = tuple(int(digit) for sign, digit in terms if sign != "-")
            return Zero(Sum(plus, tuple(int(digit) for sign, digit in terms if sign == "-")))
        return None

    def _check(self, move: CeroMove) -> None:
        if isinstance(move, Pick):
            self._check_pick(move.numbers)
        elif not self.building:
            refuse("cero.refused.still_picking")
        elif isinstance(move, Zero):
            self._check_zero(move)

    def _check_pick(self, numbers: Numbers) -> None:
        total = sum(numbers)
        if self.building:
            refuse("cero.refused.no_picks_left")
        if len(numbers) not in PICK_SIZES:
            refuse("cero.refused.how_many", count=len(numbers))
        if missing := first_missing(numbers, self.centre):
            number, have = missing
            refuse(f"cero.refused.{'too_few' if have else 'gone'}", number=number, count=have)
        if not passes_ten(numbers):
            if total == 10:
                refuse("cero.refused.exactly_ten", sum=Sum(numbers))
            refuse("cero.refused.too_small", sum=Sum(numbers), total=total, count=11 - total)

    def _check_zero(self, move: Zero) -> None:
        if len(move.digits) < 2:
            refuse("cero.refused.one_digit")
        if missing := first_missing(move.digits, self.unused(self.turn)):
            refuse("cero.refused.no_digit", number=missing[0])
        added, taken = sum(move.sum.terms), sum(move.sum.minus)
        if added > taken:
            refuse("cero.refused.not_zero", sum=move.sum, total=added - taken)
        if added < taken:
            refuse("cero.refused.below_zero", sum=move.sum, added=added, taken=taken)

    def after(self, move: CeroMove) -> Self:
        me, following = self.turn, (self.turn + 1) % len(self.held)
        if isinstance(move, Zero):
            return self._with(zeros=replaced(self.zeros, me, (*self.zeros[me], move.sum)))
        if isinstance(move, Done):
            return self._with(finished=self.finished + 1, turn=following)
        if not isinstance(move, Pick):
            return self.play(self.parse_move(move))
        own = tuple(sorted(self.held[me] + self.digits_from(move.numbers)))
        state = self._with(
            centre=without(self.centre, move.numbers),
            held=replaced(self.held, me, own),
            turn=following,
            _played=(*self._played, (me, move)),
        )
        return state._with(turn=0) if state.building else state
