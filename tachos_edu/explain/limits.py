"""The numbers that the building blocks accept."""

from collections.abc import Iterable
from itertools import islice

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message

# The greatest number that has a picture and a spoken name.
LARGEST = 99


def whole(number: object, low: int = 0, high: int = LARGEST) -> int:
    if type(number) is not int or not low <= number <= high:
        raise TachosError(Message("explain.bad.number", value=quoted(number), low=low, high=high))
    return number


def several(
    numbers: object, fewest: int, most: int, low: int = 0, high: int = LARGEST
) -> tuple[int, ...]:
    listed = isinstance(numbers, Iterable) and not isinstance(numbers, str)
    found = tuple(islice(numbers, most + 1)) if listed else ()  # type: ignore[call-overload]
    if not listed or not fewest <= len(found) <= most:
        raise TachosError(Message("explain.bad.how_many", fewest=fewest, most=most))
    return tuple(whole(number, low, high) for number in found)


def no_more_than(total: int, limit: int = LARGEST) -> int:
    if total > limit:
        raise TachosError(Message("explain.bad.total", total=total, limit=limit))
    return total
