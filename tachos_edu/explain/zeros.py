"""Plus and minus together: signed sums, making zero, odd and even."""

from collections.abc import Sequence
from itertools import combinations

import tachos_edu.explain.claims as claims
from tachos_edu.core.arithmetic import without, zero_sum
from tachos_edu.core.pictures import Balance, Hops, Pairs
from tachos_edu.core.step import Step
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.limits import LONGEST, MOST_NUMBERS, drawable, several, whole
from tachos_edu.explain.sums import hops, total_step
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message, Sum

# Every way to split the digits in two is tried.
MOST_TO_SPLIT = 10


def explain_signed(terms: Sequence[int] | Sum, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Work out 5 − 2 + 1, given as `(5, -2, 1)`, from left to right.

    >>> from tachos_edu.explain import explain_signed
    >>> [step.claim for step in explain_signed([5, -2, 1])]
    [5 − 2 = 3, 3 + 1 = 4, 5 − 2 + 1 = 4]
    """
    if isinstance(terms, Sum):
        added = several(terms.terms, "terms", 1, MOST_NUMBERS)
        taken = several(terms.minus, "terms", 0, MOST_NUMBERS)
        terms, signs = Sum(added, taken), [False] * len(added) + [True] * len(taken)
        numbers = several((*added, *(-n for n in taken)), "terms", 2, MOST_NUMBERS, -LONGEST)
    else:
        terms = numbers = several(terms, "terms", 2, MOST_NUMBERS, -LONGEST)
        signs = [number < 0 for number in numbers]
    running, steps = numbers[0], []
    for number, minus in zip(numbers[1:], signs[1:], strict=True):
        after = running + number
        key = "take" if minus else "add"
        why = Message(f"explain.signed.{key}", start=running, number=abs(number), total=after)
        term = claims.minus(-number) if minus else number
        claim = claims.makes(claims.plus(running, term))
        steps.append(Step(why, claim, _result(after), picture=hops(running, number)))
        running = after
    if len(steps) > 1:
        why = Message("explain.signed.whole", total=running)
        steps.append(Step(why, claims.makes(terms), _result(running), picture=hops(*numbers)))
    return Explanation(steps, lang)


def _result(number: int) -> tuple[int, ...]:
    """The places of a formula's last number, with its minus sign."""
    return (-2, -1) if number < 0 else (-1,)


def hops_of(signed: Sum) -> Hops | None:
    return hops(*signed.terms, *(-number for number in signed.minus))


def zero_step(zero: Sum, why: Message | None = None) -> Step:
    why = why or Message("explain.zero.made", total=sum(zero.terms))
    return Step(why, claims.equal(zero, 0), (-1,), picture=hops_of(zero))


def balance_step(signed: Sum) -> Step:
    """What is added, weighed against what is taken away."""
    added, taken = sum(signed.terms), sum(signed.minus)
    key = "level" if added == taken else "tilted"
    why = Message(f"explain.zero.{key}", added=added, taken=taken)
    claim = claims.compared(signed.terms, signed.minus or 0)
    return Step(why, claim, (2 * len(signed.terms) - 1,), (), _balance(signed.terms, signed.minus))


def _balance(left: tuple[int, ...], right: tuple[int, ...]) -> Balance | None:
    return Balance(left, right) if drawable(*left, *right) else None


def explain_zero(digits: Sequence[int], *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Find signs that bring all of two to ten numbers to 0, or say why there are none.

    >>> from tachos_edu.explain import explain_zero
    >>> explain_zero([1, 2, 3])[-1].claim
    1 + 2 − 3 = 0
    """
    digits = several(digits, "digits", 2, MOST_TO_SPLIT)
    words = "explain.zero" if max(digits) <= 9 else "expression.large"
    total = sum(digits)
    steps = [total_step(digits, Message(f"{words}.total", total=total)), parity_step(total)]
    if zero := zero_sum(digits):
        steps += [balance_step(zero), zero_step(zero)]
    elif total % 2:
        steps.append(_closest_split(digits, Message("explain.zero.odd")))
    else:
        steps.append(_closest_split(digits, Message(f"{words}.no_split", half=total // 2)))
    return Explanation(steps, lang)


def _closest_split(digits: tuple[int, ...], why: Message) -> Step:
    groups = (group for size in range(1, len(digits)) for group in combinations(digits, size))
    left = min(groups, key=lambda group: abs(sum(digits) - 2 * sum(group)))
    right = without(digits, left)
    return Step(why, claims.different(left, right), (2 * len(left) - 1,), (), _balance(left, right))


def explain_parity(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Say whether a number is odd or even.

    >>> from tachos_edu.explain import explain_parity
    >>> explain_parity(7)[-1].claim
    7 = 3 + 3 + 1
    """
    number = whole(number)
    pairs, alone = divmod(number, 2)
    why = Message(f"explain.parity.{'one_alone' if alone else 'none_alone'}", count=pairs)
    twos = claims.times(pairs, 2)
    claim = claims.equal(number, claims.plus(twos, 1) if alone else twos)
    return Explanation([Step(why, claim, picture=_pairs(number)), parity_step(number)], lang)


def _pairs(number: int) -> Pairs | None:
    return Pairs(number) if drawable(number) else None


def parity_step(number: int) -> Step:
    half, odd = divmod(number, 2)
    why = Message(f"explain.parity.{'odd' if odd else 'even'}", number=number, half=half)
    claim = claims.equal(number, (half, half, 1) if odd else (half, half))
    return Step(why, claim, (-1,) if odd else (2, 4), picture=_pairs(number))
