"""Tachos Rivales: the child says by how much the rival's number is greater."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.games.plain.sums import at_the_end, claimed, missed_line, while_picking
from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.practice.misjudged import Misjudged, fact_of

__all__ = ["at_the_end", "before", "claimed", "misjudged", "missed_line", "while_picking"]


def before(view: TachosRivales, move: Strike) -> list[str]:
    return [fact_of("backwards", move.mine, move.theirs)] if move.mine < move.theirs else []


def misjudged(reason: str, values: Mapping[str, Any]) -> Misjudged | None:
    """A number taken to be greater than it is."""
    if reason not in ("equal", "smaller"):
        return None
    return Misjudged(fact_of("sign", values["theirs"], values["mine"]), ">")
