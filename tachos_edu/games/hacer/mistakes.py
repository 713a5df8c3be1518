"""Hacer 10 y 20: a line that does not add up."""

from typing import Any

from tachos_edu.practice.misjudged import Claim, fact_of


def misjudged(reason: str, values: dict[str, Any]) -> Claim | None:
    # A spoilt crossing line was overlooked, not added wrongly.
    if reason not in ("short", "over"):
        return None
    return Claim(fact_of("total", *values["sum"].terms), values["goal"])
