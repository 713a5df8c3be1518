"""A sum as it was written. Nothing is evaluated."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import TypeAlias

from sympy import Expr, Integer, Mul, S, Symbol

import tachos_edu.explain.claims as claims


@dataclass(frozen=True)
class Terms:
    """Parts that are added or taken away, each after its sign: 1 or -1."""

    signed: tuple[tuple[int, "Part"], ...]


@dataclass(frozen=True)
class Factors:
    parts: tuple["Part", ...]


# A text is the name of the unknown.
Part: TypeAlias = int | str | Terms | Factors


def terms(*signed: tuple[int, Part]) -> Part:
    (sign, first), *others = signed
    if others:
        return Terms(signed)
    if sign > 0:
        return first
    return -first if isinstance(first, int) and first > 0 else Terms(signed)


def factors(*parts: Part) -> Part:
    return Factors(parts) if len(parts) > 1 else parts[0]


def inside(part: Part) -> tuple[Part, ...]:
    if isinstance(part, Terms):
        return tuple(term for _, term in part.signed)
    return part.parts if isinstance(part, Factors) else ()


def rebuilt(part: Terms | Factors, parts: list[Part]) -> Part:
    """The same operation on other parts."""
    if isinstance(part, Factors):
        return Factors(tuple(parts))
    return Terms(tuple((sign, new) for (sign, _), new in zip(part.signed, parts, strict=True)))


def leaves(*parts: Part) -> Iterator[int | str]:
    for part in parts:
        if isinstance(part, int | str):
            yield part
        else:
            yield from leaves(*inside(part))


def unknowns(*parts: Part) -> list[str]:
    return [leaf for leaf in leaves(*parts) if isinstance(leaf, str)]


def filled(part: Part, number: int) -> Part:
    """With `number` in place of the unknown."""
    if isinstance(part, int | str):
        return number if isinstance(part, str) else part
    return rebuilt(part, [filled(inner, number) for inner in inside(part)])


def value_of(part: Part) -> int:
    if isinstance(part, Terms):
        return sum(sign * value_of(term) for sign, term in part.signed)
    return prod(map(value_of, part.parts)) if isinstance(part, Factors) else int(part)


def expression(part: Part) -> Expr:
    """As SymPy holds it, unevaluated and in the order written."""
    if isinstance(part, str):
        return Symbol(part)
    if isinstance(part, int):
        return claims.side(part)
    if isinstance(part, Factors):
        return Mul(*map(expression, part.parts), evaluate=False)
    return claims.plus(*(_term(sign, term) for sign, term in part.signed))


def _term(sign: int, term: Part) -> Expr:
    if sign > 0:
        # A negative Integer keeps its brackets: 5 + (−3).
        return Integer(term) if isinstance(term, int) else expression(term)
    parts = term.parts if isinstance(term, Factors) else (term,)
    return Mul(S.NegativeOne, *map(expression, parts), evaluate=False)
