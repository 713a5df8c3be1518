"""Tachos Rivales: the child says by how much the rival's number is greater."""

from tachos_edu.games.plain.sums import at_the_end, claimed, while_picking
from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.practice.misjudged import fact_of

__all__ = ["at_the_end", "before", "claimed", "while_picking"]


def before(view: TachosRivales, move: Strike) -> list[str]:
    return [fact_of("backwards", move.mine, move.theirs)] if move.mine < move.theirs else []
