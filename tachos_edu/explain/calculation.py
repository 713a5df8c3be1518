"""Working a sum out as a teacher would: brackets, then products, then + and −."""

from itertools import accumulate, combinations

import tachos_edu.explain.claims as claims
from tachos_edu.core.pictures import Picture, TensAndOnes
from tachos_edu.core.step import Step
from tachos_edu.explain.limits import drawable
from tachos_edu.explain.notation import (
    Factors,
    Part,
    Terms,
    expression,
    factors,
    inside,
    leaves,
    rebuilt,
    terms,
    value_of,
)
from tachos_edu.explain.sums import frames, hops, places, worked_sum
from tachos_edu.i18n.messages import Message, Value

# Past these sizes each operation takes one step, or the working would run for pages.
DETAILED_NUMBERS = 12
DETAILED_SUM = 10**6
DETAILED_PRODUCT = 10**3


def said(kind: str, *sides: Part, picture: Picture | None = None, **values: Value) -> Step:
    """A step that says that its sides are equal."""
    claim = claims.equal(*map(expression, sides))
    last = sides[-1]
    lit = () if not isinstance(last, int) else (-2, -1) if last < 0 else (-1,)
    return Step(Message(f"expression.step.{kind}", **values), claim, lit, picture=picture)


def added(*parts: Part) -> Part:
    return terms(*((1, part) for part in parts))


def signed(*numbers: int) -> Part:
    """A sum in which a negative number is taken away."""
    return terms(*((-1, -n) if n < 0 else (1, n) for n in numbers))


def work_out(part: Part) -> list[Step]:
    """Steps that end with `part` and its value. A single number needs no steps."""
    steps = _steps(part, detailed=len(list(leaves(part))) <= DETAILED_NUMBERS)
    if isinstance(part, int):
        return steps
    total = value_of(part)
    closing = said("result", part, total, total=total)
    asked = closing.formula[: closing.formula.index("=") + 1]
    return steps if steps and steps[-1].formula[: len(asked)] == asked else [*steps, closing]


def _steps(part: Part, detailed: bool) -> list[Step]:
    if isinstance(part, int | str):
        return []
    steps: list[Step] = []
    for kind, sort in (("brackets", Terms), ("products", Factors)):
        if first := [inner for inner in inside(part) if isinstance(inner, sort)]:
            steps += [step for inner in first for step in _steps(inner, detailed)]
            after = rebuilt(part, [value_of(p) if p in first else p for p in inside(part)])
            steps.append(said(kind, part, after))
            assert isinstance(after, Terms | Factors)
            part = after
    if isinstance(part, Terms):
        return steps + _in_a_row(part, detailed)
    running, *others = map(value_of, part.parts)
    for number in others:
        steps += _multiply(running, number, detailed)
        running *= number
    return steps


def _in_a_row(row: Terms, detailed: bool) -> list[Step]:
    """Numbers with + and − between them."""
    pairs = [(sign, value_of(term)) for sign, term in row.signed]
    tidy = [(-sign, -n) if n < 0 else (sign, n) for sign, n in pairs]
    steps = []
    if any(n < 0 for _, n in pairs[1:]) or (pairs[0][0] < 0 and pairs[0][1] < 0):
        steps.append(said("signs", row, terms(*tidy)))
    totals = list(accumulate(sign * n for sign, n in tidy))
    if min(totals) < 0 <= totals[-1]:
        before, tidy = tidy, sorted(tidy, key=lambda pair: -pair[0])
        steps.append(said("additions_first", terms(*before), terms(*tidy)))
    while detailed and len(tidy) > 2 and (friends := _friends(tidy)):
        a, b = (tidy[place][1] for place in friends)
        rest = [pair for place, pair in enumerate(tidy) if place not in friends]
        sides = terms(*tidy), terms((1, added(a, b)), *rest), terms((1, a + b), *rest)
        steps.append(said("friends", *sides, picture=frames(a, b), a=a, b=b, total=a + b))
        tidy = [(1, a + b), *rest]
    running = tidy[0][0] * tidy[0][1]
    for sign, number in tidy[1:]:
        steps += (_add if sign > 0 else _take)(running, number, detailed)
        running += sign * number
    return steps


