"""Tachos: the child adds each pair, and at the end the sheet and the digits of its total."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.core.facts import Misjudged, fact_of, sum_of
from tachos_edu.core.parts import SumsPart
from tachos_edu.games.tachos.picker import TachosPicker
from tachos_edu.games.tachos.rules import Tachos, Take


class TachosSums(SumsPart[Tachos, Take]):
    def while_picking(self, picker: TachosPicker) -> list[str]:
        pair = sorted(picker.pieces()[spot][1] for spot in picker.in_zone("sheet"))
        return [sum_of(*pair)] if len(pair) == 2 else []

    def before(self, view: Tachos, move: Take) -> list[str]:
        return [sum_of(move.low, move.high)]

    def at_the_end(self, view: Tachos, player: int) -> list[str]:
        terms = [n for n, crossed_by in view.sheet_rows[player] if n and crossed_by is None]
        adding = [sum_of(*terms)] if len(terms) > 1 else []
        return [*adding, fact_of("root", sum(terms))] if sum(terms) > 9 else adding

    def misjudged(self, reason: str, values: Mapping[str, Any]) -> Misjudged | None:
        """A sum misjudged against a centre number."""
        if reason not in ("too_big", "must_take"):
            return None
        fact = fact_of("sign", *values["sum"].terms, values["number"])
        if reason == "must_take":
            return Misjudged(fact, "<")
        if values["number"] == values["total"] + 1:
            return Misjudged(fact, "=", "off_by_one")
        return Misjudged(fact, ">")
