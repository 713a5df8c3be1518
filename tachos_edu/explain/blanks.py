"""A teacher's sums, read and checked: one with a box to fill, or one that must be true."""

from tachos_edu.core.errors import TachosError
from tachos_edu.explain import claims
from tachos_edu.explain.notation import expression, unknowns, value_of
from tachos_edu.explain.printer import side_tokens
from tachos_edu.explain.reading import sides_of
from tachos_edu.explain.solving import polynomial


def blank_in(given: object) -> tuple[tuple[str, ...], int]:
    """The symbols of "8 + 5" or "8 + x = 13" with one □ in them, and the number that fills it."""
    sides = sides_of(given)
    if len(sides) == 1 and not isinstance(sides[0], int) and not unknowns(*sides):
        sides.append("□")
    if len(sides) != 2 or len(names := unknowns(*sides)) != 1:
        raise TachosError("teaching.sum.one_box")
    gap = polynomial(sides[0], names[0]) - polynomial(sides[1], names[0])
    if gap.degree() != 1 or gap.nth(0) % gap.nth(1):
        raise TachosError("teaching.sum.no_number")
    left, right = (side_tokens(expression(side)) for side in sides)
    symbols = tuple("□" if symbol == names[0] else symbol for symbol in (*left, "=", *right))
    return symbols, int(-gap.nth(0) / gap.nth(1))


def equality_in(given: object) -> claims.Claim:
    """The claim that "6 + 7 = 6 + 6 + 1 = 13" makes."""
    sides = sides_of(given, chain=True)
    if len(sides) < 2 or unknowns(*sides):
        raise TachosError("teaching.sum.equality")
    if len(set(map(value_of, sides))) > 1:
        raise TachosError("teaching.sum.false")
    return claims.equal(*map(expression, sides))
