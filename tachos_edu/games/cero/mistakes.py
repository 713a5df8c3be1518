"""Tachos en Cero: a pick that does not pass 10, or a zero that is not one."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.games.plain.mistakes import missed_line
from tachos_edu.practice.misjudged import Misjudged, fact_of

__all__ = ["misjudged", "missed_line"]


def misjudged(reason: str, values: Mapping[str, Any]) -> Misjudged | None:
    if reason in ("exactly_ten", "too_small"):
        return Misjudged(fact_of("past_ten", *values["sum"].terms), "yes")
    if reason not in ("not_zero", "below_zero"):
        return None
    added, taken = values["sum"].terms, values["sum"].minus
    digits = (*added, *taken)
    if sum(digits) % 2:
        return Misjudged(fact_of("can_zero", *digits), "yes")
    # Practice never goes below zero, so the greater side is the one added.
    if reason == "below_zero":
        added, taken = taken, added
    return Misjudged(fact_of("take", len(added), *added, *taken), 0)
