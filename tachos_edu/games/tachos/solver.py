"""Tachos: a table for the first turns, and a search for the rest.

The centre is a set of bits. A sheet is one integer: four bits count each digit, and the sheet's
total and size sit above them, so that crossing and writing are a subtraction and an addition.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from pathlib import Path

from tachos_edu.core.arithmetic import digit_root
from tachos_edu.games.tachos.rules import Tachos, Take, within_reach
from tachos_edu.solver import table
from tachos_edu.solver.work import OutOfWork, Work

TABLES = Path(__file__).with_name("tables")
_TABLE = TABLES / "tachos.bin"
# By the numbers left in the centre, the most on both sheets together that a screen can wait for,
# and the most that are worth trying at all.
_QUICK = (30, 14, 13, 11, 10, 10, 10, 10, 10, 10)
_SEARCHED = (30, 30, 30, 30, 30, 22, 18, 16, 14, 14)
_LONGEST_SHEET = 15
_MOST_REMEMBERED = 1_500_000
_TOTAL, _SIZE = 40, 48
NUMBER = tuple(1 << 4 * digit | digit << _TOTAL | 1 << _SIZE for digit in range(10))
_SCORE = tuple(map(digit_root, range(256)))


def _fits(state: Tachos, limits: tuple[int, ...]) -> bool:
    sizes = [len(sheet) for sheet in state.sheets]
    return max(sizes) <= _LONGEST_SHEET and sum(sizes) <= limits[len(state.centre)]


def is_quick(state: Tachos) -> bool:
    return _fits(state, _QUICK) or (_fits(state, _SEARCHED) and _stored(*encode(state)) is not None)


def move_values(state: Tachos, work: Work) -> dict[Take, int]:
    if not _fits(state, _SEARCHED):
        raise OutOfWork
    centre, mine, theirs = encode(state)
    search = _TachosSearch(work)
    values = {}
    for move in state.legal_moves():
        sheet = mine - NUMBER[move.low] - NUMBER[move.high] + NUMBER[move.taken]
        after = centre & ~(1 << move.taken), theirs, sheet
        value = _stored(*after)
        values[move] = -(search.value(*after) if value is None else value)
    return values


def encode(state: Tachos) -> tuple[int, int, int]:
    """The centre, the mover's sheet and the other sheet."""
    centre = sum(1 << number for number in state.centre)
    return centre, _sheet(state.sheets[state.turn]), _sheet(state.sheets[1 - state.turn])


def _sheet(numbers: Iterable[int]) -> int:
    return sum(NUMBER[number] for number in numbers)


def size(sheet: int) -> int:
    return sheet >> _SIZE


def score(sheet: int) -> int:
    return _SCORE[sheet >> _TOTAL & 255]


def grid_key(centre: int, my_size: int, their_size: int) -> int:
    return centre << 8 | my_size << 4 | their_size


def _stored(centre: int, mine: int, theirs: int) -> int | None:
    return table.grids(_TABLE).get(grid_key(centre, size(mine), size(theirs)), mine, theirs)


def crossings(sheet: int) -> list[tuple[int, int]]:
    """Each pair's sum, capped at 9, and the sheet without that pair."""
    numbers = [digit for digit in range(10) for _ in range(sheet >> 4 * digit & 15)]
    pairs = dict.fromkeys(combinations(numbers, 2))
    return [(min(a + b, 9), sheet - NUMBER[a] - NUMBER[b]) for a, b in pairs]


@cache
def takings(centre: int) -> tuple[tuple[int, ...], ...]:
    """For each sum up to 9, the numbers that it may write."""
    numbers = [number for number in range(9, 0, -1) if centre >> number & 1]
    return tuple(tuple(within_reach(total, numbers)) for total in range(10))


class _TachosSearch:
    """One call's search. What it remembers goes away with it."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._known: dict[int, bool] = {}
        self._crossings: dict[int, list[tuple[int, int]]] = {}

    def value(self, centre: int, mine: int, theirs: int) -> int:
        if self._leads(centre, mine, theirs, 1):
            return 1
        return 0 if self._leads(centre, mine, theirs, 0) else -1

    def _leads(self, centre: int, mine: int, theirs: int, by: int) -> bool:
        """Whether the mover can end at least `by` points ahead."""
        if not centre or mine >> _SIZE < 2:
            return score(mine) - score(theirs) >= by
        key = (mine << _SIZE + 4 | theirs) << 11 | centre << 1 | by
        known = self._known.get(key)
        if known is None:
            self._work.spend()
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            known = self._known[key] = self._has_move(centre, mine, theirs, by)
        return known

    def _has_move(self, centre: int, mine: int, theirs: int, by: int) -> bool:
        pairs = self._crossings.get(mine)
        if pairs is None:
            pairs = self._crossings[mine] = crossings(mine)
        reach = takings(centre)
        for total, rest in pairs:
            for taken in reach[total]:
                if not self._leads(centre & ~(1 << taken), theirs, rest + NUMBER[taken], 1 - by):
                    return True
        return False