def _friends(row: list[tuple[int, int]]) -> tuple[int, int] | None:
    """The places of two numbers that are added and make whole tens."""
    loose = [place for place, (sign, n) in enumerate(row) if sign > 0 and n % 10]
    return next(
        (p for p in combinations(loose, 2) if (row[p[0]][1] + row[p[1]][1]) % 10 == 0), None
    )


def _add(a: int, b: int, detailed: bool) -> list[Step]:
    asked, total = added(a, b), a + b
    if not b or not a:
        return [said("add_zero", asked, total)]
    if a > 0 and detailed and min(a, b) < 10:
        return worked_sum((a, b))
    if a < 0 or not detailed or max(a, b) >= DETAILED_SUM or len(places(a) + places(b)) < 3:
        return [said("add", asked, total, picture=hops(a, b), a=a, b=b, total=total)]
    pieces = places(a) + places(b)
    lengths = sorted({len(str(piece)) for piece in pieces}, reverse=True)
    columns = [[piece for piece in pieces if len(str(piece)) == length] for length in lengths]
    grouped, sums = added(*(added(*column) for column in columns)), list(map(sum, columns))
    small = "tens_and_ones" if drawable(a, b) else "places"
    carries = any(len(str(s)) > length for s, length in zip(sums, lengths, strict=True))
    blocks = TensAndOnes(total) if drawable(total) else None
    return [
        said(f"split_{small}", asked, added(*pieces), picture=frames(a, b)),
        said(f"group_{small}", grouped, added(*sums)),
        said(
            "carry" if carries else "join", asked, added(*sums), total, picture=blocks, total=total
        ),
    ]


def _take(a: int, b: int, detailed: bool) -> list[Step]:
    asked, total = terms((1, a), (-1, b)), a - b
    if not b:
        return [said("take_zero", asked, total)]
    if 0 <= a < b:
        gap = _take(b, a, detailed) if a and detailed else []
        return [*gap, said("below_zero", asked, total, picture=hops(a, -b), a=a, b=b, gap=-total)]
    if detailed and b < a < DETAILED_SUM:
        ones, pieces = a % 10, places(b)
        if 0 < ones < b < 10:
            rest, ten = b - ones, a - ones
            return [
                said("split_to_ten", b, added(ones, rest), a=a, b=b, ones=ones, rest=rest, ten=ten),
                said(
                    "back_through_ten",
                    *(asked, signed(a, -ones, -rest), signed(ten, -rest), total),
                    picture=frames(ten, ones, struck=b),
                    ones=ones,
                    ten=ten,
                    rest=rest,
                    total=total,
                ),
            ]
        if len(pieces) > 1:
            back = [-piece for piece in pieces]
            steps = [said("take_in_parts", asked, signed(a, *back), picture=hops(a, *back), b=b)]
            for start, piece in zip(accumulate(back, initial=a), pieces, strict=False):
                steps += _take(start, piece, detailed)
            return steps
    picture = frames(a, struck=b) if a > 0 and b <= 10 else hops(a, -b)
    return [said("take", asked, total, picture=picture, a=a, b=b, total=total)]


def _multiply(a: int, b: int, detailed: bool) -> list[Step]:
    asked, total = factors(a, b), a * b
    if not total or 1 in (a, b):
        return [said("times_one" if total else "times_zero", asked, total)]
    if min(a, b) < 0:
        kind = "times_negative" if total < 0 else "times_negatives"
        return [*_multiply(abs(a), abs(b), detailed), said(kind, asked, total)]
    few, each = sorted((a, b))
    if detailed and few <= 5 and each <= 10:
        row, picture = added(*[each] * few), frames(*[each] * few)
        return [said("repeated_addition", asked, row, total, picture=picture, few=few, each=each)]
    has_parts = len(places(a) + places(b)) > 2 and not {a, b} & {10, 100}
    if detailed and each < DETAILED_PRODUCT and has_parts:
        split_b = len(places(b)) > 1
        pairs = [(a, p) for p in places(b)] if split_b else [(p, b) for p in places(a)]
        spread = added(*(factors(*pair) for pair in pairs))
        partial = added(*(x * y for x, y in pairs))
        return [
            said("distribute", asked, spread, number=b if split_b else a),
            *(step for x, y in pairs for step in _multiply(x, y, detailed)),
            said("join", asked, partial, total, total=total),
        ]
    return [said("multiply", asked, total, a=a, b=b, total=total)]
