"""The missing number, what "=" means, and comparing."""

from collections.abc import Sequence

import tachos_edu.explain.claims as claims
from tachos_edu.core.pictures import Balance, Towers
from tachos_edu.core.step import Step
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.limits import MOST_NUMBERS, drawable, no_more_than, several, whole
from tachos_edu.explain.sums import frames, total_step
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message


def explain_missing(
    known: Sequence[int], total: int, *, lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Find the number that completes a sum.

    >>> from tachos_edu.explain import explain_missing
    >>> [step.claim for step in explain_missing([7], 10)]
    [7 + □ = 10, 10 − 7 = 3, 7 + 3 = 10]
    """
    known, total = several(known, "known", 1, MOST_NUMBERS), whole(total, "total")
    have = no_more_than(sum(known), total, "known")
    question = claims.missing(known, total)
    gap = claims.missing_number(question)
    ask = Message("explain.missing.ask", total=total)
    steps = [Step(ask, question, (-3,), picture=frames(*known, missing=gap))]
    if len(known) > 1:
        steps.append(total_step(known, Message("explain.missing.have", total=have)))
    ten = have // 10 * 10 + 10
    if have % 10 and ten < total:
        why = Message("explain.missing.by_ten", first=ten - have, ten=ten, second=total - ten)
        hops = (ten - have, total - ten)
        steps.append(Step(why, claims.makes(hops), (-1,), picture=frames(have, *hops)))
    else:
        why = Message("explain.missing.count", have=have, total=total, count=gap)
        picture = frames(have, missing=gap)
        steps.append(
            Step(why, claims.equal((total, -have), gap) if have else None, picture=picture)
        )
    found = Message("explain.missing.found", number=gap)
    whole_sum = claims.equal((*known, gap), total)
    return Explanation([*steps, Step(found, whole_sum, (-3,), picture=frames(*known, gap))], lang)


def explain_equality(
    left: Sequence[int], right_known: Sequence[int], *, lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Find the number that balances two sides: 7 + 3 = □ + 4.

    >>> from tachos_edu.explain import explain_equality
    >>> explain_equality([7, 3], [4])[-1].claim
    7 + 3 = 6 + 4
    """
    left = several(left, "left", 1, MOST_NUMBERS)
    known = several(right_known, "right_known", 1, MOST_NUMBERS)
    no_more_than(sum(known), sum(left), "right_known")
    return Explanation(balancing_steps(left, known), lang)


def balancing_steps(left: tuple[int, ...], known: tuple[int, ...], place: int = 0) -> list[Step]:
    """The box is at `place` among the `known` numbers of the right side."""

    def right_side(box: int | None) -> tuple[int | None, ...]:
        return (*known[:place], box, *known[place:])

    def scales(box: int | None) -> Balance | None:
        fits = drawable(total) and len(left) <= 4 and len(known) <= 3
        return Balance(left, right_side(box)) if fits else None

    total, have = sum(left), sum(known)
    question = claims.equal(left, right_side(None))
    gap, box = claims.missing_number(question), 2 * len(left)
    steps = [Step(Message("explain.equality.same"), question, (box - 1,), picture=scales(None))]
    if len(left) > 1:
        steps.append(total_step(left, Message("explain.equality.left", total=total)))
    right = Message("explain.equality.right", have=have, total=total, count=gap)
    filled = claims.equal(right_side(gap), total)
    steps.append(Step(right, filled, (2 * place,), picture=frames(*known, missing=gap)))
    level = Message("explain.equality.level", number=gap, total=total)
    answer = claims.equal(left, right_side(gap))
    return [*steps, Step(level, answer, (box + 2 * place,), picture=scales(gap))]


def explain_compare(a: int, b: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """Say which of two numbers is greater, and by how much.

    >>> from tachos_edu.explain import explain_compare
    >>> [step.claim for step in explain_compare(4, 7)]
    [4 < 7, 4 + 3 = 7]
    """
    a, b = whole(a, "a"), whole(b, "b")
    steps = [compare_step(a, b)]
    if a != b:
        steps.append(gap_step(min(a, b), max(a, b)))
    return Explanation(steps, lang)


def compare_step(a: int, b: int, why: Message | None = None) -> Step:
    how = "less" if a < b else "greater" if a > b else "equal"
    why = why or Message(f"explain.compare.{how}", a=a, b=b)
    return Step(
        why, claims.compared(a, b), (1,), picture=Towers((a, b)) if drawable(a, b) else None
    )


def gap_step(have: int, goal: int) -> Step:
    """How far a number is from a greater one."""
    gap = claims.missing_number(claims.missing((have,), goal))
    why = Message("explain.missing.count", have=have, total=goal, count=gap)
    return Step(why, claims.makes((have, gap)), (2,), picture=frames(have, missing=gap))
