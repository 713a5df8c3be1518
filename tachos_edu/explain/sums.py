"""Adding: friends of 10 first, and making ten to pass ten."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations

from sympy.utilities.iterables import partitions

import tachos_edu.explain.claims as claims
from tachos_edu.core.arithmetic import digits_of, without
from tachos_edu.core.pictures import Hops, TenFrames
from tachos_edu.core.step import Step
from tachos_edu.explain.limits import LARGEST, drawable, whole
from tachos_edu.i18n.messages import Message

Numbers = tuple[int, ...]


def ways_to_make(total: int, addends: int) -> tuple[Numbers, ...]:
    """Every way in which up to twelve digits, 0 to 9, add up to `total`, order ignored.

    >>> from tachos_edu.explain import ways_to_make
    >>> ways_to_make(16, 2)
    ((7, 9), (8, 8))
    """
    total, addends = whole(total, "total"), whole(addends, "addends", 1, 12)
    if total > 9 * addends:
        return ()
    ways = (
        sorted(part for part, copies in way.items() for _ in range(copies))
        for way in partitions(total, m=addends, k=9)
    )
    return tuple(sorted((0,) * (addends - len(way)) + tuple(way) for way in ways))


def frames(*groups: int, missing: int = 0, struck: int = 0) -> TenFrames | None:
    """Ten-frames, unless there are too many counters to see."""
    return TenFrames(groups, missing, struck) if sum(groups) + missing <= LARGEST + 1 else None


def hops(start: int, *moves: int) -> Hops | None:
    """A number line, unless it would be too long to read."""
    return Hops(start, moves) if drawable(*accumulate(moves, initial=start)) else None


def places(number: int) -> list[int]:
    """What each digit but 0 is worth: 305 has 300 and 5."""
    digits = digits_of(number)
    return [digit * 10 ** (len(digits) - n) for n, digit in enumerate(digits, 1) if digit]


def sum_steps(addends: Sequence[int], room: int) -> list[Step]:
    """The fullest working of a sum that takes no more than `room` steps."""
    for detail in (2, 1):
        if len(steps := worked_sum(tuple(addends), detail)) <= room:
            return steps
    return [total_step(addends)]


def total_step(addends: Sequence[int], why: Message | None = None) -> Step:
    """A whole sum in one step."""
    why = why or Message("explain.sum.together", numbers=tuple(addends), total=sum(addends))
    return Step(why, claims.makes(addends), (-1,), picture=frames(*addends))


def _joins(addends: Numbers) -> Iterator[Numbers]:
    """The numbers to put together, in turn: those that make 10, then the greatest first."""
    left, tens = tuple(n for n in addends if n), []
    for size in (2, 3):
        while len(left) > size and (friends := _making_ten(left, size)):
            yield friends
            left = without(left, friends)
            tens.append(10)
    in_turn = sorted(left, reverse=True) if len(addends) > 2 else list(left)
    running, *rest = tens + in_turn
    if tens and _making_ten(left, len(left)):
        yield left
        rest = [*tens[1:], 10]
    for number in rest:
        yield running, number
        running += number


def _making_ten(numbers: Numbers, size: int) -> Numbers:
    return next((g for g in combinations(numbers, size) if size > 1 and sum(g) == 10), ())


def worked_sum(addends: Numbers, detail: int = 3) -> list[Step]:
    """The working of a sum. `detail` is the number of steps that passing a ten takes."""
    if sum(map(bool, addends)) < 2:
        return [total_step(addends, Message("explain.sum.zero"))]
    steps = []
    *early, last = _joins(addends)
    for join in early:
        steps += _nested(join, _join(join, (), detail))
    # The last step closes the sum as it was asked.
    closing = _join(last, addends, detail)
    return steps + (_nested(last, closing) if early else closing)


def _nested(join: Numbers, steps: list[Step]) -> list[Step]:
    if len(steps) < 3:
        return steps
    why = Message("explain.sum.next", numbers=join)
    return [Step(why, claims.equal(join, (None,)), (-1,), tuple(steps), frames(*join))]


def _join(join: Numbers, asked: Numbers, detail: int) -> list[Step]:
    total, big, small = sum(join), max(join), min(join)
    if len(join) == 2 and big % 10 + small % 10 > 10:
        return _passing_ten(big, small, asked or join, detail)
    if total == 10:
        key = "friends" if len(join) == 2 else "ten"
    elif total % 10 == 0 and big % 10:
        key = "fills"
    else:
        key = "double" if big == small else "more" if big >= 10 else "together"
    why = Message(f"explain.sum.{key}", numbers=join, big=big, small=small, total=total)
    sides = (asked, join) if len(asked) > len(join) else (asked or join,)
    kind = "make_ten" if key in ("friends", "ten", "fills") else "add"
    return [Step(why, claims.equal(*sides, total), (-1,), picture=frames(*join), kind=kind)]


def _passing_ten(big: int, small: int, asked: Numbers, detail: int) -> list[Step]:
    gap = claims.missing_number(claims.missing((big,), ten := big // 10 * 10 + 10))
    rest, total = small - gap, big + small

    def say(key: str, count: int) -> Message:
        values = {"big": big, "small": small, "gap": gap, "ten": ten, "rest": rest}
        return Message(f"explain.sum.{key}", count=count, total=total, **values)

    closing = claims.equal(asked, (ten, rest), total)
    key = {1: "through_ten", 2: "rest", 3: "past_ten"}[detail]
    last = Step(say(key, rest), closing, (-1,), picture=frames(big, small), kind="add")
    if detail == 1:
        return [last]
    fill = Step(
        say("gap", gap),
        claims.makes((big, gap)),
        (2,),
        picture=frames(big, missing=gap),
        kind="make_ten",
    )
    if detail == 2:
        return [fill, last]
    parts = claims.equal(small, (gap, rest))
    return [fill, Step(say("split", gap), parts, (2, 4), picture=frames(big, gap, rest)), last]
