"""Cards for picking out, each judged by its own arithmetic."""

from tachos_edu.core.arithmetic import digit_root, is_good_line, sign_between
from tachos_edu.core.pictures import Balance, Pairs, TenFrames, TensAndOnes, Towers
from tachos_edu.course.activities.choosing import Card
from tachos_edu.course.activities.gathering import against
from tachos_edu.course.shown import makes, plus, reduced
from tachos_edu.games.cero.rules import passes_ten
from tachos_edu.i18n.messages import Sum, Value

Terms = tuple[int, ...]


def _facts(terms: Terms) -> dict[str, Value]:
    return {"sum": Sum(terms), "total": sum(terms)}


def lines(*each: Terms, good: bool = True) -> list[Card]:
    """Lines of Hacer 10 y 20; the good ones are wanted, or the others."""
    return [
        Card(
            plus(*terms),
            is_good_line(terms) == good,
            [makes(*terms), against(terms, 10 if sum(terms) < 15 else 20)],
            _facts(terms),
        )
        for terms in each
    ]


def past_ten(*each: Terms) -> list[Card]:
    return [
        Card(
            plus(*terms),
            passes_ten(terms),
            [makes(*terms), TenFrames(terms)],
            _facts(terms),
            "ten_included" if sum(terms) == 10 else None,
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


def comparisons(*each: tuple[int, str, int]) -> list[Card]:
    return [
        Card(
            f"{a} {sign} {b}",
            sign == sign_between(a, b),
            [f"{a} {sign_between(a, b)} {b}", Towers((a, b))],
            {"a": a, "b": b},
        )
        for a, sign, b in each
    ]


def beating(rival: int, *totals: int) -> list[Card]:
    """Totals of Tachos; those that score more than `rival` are wanted."""
    return [
        Card(
            str(total),
            digit_root(total) > rival,
            [reduced(total), TensAndOnes(total)],
            {"total": total, "score": digit_root(total), "rival": rival},
            "bigger_total" if total > rival else None,
        )
        for total in totals
    ]


def leading_to_nine(kept: int, *centre: int) -> list[Card]:
    """What a sheet may write; the numbers that bring it to the top score are wanted."""
    return [
        Card(
            plus(kept, number),
            digit_root(kept + number) == 9,
            [f"{plus(kept, number)} = {reduced(kept + number)}", TenFrames((kept, number))],
            {"kept": kept, "number": number, "score": digit_root(kept + number)},
        )
        for number in centre
    ]


def zeros(*each: Terms) -> list[Card]:
    """Two digits added and the third taken away."""
    return [
        Card(
            str(Sum((a, b), (c,))),
            a + b == c,
            [makes(a, b, minus=(c,)), Balance((a, b), (c,))],
            {"left": a + b - c},
        )
        for a, b, c in each
    ]


def odd_totals(*each: Terms) -> list[Card]:
    return [
        Card(plus(*terms), sum(terms) % 2 == 1, [makes(*terms), Pairs(sum(terms))], _facts(terms))
        for terms in each
    ]
