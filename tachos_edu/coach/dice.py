"""Seeded chance that is the same on every Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


class Dice:
    """Built on `Random.random()` alone: Python may change `choice` and `shuffle`."""

    def __init__(self, seed: int, purpose: str = "") -> None:
        # Random ignores a seed's sign, so the sign gets a bit of its own.
        number = (abs(seed) * 2 + (seed < 0)) << 32 | crc32(purpose.encode())
        self._random = Random(number).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
