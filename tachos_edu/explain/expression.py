"""Any sum, or any equation with one unknown, step by step."""

from tachos_edu.core.step import Step
from tachos_edu.explain.calculation import added, said, work_out
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.limits import LARGEST, MOST_NUMBERS, several
from tachos_edu.explain.notation import Part, unknowns, value_of
from tachos_edu.explain.reading import refuse, sides_of
from tachos_edu.explain.solving import balance, differ, solution_steps
from tachos_edu.explain.sums import worked_sum
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words


def explain_sum(*addends: int, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Add two to a hundred whole numbers, with friends of 10 and by making ten.

    >>> from tachos_edu.explain import explain_sum
    >>> explain_sum(8, 5)[-1].claim
    8 + 5 = 10 + 3 = 13
    """
    numbers = several(addends, "addends", 2, MOST_NUMBERS)
    small = sum(numbers) <= LARGEST and len(numbers) <= 8
    return Explanation(worked_sum(numbers) if small else work_out(added(*numbers)), lang)


def explain_expression(expression: object, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Work out whole numbers with + − × and brackets, or solve an equation with one unknown.

    `expression` is text, or a SymPy expression or equation. The unknown is □, ?, _ or a letter.

    >>> from tachos_edu.explain import explain_expression
    >>> for step in explain_expression("38 + 7 - 5"):
    ...     print(f"{step.kind}: {step.claim}")
    make_ten: 38 + 2 = 40
    split: 7 = 2 + 5
    add: 38 + 7 = 40 + 5 = 45
    take: 45 − 5 = 40
    result: 38 + 7 − 5 = 40
    >>> explain_expression("7 + 3 = □ + 4")[-2].claim
    □ = 6
    """
    Words(lang)
    sides = sides_of(expression)
    return Explanation(_one_side(*sides) if len(sides) == 1 else _two_sides(*sides), lang)


def _one_side(part: Part) -> list[Step]:
    if names := unknowns(part):
        refuse("no_equals", name=names[0])
    return work_out(part) or [said("number", part, part, number=value_of(part))]


def _two_sides(left: Part, right: Part) -> list[Step]:
    if unknowns(left, right):
        return solution_steps(left, right)
    a, b = value_of(left), value_of(right)
    if a == b:
        ending = said("equal", left, right, picture=balance(left, right), total=a)
    else:
        ending = differ("not_equal", left, right, a=a, b=b)
    return [*work_out(left), *work_out(right), ending]
