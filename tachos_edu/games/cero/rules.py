"""Tachos en Cero: cross sums of more than 10, then make zeros with their digits."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import ClassVar, Self

from tachos_edu.core.arithmetic import best_zeros, digits_of, without, zero_sum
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

_PICK = re.compile(r"[0-9]+(\s*\+\s*[0-9]+)*")
_ZERO = re.compile(r"([0-9]+(?:\s*[-+]\s*[0-9]+)*)\s*=\s*0")
PICK_SIZES = (2, 3, 4)


@dataclass(frozen=True, repr=False)
class Pick(Move):
    """Cross these centre numbers, in ascending order."""

    numbers: tuple[int, ...]
    places: tuple[int, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return "+".join(map(str, self.numbers))


@dataclass(frozen=True, repr=False, eq=False)
class Zero(Move):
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
class Done(Move):
    """Stop building zeros."""

    def __str__(self) -> str:
        return "done"


CeroMove = Pick | Zero | Done


@dataclass(frozen=True, init=False)
class TachosEnCero(Game[CeroMove]):
    """With `build=True` the game goes on after the last pick: each player in seat order builds
    zeros (`1+2-3=0`) until `done`, and those count instead of the most that were possible."""

    slug = "cero"
    SHELF = 2
    OPTIONS = (Option("players", (2, 3, 4)), Option("digits", ("sums", "crossed")))
    ON_SCREEN: ClassVar[dict[str, bool]] = {"build": True}

    centre: tuple[int, ...]
    # Each player's digits, ascending, those used in a zero included.
    held: tuple[tuple[int, ...], ...]
    turn: int
    digits: str
    build: bool
    zeros: tuple[tuple[Sum, ...], ...]
    finished: int
    # The paper as it looks. It has no bearing on play.
    centre_row: Row = field(compare=False, repr=False)
    picks: tuple[tuple[tuple[int, ...], ...], ...] = field(compare=False, repr=False)

    def __init__(self, players: int = 2, digits: str = "sums", *, build: bool = False) -> None:
        self._check_options(players=players, digits=digits)
        Option("build", (False, True)).check(build)
        row = (*range(1, 10), *range(9, 0, -1))
        nothing = ((),) * players
        self._set(centre=tuple(sorted(row)), centre_row=write(row), turn=0, finished=0)
        self._set(digits=digits, build=build, held=nothing, zeros=nothing, picks=nothing)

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
        """A position set up by hand, for a lesson or a puzzle."""
        row = checked_digits(centre, lowest=1, copies=2)
        state = cls(len(held), digits, build=build)._with(
            centre=tuple(sorted(row)),
            centre_row=write(row),
            held=tuple(tuple(sorted(checked_digits(own))) for own in held),
            turn=checked_turn(turn, len(held)),
        )
        return state._with(finished=turn) if state.building else state

    @property
    def players(self) -> int:
        return len(self.held)

    @property
    def picking(self) -> bool:
        return sum(self.centre[-4:]) > 10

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
        return tuple(len(best_zeros(own)) for own in self.held)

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
        groups = (group for size in PICK_SIZES for group in combinations(self.centre, size))
        return [Pick(group) for group in dict.fromkeys(groups) if sum(group) > 10]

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

    def _after(self, move: CeroMove) -> Self:
        if isinstance(move, Pick):
            return self._after_pick(move)
        if not self.building:
            refuse("cero.refused.still_picking")
        if isinstance(move, Zero):
            return self._after_zero(move)
        return self._with(finished=self.finished + 1, turn=self._next)

    def _after_pick(self, move: Pick) -> Self:
        me, numbers, total = self.turn, move.numbers, sum(move.numbers)
        if self.building:
            refuse("cero.refused.no_picks_left")
        if len(numbers) not in PICK_SIZES:
            refuse("cero.refused.how_many", count=len(numbers))
        if missing := first_missing(numbers, self.centre):
            number, have = missing
            refuse(f"cero.refused.{'too_few' if have else 'gone'}", number=number, count=have)
        if total == 10:
            refuse("cero.refused.exactly_ten", sum=Sum(numbers))
        if total < 10:
            refuse("cero.refused.too_small", sum=Sum(numbers), total=total, count=11 - total)
        state = self._with(
            centre=without(self.centre, numbers),
            held=replaced(self.held, me, tuple(sorted(self.held[me] + self.digits_from(numbers)))),
            turn=self._next,
            centre_row=cross(self.centre_row, numbers, me, move.places),
            picks=replaced(self.picks, me, (*self.picks[me], numbers)),
        )
        return state._with(turn=0) if state.building else state

    def _after_zero(self, move: Zero) -> Self:
        me = self.turn
        if len(move.digits) < 2:
            refuse("cero.refused.one_digit")
        if missing := first_missing(move.digits, self.unused(me)):
            refuse("cero.refused.no_digit", number=missing[0])
        added, taken = sum(move.sum.terms), sum(move.sum.minus)
        if added > taken:
            refuse("cero.refused.not_zero", sum=move.sum, total=added - taken)
        if added < taken:
            refuse("cero.refused.below_zero", sum=move.sum, added=added, taken=taken)
        return self._with(zeros=replaced(self.zeros, me, (*self.zeros[me], move.sum)))
