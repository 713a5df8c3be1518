"""Seeded chance that is the same on every Python version."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Self, TypeVar
from zlib import crc32

T = TypeVar("T")


class Dice:
    """Built on `Random.random()` alone: Python may change `choice` and `shuffle`.

    Saved games, open puzzles and printed sheets name a seed, so no stream here may change.
    """

    def __init__(self, seed: int | str) -> None:
        self._random: Callable[[], float] = Random(seed).random

    @classmethod
    def drawing_from(cls, stream: Callable[[], float]) -> Self:
        dice = cls(0)
        dice._random = stream
        return dice

    @classmethod
    def for_exercises(cls, *name: int | str) -> Self:
        return cls(":".join(map(str, name)))

    @classmethod
    def for_coach(cls, seed: int, purpose: str = "") -> Self:
        # Random ignores a seed's sign, so the sign gets a bit of its own.
        return cls((abs(seed) * 2 + (seed < 0)) << 32 | crc32(purpose.encode()))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def several(self, count: int, low: int, high: int) -> tuple[int, ...]:
        return tuple(self.between(low, high) for _ in range(count))

    def distinct(self, count: int, low: int, high: int) -> tuple[int, ...]:
        """Different numbers, ascending."""
        return tuple(sorted(self.shuffled(range(low, high + 1))[:count]))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(items, key=lambda _: self._random()))
