"""Tachos Rivales: a number taken to be greater than it is."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.games.plain.mistakes import missed_line
from tachos_edu.practice.misjudged import Misjudged, fact_of

__all__ = ["misjudged", "missed_line"]


def misjudged(reason: str, values: Mapping[str, Any]) -> Misjudged | None:
    if reason not in ("equal", "smaller"):
        return None
    return Misjudged(fact_of("sign", values["theirs"], values["mine"]), ">")
