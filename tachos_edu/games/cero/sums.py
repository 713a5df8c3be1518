"""Tachos en Cero: the child adds each pick, and says when digits make zero."""

from tachos_edu.games.cero.rules import CeroMove, Pick, TachosEnCero, Zero
from tachos_edu.games.plain.sums import at_the_end, while_picking
from tachos_edu.practice.misjudged import fact_of, sum_of

__all__ = ["at_the_end", "before", "claimed", "while_picking"]


def before(view: TachosEnCero, move: CeroMove) -> list[str]:
    if not isinstance(move, Pick):
        return []
    # In the order in which they were tapped, as the child sees them.
    return [sum_of(*([view.centre_row[place].number for place in move.places] or move.numbers))]


def claimed(view: TachosEnCero, move: CeroMove) -> tuple[str, int] | None:
    if not isinstance(move, Zero):
        return None
    # Practice never goes below zero, so the greater side is the one added.
    added, taken = sorted((move.sum.terms, move.sum.minus), key=sum, reverse=True)
    return fact_of("take", len(added), *added, *taken), 0
