"""Values two-player Tachos: a grid of sheet against sheet for each centre and pair of sizes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from tachos_edu import Tachos
from tachos_edu.games.tachos.solver import NUMBER, crossings, encode, grid_key, score, size, takings
from tools.solver_tables.packing import Grid, pack_grids

# The centre, the size of the mover's sheet and the size of the other.
Stage = tuple[int, int, int]
# With fewer numbers on the two sheets, a search is quick even for an opponent that values every
# reply to every move.
FEWEST_STORED = 7
_crossings = cache(crossings)


def tables() -> Iterator[tuple[str, bytes]]:
    kept = [grid for (_, a, b), grid in grids().items() if a + b >= FEWEST_STORED]
    yield "tachos", pack_grids(kept, per_byte=4, page_size=2**14)


def grids() -> dict[Stage, Grid]:
    solved: dict[Stage, Grid] = {}
    for stage, (rows, columns) in reversed(_stages().items()):
        centre, my_size, their_size = stage
        if not centre or my_size < 2:
            lead = np.subtract.outer([*map(score, rows)], [*map(score, columns)])
            values = np.sign(lead).astype(np.int8)
        else:
            values = np.full((len(rows), len(columns)), -1, np.int8)
            for taken, written in _moves(centre, rows).items():
                child = solved[centre & ~(1 << taken), their_size, my_size - 1]
                replies = -child.values[np.searchsorted(child.rows, columns)].T
                places = {sheet: place for place, sheet in enumerate(child.columns)}
                for y, sheets in written.items():
                    best = replies[[places[sheet] for sheet in sheets]].max(axis=0)
                    np.maximum(values[y], best, out=values[y])
        solved[stage] = Grid(grid_key(*stage), rows, columns, values)
    return solved


def _stages() -> dict[Stage, tuple[list[int], list[int]]]:
    """The sheets that each player may have at each stage, earliest stage first."""
    sheets: dict[Stage, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
    for zeros in (0, 1, 2):
        centre, mine, theirs = encode(Tachos(zeros=zeros))
        sheets[centre, size(mine), size(theirs)] = {mine}, {theirs}
    stages = {}
    while sheets:
        stage = max(sheets, key=lambda stage: (stage[1] + stage[2], stage))
        centre, my_size, their_size = stage
        rows, columns = map(sorted, sheets.pop(stage))
        stages[stage] = rows, columns
        if centre:
            for taken, written in _moves(centre, rows).items():
                movers, others = sheets[centre & ~(1 << taken), their_size, my_size - 1]
                movers.update(columns)
                others.update(*written.values())
    return stages


def _moves(centre: int, rows: list[int]) -> dict[int, dict[int, list[int]]]:
    """For each number taken and each row, the sheets that it can lead to."""
    moves: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for y, sheet in enumerate(rows):
        for total, rest in _crossings(sheet):
            for taken in takings(centre)[total]:
                moves[taken][y].append(rest + NUMBER[taken])
    return moves
