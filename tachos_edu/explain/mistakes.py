"""Known mistakes, recognised from the two sides of a false "="."""

from collections.abc import Iterator
from itertools import zip_longest

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.explain.notation import Factors, Part, Terms, inside, terms, value_of


def mistake_in(left: Part, right: Part) -> str | None:
    """The likeliest name for taking two sides of different worth as equal."""
    if isinstance(left, int) and isinstance(right, Terms):
        if left > 9 and right.signed == tuple((1, digit) for digit in digits_of(left)):
            return "digit_sum"
        if value_of(inside(right)[0]) != left:
            left, right = right, left
    if _carries_on(right, value_of(left)):
        return "running_equals"
    written = value_of(right)
    return next((name for name, result in _slips(left) if result == written), None)


def _carries_on(side: Part, total: int) -> bool:
    """Whether `side` starts with `total`, and goes on calculating from it."""
    while parts := inside(side):
        if isinstance(side, Terms) and side.signed[0][0] < 0:
            return -value_of(parts[0]) == total
        side = parts[0]
        if value_of(side) == total:
            return True
    return False


def _slips(side: Part) -> Iterator[tuple[str, int]]:
    """What each known mistake would make of `side`."""
    total = value_of(side)
    row = [sign * value_of(term) for sign, term in side.signed] if isinstance(side, Terms) else []
    for place in range(1, len(row) - 1):
        if row[place] < 0:
            yield "minus_takes_all", sum(row[: place + 1]) - sum(row[place + 1 :])
    flat = _without_brackets(side)
    yield "brackets_ignored", _calculated(flat, left_to_right=False)
    if not any(isinstance(inner, Terms) for inner in inside(side)):
        yield "left_to_right", _calculated(flat, left_to_right=True)
    if len(row) > 2 and row[-1] > 0:
        yield "dropped_addend", total - row[-1]
    if 10 < total < 100 and total % 10:
        yield "swapped_digits", int(str(total)[::-1])
    if inside(side):
        yield from (("off_by_one", total + step) for step in (-1, 1))
    if len(row) > 2:
        yield from (("dropped_addend", total - number) for number in row if number > 0)
    if len(row) == 2 and row[0] >= 0:
        yield from _in_columns(*row)
        yield "wrong_operation", row[0] - row[1]
    if isinstance(side, Factors):
        yield "wrong_operation", value_of(terms(*((1, part) for part in side.parts)))


def _in_columns(a: int, b: int) -> Iterator[tuple[str, int]]:
    columns = list(zip_longest(digits_of(a)[::-1], digits_of(abs(b))[::-1], fillvalue=0))
    if b < 0:
        yield "smaller_from_larger", sum(abs(x - y) * 10**n for n, (x, y) in enumerate(columns))
    elif len(columns) > 1:
        *lower, (x, y) = columns
        kept = sum((p + q) % 10 * 10**n for n, (p, q) in enumerate(lower))
        yield "lost_carry", kept + (x + y) * 10 ** len(lower)


def _without_brackets(part: Part, before: str = "+") -> list[tuple[str, int]]:
    """Each number, with the sign that is written before it."""
    if isinstance(part, int | str):
        return [(before, value_of(part))]
    if isinstance(part, Factors):
        signs = ["*"] * len(part.parts)
    else:
        signs = ["+" if sign > 0 else "-" for sign, _ in part.signed]
    flat = [
        pair
        for sign, inner in zip([before, *signs[1:]], inside(part), strict=True)
        for pair in _without_brackets(inner, sign)
    ]
    return [(before, -flat[0][1]), *flat[1:]] if signs[0] == "-" else flat


def _calculated(flat: list[tuple[str, int]], *, left_to_right: bool) -> int:
    row: list[int] = []
    for sign, number in flat:
        if sign != "*":
            row.append(number if sign == "+" else -number)
        elif left_to_right:
            row = [sum(row) * number]
        else:
            row[-1] *= number
    return sum(row)
