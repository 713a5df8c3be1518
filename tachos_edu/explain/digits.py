"""Tens and ones, digit roots, and why they are remainders by 9."""

from sympy import factor, symbols

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.pictures import Hops, TensAndOnes
from tachos_edu.explain import claims
from tachos_edu.explain.claims import minus, plus, times
from tachos_edu.explain.limits import LARGEST, whole
from tachos_edu.explain.step import Explanation, Step
from tachos_edu.explain.sums import frames
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message


def explain_place_value(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Split a number from 0 to 99 into tens and ones."""
    tens, ones = divmod(whole(number), 10)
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


def place_step(number: int) -> Step:
    tens, ones = divmod(number, 10)
    why = Message(
        "explain.place.both",
        number=number,
        tens=Message("maths.tens", count=tens),
        ones=Message("maths.ones", count=ones),
    )
    return Step(why, claims.equal(number, (10 * tens, ones)), (2, 4), picture=TensAndOnes(number))


def explain_digit_root(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Add the digits of a number, up to 9999, until one is left."""
    if whole(number, high=9999) < 10:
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
        key = "again" if steps else "add"
        why = Message(f"explain.root.{key}", number=number, total=sum(digits))
        steps.append(Step(why, claims.reduces(number), (-1,), picture=frames(*digits)))
        number = sum(digits)
    return steps


def explain_nines(number: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Why the digit root of a number from 10 to 99 is what is left after taking away nines."""
    tens, ones = divmod(whole(number, low=10), 10)
    a, b = symbols("a b")
    lost = plus(times(10, a), b, minus(plus(a, b)))
    first, *again = reduce(number)
    drop = claims.equal((number, -tens - ones), times(9, tens))
    nines, left = divmod(number, 9)
    key = "remainder"
    if not left:
        # Adding digits never reaches 0, so the last nine stays.
        key, nines, left = "multiple", nines - 1, 9
    ending = Message(f"explain.nines.{key}", number=number, count=nines, left=left)
    steps = [
        first,
        Step(
            Message("explain.nines.drop", count=tens),
            drop,
            (-3, -2, -1),
            picture=Hops(number, (-9,) * tens),
        ),
        Step(
            Message("explain.nines.always"), claims.equal(lost, factor(lost.doit())), (-3, -2, -1)
        ),
        *again,
        Step(
            ending,
            claims.equal(number, plus(times(9, nines), left)),
            (-1,),
            picture=Hops(number, (-9,) * nines),
        ),
    ]
    return Explanation(steps, lang)
