"""Lesson 5: greater, less, "no greater than" and "more than 10"."""

from tachos_edu.core.arithmetic import sign_between
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames, Towers, against
from tachos_edu.i18n.messages import Sum
from tachos_edu.practice import mistakes
from tachos_edu.practice.forms.form import YES_NO, Posed, form, require, require_digits


def _close(dice: Dice) -> tuple[int, ...]:
    terms = dice.several(2, 1, 7)
    return *terms, sum(terms) + dice.pick((-2, -1, 0, 0, 1, 2))


@form("sign", "compare", _close)
def sign(*numbers: int) -> Posed:
    """The sum of all but the last number, against the last."""
    terms, number = numbers[:-1], numbers[-1]
    require_digits(terms, 1, 4)
    require(number <= 20)
    answer = sign_between(sum(terms), number)
    picture = Towers(numbers) if len(terms) == 1 else None
    slips = mistakes.ten_included(">", terms) if number == 10 and len(terms) > 1 else []
    formula = f"{Sum(terms)} □ {number}"
    return Posed(formula, answer, against(terms, number), picture, slips, ("<", "=", ">"))


@form("reach", "compare", lambda dice: (*dice.several(2, 1, 5), *dice.distinct(4, 1, 9)))
def reach(a: int, b: int, *centre: int) -> Posed:
    require_digits((a, b, *centre), 4, 7)
    require(0 < min(centre) <= a + b < max(centre))
    answer = max(number for number in centre if number <= a + b)
    return Posed("□", answer, TenFrames((a, b)), values={"sum": Sum((a, b)), "centre": centre})


def _about_ten(dice: Dice) -> tuple[int, ...]:
    terms = dice.several(dice.between(1, 2), 1, 8)
    return *terms, dice.pick((9, 10, 10, 11, 12)) - sum(terms)


@form("past_ten", "compare", _about_ten)
def past_ten(*terms: int) -> Posed:
    require_digits(terms, 2, 4)
    require(min(terms) > 0)
    answer = "yes" if sum(terms) > 10 else "no"
    slips = mistakes.ten_included("yes", terms)
    return Posed(str(Sum(terms)), answer, TenFrames(terms), slips=slips, choices=YES_NO)


@form("least", "compare", lambda dice: dice.several(dice.between(1, 2), 1, 9))
def least(*have: int) -> Posed:
    require_digits(have, 1, 3)
    require(2 <= sum(have) <= 9)
    gap = 11 - sum(have)
    slips = mistakes.ten_included(gap - 1, (*have, gap - 1))
    return Posed(f"{Sum(have)} + □ > 10", gap, TenFrames(have, missing=gap), slips=slips)


@form("greater", "compare", lambda dice: dice.several(1, 1, 9))
def greater(mine: int) -> Posed:
    require(1 <= mine <= 9)
    frame, picture = against((mine,), 9), Towers(tuple(range(1, 10)))
    slips = mistakes.off_by_one(9 - mine, mine, 9 - mine)
    return Posed("□", 9 - mine, frame, picture, slips, values={"mine": mine})
