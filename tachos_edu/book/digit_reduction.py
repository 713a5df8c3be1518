"""Chapter 4: digit reduction."""

from sympy import symbols

from tachos_edu.core.arguments import integer
from tachos_edu.core.arithmetic import digit_root
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Message

a, b = symbols("a b")
_PRODUCT = 347 * 86


def _fools_the_test(answer: object) -> bool | Message:
    number = integer(answer)
    if number is None or number < 1:
        return Message("book.digit_reduction.fool.not_a_number")
    if number == _PRODUCT:
        return Message("book.digit_reduction.fool.right")
    root, wanted = digit_root(number), digit_root(_PRODUCT)
    return root == wanted or Message("book.digit_reduction.fool.caught", root=root, wanted=wanted)


EXERCISES = {
    "blot": Exercise(
        1,
        hint=Message("book.digit_reduction.blot.hint"),
        mistakes={8: Message("book.digit_reduction.blot.root")},
    ),
    "quick": Exercise(
        digit_root,
        cases=[*range(1, 200), 999, 2026, 987_654_321],
        hint=Message("book.digit_reduction.quick.hint"),
        mistakes={(lambda n: n % 9): Message("book.digit_reduction.quick.nines")},
    ),
    "reversed": Exercise(
        9 * (a - b),
        hint=Message("book.digit_reduction.reversed.hint"),
        mistakes={
            11 * a - 9 * b: Message("book.digit_reduction.reversed.brackets"),
            0: Message("book.digit_reduction.reversed.product"),
        },
    ),
    "fool": Exercise(accept=_fools_the_test, hint=Message("book.digit_reduction.fool.hint")),
}
