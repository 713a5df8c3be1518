"""Hacer 10 y 20: the child adds a tree's first line, and finds the tile that any other lacks."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.facts import Misjudged, fact_of, sum_of
from tachos_edu.core.parts import SumsPart
from tachos_edu.games.hacer import HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import digits_of_line, easiest, passed_over
from tachos_edu.games.hacer.picker import HacerPicker


class HacerSums(SumsPart[HacerView, HacerMove]):
    def while_picking(self, picker: HacerPicker) -> list[str]:
        draft = picker.draft()
        if draft.goal:
            return [fact_of("tile", draft.goal, *draft.known)]
        # No tile could complete this line, which its sum will show.
        return [sum_of(*draft.known, draft.tiles[-1].digit)] if draft.placed else []

    def before(self, view: HacerView, move: HacerMove) -> list[str]:
        """Nothing about a line that breaks a rule whatever it adds up to."""
        if not isinstance(move, Register):
            return []
        try:
            view.check(move)
        except IllegalMove as error:
            if not error.reason.key.endswith(("short", "over", "four_make_ten")):
                return []
        return [sum_of(*(tile.digit for tile in move.tiles))]

    def misjudged(self, reason: str, values: Mapping[str, Any]) -> Misjudged | None:
        """A line that does not add up. A spoilt crossing line was overlooked, not added wrongly."""
        if reason not in ("short", "over"):
            return None
        return Misjudged(fact_of("total", *values["sum"].terms), values["goal"])

    def missed_line(self, view: HacerView, move: HacerMove) -> tuple[int, ...] | None:
        lines = passed_over(view, move)
        return digits_of_line(view, easiest(view, lines)) if lines else None
