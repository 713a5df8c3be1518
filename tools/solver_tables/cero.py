"""Values two-player Tachos en Cero under both digit rules, from the emptiest centre up."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import numpy as np

from tachos_edu.core.arithmetic import digits_of, without
from tachos_edu.games.cero.rules import picks
from tachos_edu.games.cero.solver import (
    CROSSED_COLUMNS,
    CROSSED_STATE,
    Numbers,
    centre_label,
    held_label,
    odd,
    worth,
)
from tools.solver_tables.packing import Grid, Values, pack_grids

FULL = 90
SUMS = range(11, 35)
WORTH = np.array([worth(bits) for bits in range(1024)], np.int8)


def tables() -> Iterator[tuple[str, bytes]]:
    yield "cero_sums", pack_grids(sums_grids(), per_byte=4, page_size=2**14)
    yield "cero_crossed", pack_grids([crossed_grid()], per_byte=3, page_size=6**6 // 3)


def _centres() -> list[Numbers]:
    """Every centre, in the order of its label; a pick always leads to an earlier one."""
    counts = product(range(3), repeat=9)
    return [tuple(n for n in range(1, 10) for _ in range(count[-n])) for count in counts]


def sums_grids() -> list[Grid]:
    """For each total left in the centre, what the players may hold against every such centre."""
    held: dict[int, set[tuple[int, int, int]]] = defaultdict(set, {FULL: {(0, 0, 0)}})
    earned = {points: odd(digits_of(points)) for points in SUMS}
    for total, points in product(range(FULL, 0, -1), SUMS):
        if points <= total:
            held[total - points] |= {(b, a ^ earned[points], -n - 2) for a, b, n in held[total]}
    grids: dict[int, Grid] = {}
    solved: dict[Numbers, Values] = {}
    every_centre = _centres()
    for total in sorted(total for total in held if held[total]):
        rows = sorted(held[total], key=lambda row: held_label(*row))
        mine, theirs, extra = np.array(rows).T
        after = {
            points: np.searchsorted(
                grids[total - points].rows, held_label(theirs, mine ^ earned[points], -extra - 2)
            )
            for points in SUMS
            if points <= total
        }
        result = np.sign(extra + WORTH[mine] - WORTH[theirs]).astype(np.int8)
        centres = [centre for centre in every_centre if sum(centre) == total]
        for centre in centres:
            replies = defaultdict(list)
            for pick in picks(centre):
                replies[sum(pick)].append(solved[without(centre, pick)])
            worst = [np.min(values, axis=0)[after[points]] for points, values in replies.items()]
            solved[centre] = -np.min(worst, axis=0) if worst else result
        labels = [held_label(*row) for row in rows], [*map(centre_label, centres)]
        grids[total] = Grid(total, *labels, np.array([solved[centre] for centre in centres]).T)
    return list(grids.values())


def crossed_grid() -> Grid:
    """Every way to share the 18 numbers among the centre and the two players."""
    values = np.empty((6,) * 9, np.int8)
    numbers = range(9, 0, -1)
    solved: dict[Numbers, Values] = {}
    for centre in _centres():
        # Each axis counts the mover's copies of one number; the other player has the rest.
        shape = [3 - centre.count(number) for number in numbers]
        if choices := picks(centre):
            worst = np.ones(shape, np.int8)
            same_copies = tuple(map(slice, shape))
            for pick in choices:
                np.minimum(worst, solved[without(centre, pick)][same_copies], out=worst)
            solved[centre] = -np.flip(worst)
        else:
            copies = np.indices(shape)
            bits = sum((copies[9 - number] % 2) << number for number in numbers)
            doubled = copies.sum(axis=0) + WORTH[bits]
            solved[centre] = np.sign(doubled - np.flip(doubled)).astype(np.int8)
        starts = [CROSSED_STATE[centre.count(number)] for number in numbers]
        block = tuple(slice(start, start + n) for start, n in zip(starts, shape, strict=True))
        values[block] = solved[centre]
    rows = values.reshape(-1, CROSSED_COLUMNS)
    return Grid(0, range(len(rows)), range(CROSSED_COLUMNS), rows)
