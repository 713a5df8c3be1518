"""Cards for picking out that several lessons deal, each judged by its own arithmetic."""

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.pictures import Balance, against
from tachos_edu.course.activities.choosing import Card
from tachos_edu.course.shown import makes, plus
from tachos_edu.i18n.messages import Sum

Terms = tuple[int, ...]


def lines(*each: Terms, good: bool = True) -> list[Card]:
    """Lines of Hacer 10 y 20; the good ones are wanted, or the others."""
    return [
        Card(
            plus(*terms),
            is_good_line(terms) == good,
            [makes(*terms), against(terms, 10 if sum(terms) < 15 else 20)],
            {"sum": Sum(terms), "total": sum(terms)},
        )
        for terms in each
    ]


def equalities(*each: tuple[Terms, Terms], true: bool = True) -> list[Card]:
    return [
        Card(
            f"{plus(*left)} = {plus(*right)}",
            (sum(left) == sum(right)) == true,
            [Balance(left, right)],
            {"left": sum(left), "right": sum(right)},
            "equals_as_next" if true and len(right) > 1 and right[0] == sum(left) else None,
        )
        for left, right in each
    ]
