"""Tachos: a sum misjudged against a centre number."""

from typing import Any

from tachos_edu.practice.misjudged import Claim, fact_of


def misjudged(reason: str, values: dict[str, Any]) -> Claim | None:
    if reason not in ("too_big", "must_take"):
        return None
    fact = fact_of("sign", *values["sum"].terms, values["number"])
    if reason == "must_take":
        return Claim(fact, "<")
    if values["number"] == values["total"] + 1:
        return Claim(fact, "=", "off_by_one")
    return Claim(fact, ">")
