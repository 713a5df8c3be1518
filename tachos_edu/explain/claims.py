"""Claims: arithmetic that SymPy holds exactly as written, and checks.

A side of a claim is a number, a `Sum`, or a sequence of terms in which a negative number is
taken away and None is the missing number. Every constructor raises FalseClaim on a falsehood.
"""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any, TypeAlias

from sympy import Add, Basic, Eq, Expr, Ge, Gt, Integer, Le, Lt, Mul, Ne, S, Symbol, expand, solve

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.explain.printer import Equalities, Reduces, as_written
from tachos_edu.i18n.messages import Sum

Claim: TypeAlias = Any
Side: TypeAlias = int | Sum | Sequence[int | None] | Expr

BOX = Symbol("□")


class FalseClaim(ArithmeticError):
    """A step tried to say something untrue: a fault in the program, never the player's."""


def _term(term: Expr | int | None) -> Expr:
    if term is None:
        return BOX
    if isinstance(term, Expr):
        return term
    # SymPy would run text through eval.
    if not isinstance(term, int) or isinstance(term, bool):
        raise TypeError(f"A claim is made of whole numbers, not {type(term).__name__}.")
    return Integer(term) if term >= 0 else minus(-term)


def minus(term: Expr | int) -> Expr:
    # Kept as a product, because −0 would be 0.
    return Mul(S.NegativeOne, _term(term), evaluate=False)


def times(first: Expr | int, second: Expr | int) -> Expr:
    return Mul(_term(first), _term(second), evaluate=False)


def plus(*terms: Expr | int | None) -> Expr:
    return Add(*map(_term, terms), evaluate=False)


def side(terms: Side) -> Expr:
    """The terms as an expression that keeps their order."""
    if isinstance(terms, Sum):
        return plus(*terms.terms, *map(minus, terms.minus))
    return plus(*terms) if isinstance(terms, Sequence) else _term(terms)


def value(terms: Side) -> int:
    return int(side(terms).doit())


@lru_cache(maxsize=1024)
def missing_number(claim: Claim) -> int:
    """What goes in the box of an equation."""
    found = solve(claim.lhs.doit() - claim.rhs.doit(), BOX, check=False, simplify=False)
    if len(found) != 1 or not found[0].is_Integer or found[0] < 0:
        raise FalseClaim(f"No number fills the box of {claim.lhs} = {claim.rhs}.")
    return int(found[0])


def _holds(claim: Claim, unknown: Expr | None = None) -> bool:
    if isinstance(claim, Reduces):
        number, digit_sum = claim.args
        return digit_sum.lhs.args == digits_of(int(number)) and _holds(digit_sum)
    if isinstance(claim, Equalities):
        return all(_holds(Eq(a, b, evaluate=False), unknown) for a, b in pairwise(claim.args))
    if not getattr(claim, "is_Relational", False):
        raise TypeError(f"A claim is a SymPy relation, not {type(claim).__name__}.")
    gap = claim.lhs.doit() - claim.rhs.doit()
    if unknown is not None:
        gap = gap.xreplace(dict.fromkeys(gap.free_symbols, unknown))
    elif isinstance(claim, Eq) and expand(gap).has(BOX):
        return missing_number(claim) >= 0
    # With letters, a claim holds only if it does so whatever they stand for.
    return claim.func(expand(gap), 0) is S.true


@lru_cache(maxsize=4096)
def checked(claim: Claim, unknown: Expr | None = None) -> Claim:
    """The claim, once SymPy has found it true with `unknown` in place of its letter."""
    if not _holds(claim, unknown):
        raise FalseClaim(f"This is not true: {claim}")
    return as_written(claim)


def _relation(kind: type[Basic], left: Side, right: Side) -> Claim:
    return checked(kind(side(left), side(right), evaluate=False))


def equal(left: Side, right: Side, *more: Side) -> Claim:
    """7 + 3 = 10, 7 + □ = 10, or 8 + 5 = 10 + 3 = 13."""
    if more:
        return checked(Equalities(*map(side, (left, right, *more))))
    return _relation(Eq, left, right)


def makes(terms: Side) -> Claim:
    """The terms and what they come to: 1 + 2 − 3 = 0."""
    return equal(terms, value(terms))


less = partial(_relation, Lt)
greater = partial(_relation, Gt)
at_most = partial(_relation, Le)
at_least = partial(_relation, Ge)
different = partial(_relation, Ne)


def compared(left: Side, right: Side) -> Claim:
    """Whichever of <, = and > is true."""
    a, b = value(left), value(right)
    return _relation(Lt if a < b else Gt if a > b else Eq, left, right)


def missing(known: Sequence[int], total: int) -> Claim:
    """7 + □ = 10."""
    return equal((*known, None), total)


def reduces(number: int) -> Claim:
    """24 → 2 + 4 = 6, for a number of two digits or more."""
    return checked(Reduces(_term(number), makes(digits_of(number))))
