"""The worked example of each form, by the form's id. Importing this loads SymPy.

An example has two steps or more and ends with the answer, so that it can fade from the end.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from tachos_edu import explain
from tachos_edu.core.arithmetic import digit_root, friends_first, without
from tachos_edu.core.pictures import Hops, Picture, TenFrames, Towers
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.equations import balancing_steps
from tachos_edu.i18n.messages import Message, Sum, Value

Steps = Iterable[Step]


@lru_cache(maxsize=64)
def steps_for(
    form: str,
    numbers: tuple[int, ...],
    answer: str,
    solution: Message,
    look: tuple[Message, Picture],
) -> tuple[Step, ...]:
    """`look`, a caption and its picture, goes before an example that would have only one step."""
    work, concluded = _WORK[form]
    # These two show why a number is the one to choose, so they start from it.
    chosen = [int(answer)] if work in (_spare, _best_take) else []
    steps = tuple(work(*chosen, *numbers))
    if len(steps) == 1 and concluded:
        return Step(look[0], picture=look[1]), *steps
    return steps if concluded else (*steps, _say("answer", answer=solution))


def _say(
    key: str, claim: claims.Claim = None, picture: Picture | None = None, /, **values: Value
) -> Step:
    return Step(Message(f"practice.step.{key}", **values), claim, picture=picture)


def _total(terms: Sequence[int]) -> Steps:
    if len(terms) > 1:
        yield _say("total", claims.makes(terms), TenFrames(tuple(terms)), total=sum(terms))


def _score(total: int) -> Step:
    claim = claims.reduces(total) if total > 9 else None
    return _say("score", claim, total=total, score=digit_root(total))


def _friend(have: int) -> Steps:
    return explain.explain_missing((have,), 10)


def _friend_first(have: int) -> Steps:
    first, *middle, last = _friend(have)
    yield replace(first, claim=claims.equal((None, have), 10), highlight=(0,))
    yield from middle
    yield replace(last, claim=claims.equal((10 - have, have), 10), highlight=(0,))


def _ten_less(taken: int) -> Steps:
    left = 10 - taken
    yield _say("friend", claims.missing((taken,), 10), TenFrames((taken,), left), number=taken)
    frame = TenFrames((10,), struck=taken)
    yield _say("left", claims.makes(Sum((10,), (taken,))), frame, count=left)


def _against(terms: Sequence[int], number: int) -> Steps:
    yield from _total(terms)
    yield explain.explain_compare(sum(terms), number)[0]


def _split(a: int, b: int) -> Steps:
    fill, rest = 10 - a, a + b - 10
    yield _say("fill", claims.makes((a, fill)), TenFrames((a,), fill), number=a, fill=fill)
    yield _say("split", claims.missing((fill,), b), TenFrames((a, b)), number=b, fill=fill)
    yield _say("left", claims.equal((a, b), (a, fill, rest), (10, rest)), count=rest)


def _ten_inside(*terms: int) -> Steps:
    a, b, *rest = friends_first(terms)
    yield _say("friends", claims.makes((a, b)), TenFrames((a, b, *rest)), a=a, b=b)
    yield _say("left", claims.equal(terms, (10, sum(rest))), count=sum(rest))


def _reach(a: int, b: int, *centre: int) -> Steps:
    yield from _total((a, b))
    too_big = min(number for number in centre if number > a + b)
    yield _say("too_big", claims.greater(too_big, a + b), Towers((too_big, a + b)), number=too_big)
    best = max(number for number in centre if number <= a + b)
    yield _say("in_reach", claims.at_most(best, a + b), Towers((best, a + b)), number=best)


def _least(*have: int) -> Steps:
    yield _say("eleven", claims.greater(11, 10), TenFrames((10, 1)))
    yield from explain.explain_missing(have, 11)[1:]


def _greater(mine: int) -> Steps:
    yield _say("not_itself", number=mine)
    if above := tuple(range(mine + 1, 10)):
        yield _say("above", None, Hops(mine, (1,) * len(above)), numbers=above, count=len(above))


def _cast(*sheet: int) -> Steps:
    left, groups = sheet, [(9,)] * sheet.count(9) + [(n, 9 - n) for n in range(1, 5)]
    for group in groups:
        # The last nine stays: a score is never 0.
        if all(number in left for number in group) and sum(left) > 9:
            left = without(left, group)
            yield _say("cast", claims.makes(group) if group[1:] else None, numbers=Sum(group))
    yield from _total(left)
    if sum(left) > 9:
        yield _score(sum(left))


def _leftover(number: int) -> Steps:
    for have in range(number, 9, -9):
        yield _say("nine_off", claims.makes((have, -9)), Hops(have, (-9,)), count=have - 9)


def _to_score(total: int, goal: int = 9) -> Steps:
    yield _score(total)
    yield from explain.explain_missing((digit_root(total),), goal)[1:]


def _close(a: int, b: int, taken: int) -> Steps:
    yield from explain.explain_signed((a, b, -taken))[:2]
    left = a + b - taken
    yield _say("all_off", claims.makes((a, b, -taken, -left)), Hops(left, (-left,)), number=left)


def _spare(spare: int, *digits: int) -> Steps:
    yield from _total(digits)
    yield _say("spare_odd" if sum(digits) % 2 else "spare_even", total=sum(digits))
    yield explain.explain_zero(without(digits, [spare]))[-1]


def _best_take(best: int, kept: int, *centre: int) -> Steps:
    for number in (max(centre), best):
        total = kept + number
        yield _say("try", claims.makes((kept, number)), number=number, score=digit_root(total))


def _beat(kept: int, rival: int) -> Steps:
    yield _say("beat", claims.greater(rival + 1, rival), rival=rival, score=rival + 1)
    yield from _to_score(kept, rival + 1)


# Each form's steps, and whether the last of them states the answer.
_WORK: dict[str, tuple[Callable[..., Steps], bool]] = {
    "friend": (_friend, True),
    "friend_first": (_friend_first, True),
    "ten_less": (_ten_less, True),
    "are_friends": (lambda *terms: _against(terms, 10), False),
    "add": (explain.explain_sum, True),
    "ten_and": (lambda a, b: _split(max(a, b), min(a, b)), True),
    "split": (_split, True),
    "total": (explain.explain_sum, True),
    "ten_inside": (_ten_inside, True),
    "line": (explain.explain_sum, False),
    "tile": (lambda goal, *have: explain.explain_missing(have, goal), True),
    "equal": (lambda a, b, c: explain.explain_equality((a, b), (c,)), True),
    "backwards": (lambda have, goal: balancing_steps((goal,), (have,), place=1), True),
    "sign": (lambda *numbers: _against(numbers[:-1], numbers[-1]), True),
    "reach": (_reach, True),
    "past_ten": (lambda *terms: _against(terms, 10), False),
    "least": (_least, True),
    "greater": (_greater, False),
    "place": (explain.explain_place_value, True),
    "ones": (explain.explain_place_value, True),
    "root": (explain.explain_digit_root, True),
    "winner": (lambda *totals: map(_score, totals), False),
    "leftover": (_leftover, False),
    "cast": (_cast, False),
    "to_nine": (_to_score, True),
    "signed": (lambda first, taken, added: explain.explain_signed((first, -taken, added)), True),
    "take": (lambda added, *all_: explain.explain_signed(Sum(all_[:added], all_[added:])), True),
    "close": (_close, True),
    "signs": (lambda *digits: explain.explain_zero(digits)[:3], False),
    "odd_or_even": (explain.explain_parity, True),
    "pairs": (lambda number: explain.explain_parity(number)[:1], True),
    "can_zero": (lambda *digits: explain.explain_zero(digits), True),
    "half": (lambda *digits: explain.explain_zero(digits)[:2], True),
    "spare": (_spare, False),
    "best_take": (_best_take, False),
    "beat": (_beat, True),
    "block": (_to_score, True),
}
