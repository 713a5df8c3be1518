"""Comparing what a reader gave with what was expected, whatever its type."""

import re
from collections.abc import Collection, Iterator, Mapping, Set
from itertools import islice, product
from numbers import Rational, Real

import sympy
from sympy import Basic, Eq, Expr, S, Symbol

from tachos_edu.core.arguments import integer
from tachos_edu.core.errors import quoted

MOST_POINTS = 200
LONGEST_SHOWN = 200


def plain(value: object) -> object:
    """Numbers as SymPy's, and truth values and arrays as Python's, so that they compare."""
    if value is S.true or value is S.false:
        return bool(value)
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist()
    if isinstance(value, bool | Basic):
        return set(value) if isinstance(value, sympy.FiniteSet) else value
    if (number := integer(value)) is not None:
        return sympy.Integer(number)
    if isinstance(value, Rational):
        return sympy.Rational(value.numerator, value.denominator)
    return sympy.Float(float(value)) if isinstance(value, Real) else value


def sort_of(value: object) -> str:
    """The word for a value's type, as a key under `check.type`."""
    value = plain(value)
    if isinstance(value, Expr):
        return "expression" if value.free_symbols else "number"
    sorts = (
        (bool, "truth"),
        (str, "text"),
        (sympy.Rel, "relation"),
        (Mapping, "dictionary"),
        (list | tuple | range | Set, "list"),
        (type(None), "nothing"),
    )
    other = "function" if callable(value) else "other"
    return next((name for kind, name in sorts if isinstance(value, kind)), other)


def comparable(given: object, expected: object) -> bool:
    sorts = {sort_of(given), sort_of(expected)}
    return len(sorts) == 1 or sorts == {"number", "expression"}


def size(value: object) -> tuple[int, int]:
    """Orders cases: fewer items first, then smaller numbers. Others keep their order."""
    if isinstance(value, str):
        return len(value), 0
    if isinstance(value, list | tuple | Set):
        parts = [size(item) for item in value]
        return 1 + sum(items for items, _ in parts), sum(total for _, total in parts)
    return 1, abs(integer(value) or 0)


def same(given: object, expected: object) -> bool:
    """A list and a tuple may be the same. Order counts unless a set is expected."""
    given, expected = plain(given), plain(expected)
    if not comparable(given, expected):
        return False
    if isinstance(given, Basic) and isinstance(expected, Basic):
        return _same_mathematics(given, expected)
    if isinstance(given, str) and isinstance(expected, str):
        return given.casefold().split() == expected.casefold().split()
    if isinstance(given, Mapping) and isinstance(expected, Mapping):
        return given.keys() == expected.keys() and all(same(given[k], expected[k]) for k in given)
    if sort_of(given) == "list":
        assert isinstance(given, Collection) and isinstance(expected, Collection)
        if len(given) != len(expected):
            return False
        if isinstance(given, Set) or isinstance(expected, Set):
            return not strays(given, expected) and not strays(expected, given)
        return all(map(same, given, expected))
    return bool(given == expected)


def strays(given: Collection[object], expected: Collection[object]) -> list[object]:
    """The items of `given` that `expected` lacks, smallest first."""
    items = list(map(plain, expected))
    odd = (a for a in given if plain(a) not in items and not any(same(a, b) for b in items))
    return sorted(odd, key=lambda item: (size(item), shown(item)))


def _same_mathematics(given: Basic, expected: Basic) -> bool:
    given = with_letters_of(expected, given)
    if given == expected:
        return True
    if isinstance(given, Eq) and isinstance(expected, Eq):
        ours, theirs = ((side.lhs - side.rhs).doit().expand() for side in (expected, given))
        ratio = sympy.cancel(theirs / ours)
        return bool(ours == theirs or (ratio.is_number and ratio.is_finite and ratio != 0))
    if not given.free_symbols and not expected.free_symbols:
        return _same_value(given.doit(), expected.doit())
    if isinstance(given, Expr) and isinstance(expected, Expr):
        gap = (given - expected).doit()
        if gap.is_rational_function() and not gap.has(sympy.Float):
            return bool(sympy.cancel(gap) == 0)
    return counterexample(given, expected) is None


def _same_value(given: Basic, expected: Basic) -> bool:
    if given == expected or (given.is_Rational and expected.is_Rational):
        return bool(given == expected)
    if not all(isinstance(n, Expr) and n.is_number and n.is_finite for n in (given, expected)):
        return False
    # A float is right when it differs by no more than its own rounding.
    return bool(abs((given - expected).evalf(30)) <= 1e-12 * max(1, abs(expected.evalf(30))))


def with_letters_of(expected: Basic, given: Basic) -> Basic:
    """A letter is known by its name, whatever was assumed about it."""
    ours = {letter.name: letter for letter in expected.free_symbols}
    return given.xreplace({s: ours.get(s.name, s) for s in given.free_symbols})


def _points(letters: int) -> Iterator[tuple[int, ...]]:
    """Small whole numbers first, then a few that are negative or large."""
    growing = (
        point
        for top in range(MOST_POINTS if letters < 8 else 2)
        for point in sorted(islice(product(range(top + 1), repeat=letters), 5000), key=sum)
        if max(point) == top
    )
    yield from islice(growing, MOST_POINTS)
    yield from islice(product((-1, -2, 3, -7, 1009), repeat=letters), MOST_POINTS)


def counterexample(given: Basic, expected: Basic) -> tuple[dict[Symbol, int], Basic, Basic] | None:
    """The smallest values of the letters at which the two differ, and what each is there."""
    given = with_letters_of(expected, given)
    letters = sorted(given.free_symbols | expected.free_symbols, key=str)
    for point in _points(len(letters)) if letters else ():
        at = dict(zip(letters, point, strict=True))
        if any(sympy.check_assumptions(n, letter) is False for letter, n in at.items()):
            continue
        try:
            theirs, ours = (side.subs(at).doit() for side in (given, expected))
        except (TypeError, ZeroDivisionError):
            continue
        if not ours.has(S.NaN, S.ComplexInfinity) and not _same_value(theirs, ours):
            return at, theirs, ours
    return None


def shown(value: object) -> str:
    """A value on one line, the same on every run."""
    try:
        if isinstance(value, Set) and value:
            text = "{" + ", ".join(sorted(map(shown, value), key=lambda s: (len(s), s))) + "}"
        elif isinstance(value, Eq):
            text = f"{value.lhs} = {value.rhs}"
        elif isinstance(value, Real):
            text = str(value)
        else:
            text = re.sub(r" at 0x[0-9a-fA-F]+", "", repr(value))
    except Exception:
        return quoted(value)
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_SHOWN else text[: LONGEST_SHOWN - 1] + "…"
