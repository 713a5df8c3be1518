"""Tachos en Cero: a pick that does not pass 10, or a zero that is not one."""

from typing import Any

from tachos_edu.practice.misjudged import Claim, fact_of


def misjudged(reason: str, values: dict[str, Any]) -> Claim | None:
    if reason in ("exactly_ten", "too_small"):
        return Claim(fact_of("past_ten", *values["sum"].terms), "yes")
    if reason not in ("not_zero", "below_zero"):
        return None
    added, taken = values["sum"].terms, values["sum"].minus
    digits = (*added, *taken)
    if sum(digits) % 2:
        return Claim(fact_of("can_zero", *digits), "yes")
    # Practice never goes below zero, so the greater side is the one added.
    if reason == "below_zero":
        added, taken = taken, added
    return Claim(fact_of("take", len(added), *added, *taken), 0)
