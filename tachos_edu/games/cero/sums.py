"""Tachos en Cero: the child adds each pick, and says when digits make zero."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.core.facts import Misjudged, fact_of, sum_of
from tachos_edu.core.parts import SumsPart
from tachos_edu.games.cero.rules import CeroMove, Pick, TachosEnCero, Zero
from tachos_edu.i18n.messages import Sum


def _zero_claim(zero: Sum) -> tuple[str, int]:
    # Practice never goes below zero, so the greater side is the one added.
    added, taken = sorted((zero.terms, zero.minus), key=sum, reverse=True)
    return fact_of("take", len(added), *added, *taken), 0


class CeroSums(SumsPart[TachosEnCero, CeroMove]):
    def before(self, view: TachosEnCero, move: CeroMove) -> list[str]:
        if not isinstance(move, Pick):
            return []
        # In the order in which they were tapped, as the child sees them.
        return [sum_of(*([view.centre_row[place].number for place in move.places] or move.numbers))]

    def claimed(self, view: TachosEnCero, move: CeroMove) -> tuple[str, int] | None:
        return _zero_claim(move.sum) if isinstance(move, Zero) else None

    def misjudged(self, reason: str, values: Mapping[str, Any]) -> Misjudged | None:
        """A pick that does not pass 10, or a zero that is not one."""
        if reason in ("exactly_ten", "too_small"):
            return Misjudged(fact_of("past_ten", *values["sum"].terms), "yes")
        if reason not in ("not_zero", "below_zero"):
            return None
        digits = values["sum"].terms + values["sum"].minus
        if sum(digits) % 2:
            return Misjudged(fact_of("can_zero", *digits), "yes")
        return Misjudged(*_zero_claim(values["sum"]))
