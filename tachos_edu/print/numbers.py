"""Seeded numbers for the sheets."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from tachos_edu.core.dice import Dice
from tachos_edu.practice import Drill
from tachos_edu.practice.forms import FORMS

T = TypeVar("T")


def some(
    count: int,
    roll: Callable[[], T],
    good: Callable[[T], object] = bool,
    key: Callable[[Any], Hashable] = repr,
) -> list[T]:
    """`count` rolls that are `good`, and differ in their `key`."""
    found: dict[Hashable, T] = {}
    for _ in range(100_000):
        if good(item := roll()):
            found.setdefault(key(item), item)
            if len(found) == count:
                return list(found.values())
    raise ValueError(f"There are not {count} such exercises.")


def one(roll: Callable[[], T], good: Callable[[T], object]) -> T:
    return some(1, roll, good)[0]


def exercises(dice: Dice, form: str, count: int) -> list[Drill]:
    """Exercises of one of practice's forms, each with another answer."""
    return some(count, lambda: FORMS[form].draw(dice), key=lambda exercise: exercise.answer)


def with_blanks(exercise: Drill) -> str:
    """An exercise's formula, as `figures.formula` reads it."""
    blank = "[{}]" if exercise.kind == "number" else "({})"
    pairs = zip(exercise.formula, exercise.filled(), strict=True)
    return " ".join(token if token == right else blank.format(right) for token, right in pairs)


def boxes(numbers: Iterable[int]) -> str:
    """A sum with every addend left for the child to write."""
    return " + ".join(f"[{number}]" for number in numbers)
