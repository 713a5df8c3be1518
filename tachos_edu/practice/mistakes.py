"""The mistakes that an answer gives away, each with its own reply and picture."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.core.arithmetic import digit_root, digits_of
from tachos_edu.core.pictures import Balance, Hops, Pairs, Picture, TenFrames, TensAndOnes, Towers
from tachos_edu.i18n.messages import Message, Sum, Value

MISTAKES = (
    "off_by_one",
    "dropped_addend",
    "equals_as_next",
    "subtracted_both",
    "swapped_digits",
    "ten_included",
    "stopped_early",
    "bigger_total",
    "odd_total",
)


def mistake_name(mistake: str) -> Message:
    """A short name, for a teacher."""
    return Message(f"practice.mistake.{mistake}")


@dataclass(frozen=True)
class Slip:
    """A wrong answer that a known mistake leads to."""

    answer: str
    mistake: str
    reply: Message
    picture: Picture


def _slip(answer: int | str, mistake: str, picture: Picture, /, **values: Value) -> Slip:
    return Slip(str(answer), mistake, Message(f"practice.reply.{mistake}", **values), picture)


def off_by_one(answer: int, start: int, hops: int) -> list[Slip]:
    """Counting `hops` on from `start`, with the first or the last counted wrongly."""
    if hops < 1:
        return []
    picture = Hops(start, (1,) * hops)
    return [
        _slip(answer + by, "off_by_one", picture, start=start, next=start + 1) for by in (-1, 1)
    ]


def dropped_addend(terms: Sequence[int], goal: int | None = None) -> list[Slip]:
    """One of three or four addends left out: of the sum, or of what is missing to `goal`."""
    slips = []
    for place in reversed(range(len(terms))):
        rest = (*terms[:place], *terms[place + 1 :])
        answer = sum(rest) if goal is None else goal - sum(rest)
        picture = TenFrames((*rest, terms[place]))
        slips.append(_slip(answer, "dropped_addend", picture, number=terms[place]))
    return slips if len(terms) + (goal is not None) > 2 else []


def equals_as_next(left: tuple[int, ...], right: tuple[int, ...]) -> list[Slip]:
    """The left side's total written in the box on the right."""
    total = sum(left)
    picture = Balance(left, (total, *right))
    other = Sum((total, *right))
    values: dict[str, Value] = {"total": total, "other": other, "too_much": total + sum(right)}
    return [_slip(total, "equals_as_next", picture, **values)]


def subtracted_both(first: int, taken: int, added: int) -> list[Slip]:
    picture = Hops(first, (-taken, added))
    return [_slip(first - taken - added, "subtracted_both", picture, taken=taken, added=added)]


def swapped_digits(number: int) -> list[Slip]:
    tens, ones = divmod(number, 10)
    if not 0 < tens < 10 or ones == 0:
        return []
    written = 10 * ones + tens
    return [_slip(written, "swapped_digits", TensAndOnes(number), written=written, count=tens)]


def ten_included(answer: int | str, terms: tuple[int, ...]) -> list[Slip]:
    if sum(terms) != 10:
        return []
    return [_slip(answer, "ten_included", TenFrames(terms, missing=1), sum=Sum(terms))]


def stopped_early(total: int, *, also_total: bool = False) -> list[Slip]:
    """Each two-digit number on the way from `total` to its digit root."""
    on_the_way = [total] * also_total + [sum(digits_of(total))]
    return [
        _slip(n, "stopped_early", TenFrames(digits_of(n)), number=n, sum=Sum(digits_of(n)))
        for n in on_the_way
        if n > 9
    ]


def bigger_total(answer: int | str, bigger: int, smaller: int) -> list[Slip]:
    if bigger <= smaller:
        return []
    low, high = digit_root(bigger), digit_root(smaller)
    values = {"bigger": bigger, "smaller": smaller, "low": low, "high": high}
    return [_slip(answer, "bigger_total", Towers((low, high)), **values)]


def odd_total(answer: int | str, digits: tuple[int, ...]) -> list[Slip]:
    total = sum(digits)
    if total % 2 == 0:
        return []
    return [_slip(answer, "odd_total", Pairs(total), sum=Sum(digits), total=total)]
