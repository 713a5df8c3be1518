"""The numbers that explanations accept, and those that get a picture."""

from tachos_edu.core import arguments
from tachos_edu.core.errors import BadOption

# The greatest number that has a picture and a spoken name.
LARGEST = 99
# Python refuses to print a number of over 4,300 digits.
MOST_DIGITS = 1000
LONGEST = 10**MOST_DIGITS - 1
MOST_NUMBERS = 100


def whole(number: object, name: str = "number", low: int = 0, high: int = LONGEST) -> int:
    return arguments.whole(number, name, low, high)


def several(numbers: object, name: str, fewest: int, most: int, low: int = 0) -> tuple[int, ...]:
    found = arguments.list_of(numbers, name, fewest, most)
    return tuple(whole(number, name, low) for number in found)


def no_more_than(total: int, limit: int, name: str) -> int:
    if total > limit:
        raise BadOption("argument.total", name=name, total=total, limit=limit)
    return total


def drawable(*numbers: int) -> bool:
    return all(abs(number) <= LARGEST for number in numbers)
