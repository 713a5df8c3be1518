"""Finds a game's own coaching by its slug."""

from functools import cache
from types import ModuleType

from tachos_edu.games import part_for

_PACKAGE = "tachos_edu.coach"


@cache
def part(slug: str, job: str) -> ModuleType:
    """`coach/SLUG/JOB.py`, or `coach/generic/JOB.py` for a game that has none."""
    try:
        return part_for(_PACKAGE, f"{slug}.{job}")
    except ModuleNotFoundError as error:
        if error.name not in (f"{_PACKAGE}.{slug}", f"{_PACKAGE}.{slug}.{job}"):
            raise
        return part_for(_PACKAGE, f"generic.{job}")
