"""Finding the one unknown of an equation, by undoing what was done to it."""

from dataclasses import replace
from functools import reduce
from operator import add, mul

from sympy import Eq, Expr, Poly, Rational, Symbol

import tachos_edu.explain.claims as claims
from tachos_edu.core.pictures import Balance, Picture
from tachos_edu.core.step import Step
from tachos_edu.explain.calculation import said, work_out
from tachos_edu.explain.limits import drawable
from tachos_edu.explain.notation import (
    Factors,
    Part,
    Terms,
    expression,
    factors,
    filled,
    inside,
    terms,
    unknowns,
    value_of,
)
from tachos_edu.i18n.messages import Message, Value


def polynomial(part: Part, name: str) -> Poly:
    if isinstance(part, int | str):
        return Poly([1, 0] if isinstance(part, str) else [part], Symbol(name), domain="ZZ")
    if isinstance(part, Factors):
        return reduce(mul, (polynomial(factor, name) for factor in part.parts))
    return reduce(add, (sign * polynomial(term, name) for sign, term in part.signed))


def balance(left: Part, right: Part) -> Balance | None:
    """The picture, when each side is a few small numbers that are added."""
    pans = []
    for side in (left, right):
        signed = side.signed if isinstance(side, Terms) else ((1, side),)
        pan = tuple(n if isinstance(n, int) else None for _, n in signed)
        if len(pan) > 4 or not all(sign > 0 and _is_weight(term) for sign, term in signed):
            return None
        pans.append(pan)
    return Balance(*pans)


def _is_weight(part: Part) -> bool:
    return isinstance(part, str) or (isinstance(part, int) and part >= 0 and drawable(part))


def differ(kind: str, left: Part, right: Part, **values: Value) -> Step:
    claim = claims.different(expression(left), expression(right))
    picture = None if unknowns(left, right) else balance(left, right)
    return Step(Message(f"expression.step.{kind}", **values), claim, picture=picture)


def solution_steps(left: Part, right: Part) -> list[Step]:
    name = unknowns(left, right)[0]
    sides = polynomial(left, name), polynomial(right, name)
    gap = sides[0] - sides[1]
    if gap.degree() > 1:
        return _by_trying(left, right, gap, name)
    if gap.degree() == 1:
        return _Undoing(name, Rational(-gap.nth(0), gap.nth(1))).steps(left, right, sides)
    tidied = [
        said("collect", side, short, name=name)
        for side, short in zip((left, right), map(_collected, sides), strict=True)
        if side != short
    ]
    if gap.is_zero:
        return [*tidied, said("every_number", left, right, name=name)]
    return [*tidied, differ("no_number", left, right, name=name, gap=abs(int(gap.nth(0))))]


def _collected(side: Poly) -> Part:
    """3 × n + 5."""
    signed = []
    for (power,), count in side.terms():
        size = [abs(int(count))] if abs(count) != 1 or not power else []
        signed.append((-1 if count < 0 else 1, factors(*size, *[side.gen.name] * power)))
    return terms(*signed)


def _by_trying(left: Part, right: Part, gap: Poly, name: str) -> list[Step]:
    roots = sorted((int(root) for root in gap.ground_roots() if root.is_Integer), reverse=True)
    if not roots:
        return [differ("no_whole_root", filled(left, 0), filled(right, 0), name=name)]
    return [
        said(
            "last_root" if root == roots[-1] else "root",
            filled(left, root),
            filled(right, root),
            name=name,
            number=root,
        )
        for root in roots
    ]


class _Undoing:
    """An equation with one solution. Each line of the working is checked with that solution."""

    def __init__(self, name: str, solution: Rational) -> None:
        self.name, self.solution = name, solution

    def line(
        self, kind: str, left: Part, right: Part | Expr, picture: Picture | None = None, **v: Value
    ) -> Step:
        other = right if isinstance(right, Expr) else expression(right)
        claim = Eq(expression(left), other, evaluate=False)
        why = Message(f"expression.step.{kind}", name=self.name, **v)
        return Step(why, claim, picture=picture, unknown=self.solution)

    def steps(self, left: Part, right: Part, sides: tuple[Poly, Poly]) -> list[Step]:
        steps = [self.line("balance", left, right, balance(left, right))]
        holder, known = (left, right) if unknowns(left) else (right, left)
        if len(unknowns(left, right)) > 1 or not self.solution.is_Integer:
            if (short := tuple(map(_collected, sides))) != (left, right):
                steps.append(self.line("collect", short[0], short[1]))
            more, fewer = sides if (sides[0] - sides[1]).LC() > 0 else sides[::-1]
            if more.degree() < 1:
                more, fewer = fewer, more
            shared = fewer - fewer.nth(0)
            holder, known = _collected(more - shared), int(fewer.nth(0))
            if not shared.is_zero:
                steps.append(self.line("both_sides", holder, known))
        steps += work_out(known) + self._undo(holder, value_of(known))
        if not self.solution.is_Integer:
            return steps
        number = int(self.solution)
        found = self.line("found", self.name, number, number=number)
        steps.append(replace(found, highlight=(-2, -1) if number < 0 else (-1,)))
        if self.name in (left, right):
            return steps
        left, right = filled(left, number), filled(right, number)
        level = balance(left, right)
        return [*steps, said("verify", left, right, picture=level, total=value_of(left))]

    def _undo(self, holder: Part, total: int) -> list[Step]:
        """From `holder` = `total` to the unknown alone."""
        if isinstance(holder, int | str):
            return []
        inner = next(part for part in inside(holder) if unknowns(part))
        if isinstance(holder, Factors):
            known = factors(*(part for part in holder.parts if part != inner))
            times = value_of(known)
            if total % times:
                fraction = self.line("not_whole", inner, Rational(total, times), a=times, b=total)
                return [fraction]
            share = total // times
            step = said("missing_factor", total, factors(times, share), a=times, b=total, c=share)
            now = [] if isinstance(inner, str) else [self.line("so_far", inner, share)]
            return [*work_out(known), step, *now, *self._undo(inner, share)]
        taken = (-1, inner) in holder.signed
        others = [pair for pair in holder.signed if pair[1] != inner]
        if not others:
            return [self.line("opposite", inner, -total), *self._undo(inner, -total)]
        known = terms(*others)
        have = value_of(known)
        if taken:
            kind, undone = "undo_taken", terms((1, have), (-1, total))
        elif have < 0:
            kind, undone = "undo_take", terms((1, total), (1, -have))
        else:
            kind, undone = "undo_add", terms((1, total), (-1, have))
        step = self.line(kind, inner, undone, number=have if taken else abs(have), total=total)
        return [*work_out(known), step, *work_out(undone), *self._undo(inner, value_of(undone))]
