"""Seeded chance, built on Random.random(): the one sequence that Python promises to keep."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, *seed: int | str) -> None:
        self._random = Random(":".join(map(str, seed)))

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self._random.random() * (high - low + 1))

    def several(self, count: int, low: int, high: int) -> tuple[int, ...]:
        return tuple(self.between(low, high) for _ in range(count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(items, key=lambda _: self._random.random()))

    def distinct(self, count: int, low: int, high: int) -> tuple[int, ...]:
        """Different numbers, ascending."""
        return tuple(sorted(self.shuffled(range(low, high + 1))[:count]))
