"""Numbers on paper. A crossed number stays where it was written."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Written(NamedTuple):
    number: int
    crossed_by: int | None = None


Row = tuple[Written, ...]


def write(numbers: Iterable[int]) -> Row:
    return tuple(map(Written, numbers))


def cross(row: Row, numbers: Sequence[int], player: int, places: Sequence[int] = ()) -> Row:
    """Cross one copy of each number, at one of `places` if it stands there."""
    crossed = list(row)
    order = [*(place for place in places if 0 <= place < len(row)), *range(len(row))]
    for number in numbers:
        place = next(place for place in order if crossed[place] == (number, None))
        crossed[place] = Written(number, player)
    return tuple(crossed)
