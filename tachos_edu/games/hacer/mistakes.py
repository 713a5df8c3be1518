"""Hacer 10 y 20: a line that does not add up."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.games.hacer import HacerMove, HacerView
from tachos_edu.games.hacer.lines import digits_of_line, easiest, passed_over
from tachos_edu.practice.misjudged import Misjudged, fact_of


def misjudged(reason: str, values: Mapping[str, Any]) -> Misjudged | None:
    # A spoilt crossing line was overlooked, not added wrongly.
    if reason not in ("short", "over"):
        return None
    return Misjudged(fact_of("total", *values["sum"].terms), values["goal"])


def missed_line(view: HacerView, move: HacerMove) -> tuple[int, ...] | None:
    lines = passed_over(view, move)
    return digits_of_line(view, easiest(view, lines)) if lines else None
