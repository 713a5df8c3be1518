"""Tachos Rivales: the child says by how much the rival's number is greater."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.core.facts import Misjudged, fact_of
from tachos_edu.core.parts import SumsPart
from tachos_edu.games.rivales.rules import Strike, TachosRivales


class RivalesSums(SumsPart[TachosRivales, Strike]):
    def before(self, view: TachosRivales, move: Strike) -> list[str]:
        return [fact_of("backwards", move.mine, move.theirs)] if move.mine < move.theirs else []

    def misjudged(self, reason: str, values: Mapping[str, Any]) -> Misjudged | None:
        """A number taken to be greater than it is."""
        if reason not in ("equal", "smaller"):
            return None
        return Misjudged(fact_of("sign", values["theirs"], values["mine"]), ">")
