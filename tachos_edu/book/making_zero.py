"""Chapter 5: making zero."""

from itertools import product

from tachos_edu.core.arguments import integer
from tachos_edu.core.arithmetic import zero_sum
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Message


def _numbers(answer: object) -> list[int]:
    """Empty unless the answer is a list of whole numbers."""
    items = list(map(integer, answer)) if isinstance(answer, list | tuple) else []
    return [] if None in items else [item for item in items if item is not None]


def _makes_zero(answer: object) -> bool | Message:
    terms = _numbers(answer)
    if sorted(map(abs, terms)) != [1, 3, 4, 7, 9]:
        return Message("book.making_zero.signs.digits")
    plus, minus = sum(n for n in terms if n > 0), -sum(n for n in terms if n < 0)
    return plus == minus or Message("book.making_zero.signs.tilted", plus=plus, minus=minus)


def _breaks_the_claim(answer: object) -> bool | Message:
    digits = _numbers(answer)
    if len(digits) != 4 or not all(0 <= digit <= 9 for digit in digits):
        return Message("book.making_zero.counterexample.not_digits")
    total, top = sum(digits), max(digits)
    if total % 2:
        return Message("book.making_zero.counterexample.odd", total=total)
    if 2 * top > total:
        return Message("book.making_zero.counterexample.too_large", top=top, total=total)
    splits = Message("book.making_zero.counterexample.splits", half=total // 2)
    return not zero_sum(digits) or splits


EXERCISES = {
    "signs": Exercise(accept=_makes_zero, hint=Message("book.making_zero.signs.hint")),
    "rescue": Exercise(
        {1, 3, 5, 7},
        hint=Message("book.making_zero.rescue.hint"),
        mistakes=[({1, 3, 5, 7, 9}, Message("book.making_zero.rescue.nine"))],
    ),
    "three": Exercise(
        lambda a, b, c: 2 * max(a, b, c) == a + b + c,
        cases=product(range(1, 10), repeat=3),
        hint=Message("book.making_zero.three.hint"),
        mistakes={
            (lambda a, b, c: a + b == c): Message("book.making_zero.three.last"),
            (lambda a, b, c: (a + b + c) % 2 == 0): Message("book.making_zero.three.even"),
        },
    ),
    "counterexample": Exercise(
        accept=_breaks_the_claim, hint=Message("book.making_zero.counterexample.hint")
    ),
}
