"""Tens and ones, digit roots, and why they are remainders by 9."""

from sympy import factor, symbols

import tachos_edu.explain.claims as claims
from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.pictures import TensAndOnes
from tachos_edu.core.step import Step
from tachos_edu.explain.claims import minus, plus, times
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.limits import LARGEST, whole
from tachos_edu.explain.sums import frames, hops, places
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message


def explain_place_value(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Split a number of up to 200 digits into what each digit is worth.

    >>> from tachos_edu.explain import explain_place_value
    >>> explain_place_value(345)[-1].claim
    345 = 300 + 40 + 5
    """
    number = whole(number, high=10**200 - 1)
    if number > LARGEST:
        return Explanation(_many_places(number), lang)
    tens, ones = divmod(number, 10)
    if not tens:
        return Explanation([_one_digit(number)], lang)
    in_tens = Message("explain.place.tens", count=tens, worth=10 * tens)
    rods = claims.makes((10,) * tens) if 1 < tens < 5 else claims.makes(times(tens, 10))
    steps = [
        Step(in_tens, rods, (-1,), picture=TensAndOnes(10 * tens)),
        Step(
            Message("explain.place.ones", count=ones), picture=TensAndOnes(ones) if ones else None
        ),
        place_step(number),
    ]
    return Explanation(steps, lang)


def _many_places(number: int) -> list[Step]:
    steps = []
    for worth in places(number):
        digit = digits_of(worth)[0]
        why = Message("expression.large.digit", digit=digit, worth=worth)
        steps.append(Step(why, claims.makes(times(digit, worth // digit)), (0,)))
    why = Message("expression.large.places", number=number)
    return [*steps, Step(why, claims.equal(number, places(number)))]


def place_step(number: int) -> Step:
    blocks, ones = TensAndOnes(number), number % 10
    why = Message("explain.place.both", number=number, **blocks.in_words)
    return Step(why, claims.equal(number, (number - ones, ones)), (2, 4), picture=blocks)


def explain_digit_root(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Add the digits of a number until one is left.

    >>> from tachos_edu.explain import explain_digit_root
    >>> [step.claim for step in explain_digit_root(2026)]
    [2026 → 2 + 0 + 2 + 6 = 10, 10 → 1 + 0 = 1]
    """
    number = whole(number)
    if number < 10:
        return Explanation([_one_digit(number)], lang)
    return Explanation(
        [*([place_step(number)] if number <= LARGEST else []), *reduce(number)], lang
    )


def _one_digit(number: int) -> Step:
    why = Message("explain.root.already", number=number)
    return Step(why, claims.less(number, 10), (0,), picture=frames(number))


def reduce(number: int) -> list[Step]:
    """One step for each time that the digits are added."""
    steps: list[Step] = []
    while number > 9:
        digits = digits_of(number)
        again = "explain.root.again" if number <= LARGEST else "expression.large.again"
        why = Message(again if steps else "explain.root.add", number=number, total=sum(digits))
        steps.append(Step(why, claims.reduces(number), (-1,), picture=frames(*digits)))
        number = sum(digits)
    return steps


def explain_nines(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Why the digit root of a number, from 10 up, is what is left after taking away nines.

    >>> from tachos_edu.explain import explain_nines
    >>> explain_nines(2026)[-1].claim
    2026 = 9 × 225 + 1
    """
    number = whole(number, low=10)
    first, *again = reduce(number)
    nines, left = divmod(number, 9)
    key = "remainder"
    if not left:
        # Adding digits never reaches 0, so the last nine stays.
        key, nines, left = "multiple", nines - 1, 9
    ending = Step(
        Message(f"explain.nines.{key}", number=number, count=nines, left=left),
        claims.equal(number, plus(times(9, nines), left)),
        (-1,),
        picture=hops(number, *[-9] * nines) if number <= LARGEST else None,
    )
    return Explanation([first, *_nines_lost(number), *again, ending], lang)


def _nines_lost(number: int) -> list[Step]:
    """Adding the digits takes away nines: from this number, and from any."""
    total = sum(digits_of(number))
    nines = (number - total) // 9
    drop = claims.equal((number, -total), times(9, nines))
    a, b = symbols("a b")
    if number <= LARGEST:
        lost = plus(times(10, a), b, minus(plus(a, b)))
        why, picture = Message("explain.nines.drop", count=nines), hops(number, *[-9] * nines)
        always = claims.equal(lost, factor(lost.doit()))
        return [
            Step(why, drop, (-3, -2, -1), picture=picture),
            Step(Message("explain.nines.always"), always, (-3, -2, -1)),
        ]
    always = claims.equal(plus(times(100, a), minus(a)), times(99, a))
    return [
        Step(Message("expression.large.drop"), drop, (-3, -2, -1)),
        Step(Message("expression.large.always"), always),
    ]
