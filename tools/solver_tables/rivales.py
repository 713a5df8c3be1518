"""Values all 3**18 positions of Tachos Rivales, one sheet against every other at a time."""

from collections.abc import Iterator

import numpy as np

from tools.solver_tables.packing import Values, pack_diagram

SHEETS = 3**9


def tables() -> Iterator[tuple[str, bytes]]:
    yield "rivales", pack_diagram(values(), base=9, page_size=3 * 9 * 512)


def values() -> Values:
    """Indexed by the digits that tachos_edu.games.rivales.solver describes."""
    sheets = np.arange(SHEETS)
    left = np.array([sheets // 3**place % 3 for place in range(9)])
    numbers = np.arange(1, 10)[:, None]
    score = np.where(left == 2, numbers, 0).max(axis=0).astype(np.int8)
    lowest = np.where(left > 0, numbers, 9).min(axis=0)
    highest = np.where(left > 0, numbers, 0).max(axis=0)
    # Both hold the value for the owner of the row's sheet, who is moving or waiting. Any move
    # lowers that sheet's index, so a row needs earlier rows only.
    moving, waiting = np.empty((2, SHEETS, SHEETS), np.int8)
    for mine in range(SHEETS):
        best, crossed = np.full((2, SHEETS), -1, np.int8)
        for place in range(9):
            alive = best.reshape(-1, 3, 3**place)[:, 1:]
            np.maximum(alive, crossed.reshape(-1, 3, 3**place)[:, :1], out=alive)
            if left[place, mine]:
                np.maximum(crossed, waiting[mine - 3**place], out=crossed)
        worst, eliminated = np.full((2, SHEETS), 1, np.int8)
        for place in reversed(range(9)):
            alive = worst.reshape(-1, 3, 3**place)[:, 1:]
            np.minimum(alive, eliminated.reshape(-1, 3, 3**place)[:, :2], out=alive)
            if left[place, mine]:
                np.minimum(eliminated, moving[mine - left[place, mine] * 3**place], out=eliminated)
        result = np.sign(score[mine] - score)
        moving[mine] = np.where(lowest[mine] < highest, best, result)
        waiting[mine] = np.where(lowest < highest[mine], worst, result)
    # Starting from the 1s gives a smaller diagram than starting from the 9s.
    by_number = [axis for place in reversed(range(9)) for axis in (place, 9 + place)]
    return moving.reshape((3,) * 18).transpose(by_number).ravel()
