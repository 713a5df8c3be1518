"""Tachos en Cero: a table for each digit rule, and a search for hand-made positions.

Two equal digits always make a zero, so a player's digits matter only through how many there are
and which are held an odd number of times (`odd`, a set of bits). The centre is a base-3 number.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import prod
from pathlib import Path

from tachos_edu.core.arithmetic import best_zeros, digits_of, without
from tachos_edu.games.cero.rules import (
    CeroMove,
    Numbers,
    Pick,
    TachosEnCero,
    Zero,
    passes_ten,
    picks,
)
from tachos_edu.solver import table
from tachos_edu.solver.work import OutOfWork, Work

TABLES = Path(__file__).with_name("tables")
_SUMS, _CROSSED = TABLES / "cero_sums.bin", TABLES / "cero_crossed.bin"
# Centre numbers, in a position that the tables do not hold.
MOST_SEARCHED = 12
# Groups of a player's unused digits, which `legal_moves` tries one by one while building.
MOST_GROUPS = 20_000
CROSSED_COLUMNS = 6**5
# Under the crossed rule each number is in one of six states: this, by its copies in the centre,
# plus the copies that the mover holds.
CROSSED_STATE = (0, 3, 5)

# The centre, the mover's odd digits, the other's, and how many more digits the mover holds.
Position = tuple[Numbers, int, int, int]


def is_quick(state: TachosEnCero) -> bool:
    if state.building:
        return prod(n + 1 for n in Counter(state.unused(state.turn)).values()) <= MOST_GROUPS
    if len(state.centre) <= MOST_SEARCHED:
        return True
    return _is_shared_out(state) or _is_in_sums(state)


def move_values(state: TachosEnCero, work: Work) -> dict[CeroMove, int]:
    if not is_quick(state):
        raise OutOfWork
    if state.building:
        return _building_values(state)
    centre, mine, theirs, extra = encode(state)
    shared_out, search = _is_shared_out(state), _CeroSearch(state.digits_from)
    sums = table.grids(_SUMS) if state.digits == "sums" else None
    whole, label = sum(centre), centre_label(centre)
    values: dict[CeroMove, int] = {}
    for pick in (move for move in state.legal_moves() if isinstance(move, Pick)):
        value = None
        if shared_out:
            value = _stored_crossed(without(centre, pick.numbers), state.held[1 - state.turn])
        elif sums is not None:
            total, part, bits, count = _under_sums(pick.numbers)
            held = held_label(theirs, mine ^ bits, -extra - count)
            value = sums.get(whole - total, held, label - part)
        if value is None:
            left, earned = without(centre, pick.numbers), state.digits_from(pick.numbers)
            value = search.value(left, theirs, mine ^ odd(earned), -extra - len(earned))
        values[pick] = -value
    return values


@cache
def _under_sums(numbers: Numbers) -> tuple[int, int, int, int]:
    """What a pick takes off the centre's total and label, and its odd digits and their count.
    A robot that looks for traps asks this thousands of times a move."""
    earned = digits_of(sum(numbers))
    return sum(numbers), centre_label(numbers), odd(earned), len(earned)


def encode(state: TachosEnCero) -> Position:
    mine, theirs = state.held[state.turn], state.held[1 - state.turn]
    return state.centre, odd(mine), odd(theirs), len(mine) - len(theirs)


def odd(digits: Iterable[int]) -> int:
    bits = 0
    for digit in digits:
        bits ^= 1 << digit
    return bits


@cache
def worth(bits: int) -> int:
    """Twice a player's zeros, less how many digits they hold."""
    digits = [digit for digit in range(10) if bits >> digit & 1]
    return 2 * len(best_zeros(digits)) - len(digits)


def centre_label(centre: Iterable[int]) -> int:
    return sum(3 ** (number - 1) for number in centre)


def held_label(mine: int, theirs: int, extra: int) -> int:
    return extra << 20 | mine << 10 | theirs


def _is_in_sums(state: TachosEnCero) -> bool:
    centre, *held = encode(state)
    place = sum(centre), held_label(*held), centre_label(centre)
    return state.digits == "sums" and table.grids(_SUMS).get(*place) is not None


def _is_shared_out(state: TachosEnCero) -> bool:
    """Whether the players hold just the numbers that have left the centre."""
    everything = sorted(state.centre + state.held[0] + state.held[1])
    return state.digits == "crossed" and everything == sorted(2 * [*range(1, 10)])


def _stored_crossed(centre: Numbers, mine: Numbers) -> int | None:
    index = 0
    for number in range(9, 0, -1):
        index = 6 * index + CROSSED_STATE[centre.count(number)] + mine.count(number)
    return table.grids(_CROSSED).get(0, *divmod(index, CROSSED_COLUMNS))


def _building_values(state: TachosEnCero) -> dict[CeroMove, int]:
    """The players no longer affect each other: each makes the most of the digits left."""
    me, other = state.turn, 1 - state.turn
    lead = len(state.zeros[me]) - len(state.zeros[other])
    if other >= state.finished:
        lead -= len(best_zeros(state.unused(other)))
    unused = state.unused(me)
    bits = odd(unused)
    values = {}
    for move in state.legal_moves():
        final = lead
        if isinstance(move, Zero):
            used = move.digits
            final += 1 + (len(unused) - len(used) + worth(bits ^ odd(used))) // 2
        values[move] = (final > 0) - (final < 0)
    return values


class _CeroSearch:
    """One call's search. What it remembers goes away with it."""

    def __init__(self, digits_from: Callable[[Sequence[int]], Numbers]) -> None:
        self._digits_from = digits_from
        self._known: dict[tuple[Numbers, int, int, int, int], bool] = {}
        self._options: dict[Numbers, list[tuple[Numbers, int, int]]] = {}

    def value(self, centre: Numbers, mine: int, theirs: int, extra: int) -> int:
        if self._leads(centre, mine, theirs, extra, 1):
            return 1
        return 0 if self._leads(centre, mine, theirs, extra, 0) else -1

    def _leads(self, centre: Numbers, mine: int, theirs: int, extra: int, by: int) -> bool:
        """Whether the mover can end ahead (`by` is 1) or at least level (`by` is 0)."""
        options = self._options.get(centre)
        if options is None:
            options = self._options[centre] = self._list_options(centre)
        if not options:
            return extra + worth(mine) - worth(theirs) >= by
        key = centre, mine, theirs, extra, by
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = not all(
                self._leads(left, theirs, mine ^ bits, -extra - count, 1 - by)
                for left, bits, count in options
            )
        return known

    def _list_options(self, centre: Numbers) -> list[tuple[Numbers, int, int]]:
        options: dict[tuple[Numbers, int, int], None] = {}
        # Big picks first: they end the game soonest, so they are the cheapest to settle.
        for pick in reversed(picks(centre)):
            left, earned = without(centre, pick), self._digits_from(pick)
            options[left if passes_ten(left) else (), odd(earned), len(earned)] = None
        return list(options)
