"""Finds a game's own coaching by its slug."""

from functools import cache
from types import ModuleType

from tachos_edu.games import part_for


@cache
def part(slug: str, job: str) -> ModuleType:
    """`coach/SLUG/JOB.py`, or `coach/generic/JOB.py` for a game that has none."""
    return part_for(slug, job)
