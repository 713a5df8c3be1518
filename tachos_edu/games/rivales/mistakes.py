"""Tachos Rivales: a number taken to be greater than it is."""

from typing import Any

from tachos_edu.practice.misjudged import Claim, fact_of


def misjudged(reason: str, values: dict[str, Any]) -> Claim | None:
    if reason not in ("equal", "smaller"):
        return None
    return Claim(fact_of("sign", values["theirs"], values["mine"]), ">")
