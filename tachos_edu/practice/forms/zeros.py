"""Lessons 8 and 9: making zero with + and −, and when it cannot be done."""

from itertools import accumulate, product

from tachos_edu.core.arithmetic import without, zero_sum
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import Balance, Pairs, TenFrames, Towers
from tachos_edu.i18n.messages import Sum
from tachos_edu.practice import mistakes
from tachos_edu.practice.forms.form import YES_NO, Posed, form, require, require_digits


def _less_then_more(dice: Dice) -> tuple[int, ...]:
    first = dice.between(4, 9)
    taken = dice.between(1, first - 1)
    return first, taken, dice.between(1, first - taken)


@form("signed", "zero", _less_then_more)
def signed(first: int, taken: int, added: int) -> Posed:
    require_digits((first, taken, added))
    require(first >= taken)
    frame, picture = TenFrames((first, added), struck=taken), TenFrames((first,))
    slips = mistakes.subtracted_both(first, taken, added)
    formula, values = f"{first} − {taken} + {added} = □", {"first": first, "taken": taken}
    return Posed(formula, first - taken + added, frame, picture, slips, values=values)


@form("take", "zero", lambda dice: (2, *dice.several(3, 1, 8)))
def take(added: int, *digits: int) -> Posed:
    """The first `added` digits are added, and the rest taken away."""
    require_digits(digits, 2, 8)
    terms, minus = digits[:added], digits[added:]
    require(0 < added <= len(digits) and sum(terms) >= sum(minus))
    frame = TenFrames(terms, struck=sum(minus))
    return Posed(f"{Sum(terms, minus)} = □", sum(terms) - sum(minus), frame)


@form("close", "zero", lambda dice: dice.several(3, 1, 9))
def close(a: int, b: int, taken: int) -> Posed:
    require_digits((a, b, taken))
    left = a + b - taken
    require(0 < left <= 9)
    frame = TenFrames((a, b), struck=taken)
    return Posed(f"{a} + {b} − {taken} − □ = 0", left, frame)


def _signs_for(digits: tuple[int, ...]) -> str | None:
    """Signs that end at 0 and never go below it."""
    for found in product("+-", repeat=len(digits) - 1):
        hops = [n if sign == "+" else -n for sign, n in zip(("+", *found), digits, strict=True)]
        if sum(hops) == 0 and min(accumulate(hops)) >= 0:
            return "".join(found)
    return None


def _a_zero(dice: Dice) -> tuple[int, ...]:
    """Digits in an order that lets the additions come first."""
    zero = zero_sum(dice.several(dice.pick((3, 4, 4)), 1, 9))
    if zero is None:
        return ()
    added, taken = dice.shuffled((zero.terms, zero.minus))
    return *dice.shuffled(added), *dice.shuffled(taken)


@form("signs", "zero", _a_zero)
def signs(*digits: int) -> Posed:
    require_digits(digits, 2, 8)
    answer = _signs_for(digits) or ""
    require(answer)
    frame = TenFrames(digits, struck=sum(digits) // 2)
    return Posed(f"{' □ '.join(map(str, digits))} = 0", answer, frame, Towers(digits))


@form("odd_or_even", "parity", lambda dice: dice.several(1, 3, 20))
def odd_or_even(number: int) -> Posed:
    require(0 < number <= 30)
    answer, picture = "odd" if number % 2 else "even", TenFrames((number,))
    choices, values = ("even", "odd"), {"number": number}
    return Posed(str(number), answer, Pairs(number), picture, choices=choices, values=values)


@form("pairs", "parity", lambda dice: dice.several(1, 3, 20))
def pairs(number: int) -> Posed:
    require(2 <= number <= 30)
    return Posed("□", number // 2, Pairs(number), TenFrames((number,)), values={"number": number})


def _odd_or_zero(dice: Dice) -> tuple[int, ...]:
    digits = dice.distinct(3, 1, 7)
    return digits if sum(digits) % 2 or zero_sum(digits) else ()


@form("can_zero", "parity", _odd_or_zero)
def can_zero(*digits: int) -> Posed:
    require_digits(digits, 2, 8)
    answer, slips = "yes" if zero_sum(digits) else "no", mistakes.odd_total("yes", digits)
    return Posed("", answer, TenFrames(digits), Towers(digits), slips, YES_NO, {"digits": digits})


@form("half", "parity", _a_zero)
def half(*digits: int) -> Posed:
    require_digits(digits, 2, 6)
    require(zero_sum(digits) and sum(digits) <= 24)
    side, picture = sum(digits) // 2, Balance((None,), (None,))
    return Posed("□", side, TenFrames((side, side)), picture, values={"digits": digits})


@form("spare", "parity", lambda dice: dice.distinct(4, 1, 9))
def spare(*digits: int) -> Posed:
    require_digits(digits, 4, 4)
    answers = [digit for digit in digits if zero_sum(without(digits, [digit]))]
    require(len(answers) == 1)
    slips = [slip for n in digits for slip in mistakes.odd_total(n, without(digits, [n]))]
    frame = TenFrames(digits)
    return Posed("□", answers[0], frame, Towers(digits), slips, values={"digits": digits})
