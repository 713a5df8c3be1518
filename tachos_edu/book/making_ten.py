"""Chapter 3: making ten."""

import re

from sympy import Symbol

from tachos_edu.explain.exercise import Exercise
from tachos_edu.explain.working import check_working
from tachos_edu.i18n.messages import Message

n = Symbol("n")


def _goes_by_ten(working: object) -> bool | Message:
    if not isinstance(working, str) or "=" not in working:
        return Message("book.making_ten.working.no_equals")
    if (wrong := check_working(working).first_wrong) is not None:
        return Message("book.making_ten.working.false", place=wrong + 1)
    sides = "".join(working.split()).split("=")
    if (sides[0], sides[-1]) != ("7+6", "13"):
        return Message("book.making_ten.working.ends")
    return "10" in re.findall(r"\d+", working) or Message("book.making_ten.working.no_ten")


EXERCISES = {
    "box": Exercise(
        60,
        hint=Message("book.making_ten.box.hint"),
        mistakes={
            95: Message("book.making_ten.box.left_side"),
            130: Message("book.making_ten.box.all_three"),
            56: Message("book.making_ten.box.lighter"),
        },
    ),
    "working": Exercise(accept=_goes_by_ten, hint=Message("book.making_ten.working.hint")),
    "ninety_nine": Exercise(
        n - 1,
        hint=Message("book.making_ten.ninety_nine.hint"),
        mistakes={n + 1: Message("book.making_ten.ninety_nine.both")},
    ),
    "next_ten": Exercise(
        lambda number: 10 - number % 10,
        cases=range(1, 121),
        hint=Message("book.making_ten.next_ten.hint"),
        mistakes={
            (lambda number: 10 - number): Message("book.making_ten.next_ten.past_nine"),
            (lambda number: number % 10): Message("book.making_ten.next_ten.remainder"),
        },
    ),
}
