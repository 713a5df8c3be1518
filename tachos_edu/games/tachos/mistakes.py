"""Tachos: a sum misjudged against a centre number."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.games.plain.mistakes import missed_line
from tachos_edu.practice.misjudged import Misjudged, fact_of

__all__ = ["misjudged", "missed_line"]


def misjudged(reason: str, values: Mapping[str, Any]) -> Misjudged | None:
    if reason not in ("too_big", "must_take"):
        return None
    fact = fact_of("sign", *values["sum"].terms, values["number"])
    if reason == "must_take":
        return Misjudged(fact, "<")
    if values["number"] == values["total"] + 1:
        return Misjudged(fact, "=", "off_by_one")
    return Misjudged(fact, ">")
