"""The games' arithmetic, on plain integers."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import TypeVar

from tachos_edu.i18n.messages import Sum

T = TypeVar("T")


def digits_of(number: int) -> tuple[int, ...]:
    return tuple(map(int, str(number)))


def digit_root(number: int) -> int:
    """Add the digits until one is left."""
    return 0 if number == 0 else 1 + (number - 1) % 9


def sign_between(left: int, right: int) -> str:
    return "<" if left < right else ">" if left > right else "="


def friends_first(terms: tuple[int, ...]) -> tuple[int, ...]:
    """The terms, with two friends of 10 at the front if there are any."""
    pairs = (pair for pair in combinations(terms, 2) if sum(pair) == 10)
    friends: tuple[int, ...] = next(pairs, ())
    return (*friends, *without(terms, friends))


def is_good_line(digits: Sequence[int]) -> bool:
    """Three digits that make 10 or 20, or four that make 20."""
    return sum(digits) in line_totals(len(digits))


def line_totals(length: int) -> tuple[int, ...]:
    return (10, 20) if length == 3 else (20,) if length == 4 else ()


def zero_sum(digits: Iterable[int]) -> Sum | None:
    """Signs that bring all of two or more digits to 0, additions first; None if there are none."""
    ordered = sorted(digits)
    half, odd = divmod(sum(ordered), 2)
    if len(ordered) < 2 or odd:
        return None
    if half == 0:
        return Sum(tuple(ordered[:-1]), (0,))
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for digit in reversed(ordered):
        for total, taken in list(ways.items()):
            ways.setdefault(total + digit, (digit, *taken))
    if half not in ways:
        return None
    return Sum(without(ordered, ways[half]), ways[half])


def best_zeros(digits: Iterable[int]) -> tuple[Sum, ...]:
    """The most zeros that the digits can make, each digit serving once."""
    # Pairing equal digits never loses a zero: if they sat in two different zeros, what is left
    # of those two makes a zero of its own. So only distinct digits need a search.
    counts = sorted(Counter(digits).items())
    pairs = [Sum((digit,), (digit,)) for digit, count in counts for _ in range(count // 2)]
    return (*pairs, *_best_distinct(tuple(digit for digit, count in counts if count % 2)))


@lru_cache(maxsize=8192)
def most_zeros(digits: tuple[int, ...]) -> int:
    return len(best_zeros(digits))


@cache
def _best_distinct(digits: tuple[int, ...]) -> tuple[Sum, ...]:
    if len(digits) < 3:
        return ()
    first, rest = digits[0], digits[1:]
    best = _best_distinct(rest)
    for size in range(2, len(rest) + 1):
        if 1 + (len(rest) - size) // 3 <= len(best):
            break
        for others in combinations(rest, size):
            if zero := zero_sum((first, *others)):
                best = max(best, (zero, *_best_distinct(without(rest, others))), key=len)
    return best


def without(numbers: Iterable[T], taken: Iterable[T]) -> tuple[T, ...]:
    """`numbers` less one copy of each of `taken`."""
    left = list(numbers)
    for number in taken:
        left.remove(number)
    return tuple(left)
