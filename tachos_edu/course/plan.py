"""The shape that every lesson has: fourteen parts, in six phases."""

from collections.abc import Sequence
from typing import NamedTuple

from tachos_edu.course.activities.activity import LessonActivity

PHASES = {
    "open": ("surprise", "setup"),
    "rules": ("rule", "endgame"),
    "discover": ("predict", "explain", "look", "explore", "pattern"),
    "practise": ("practise", "mistake"),
    "play": ("game",),
    "close": ("exit", "summary"),
}
PARTS = tuple(part for parts in PHASES.values() for part in parts)


class Task(NamedTuple):
    """One step of a lesson. Its texts are under `lessonN.KEY`: `rule`, then `rule2`."""

    part: str
    key: str
    activity: LessonActivity


class Plan:
    """`minutes` has one number for each phase; a part is one activity or several."""

    def __init__(
        self, minutes: Sequence[int], **parts: LessonActivity | list[LessonActivity]
    ) -> None:
        if tuple(parts) != PARTS:
            raise ValueError(f"A lesson has these parts, in order: {', '.join(PARTS)}.")
        self.minutes = dict(zip(PHASES, minutes, strict=True))
        self.tasks = tuple(
            Task(part, part if count == 1 else f"{part}{count}", activity)
            for part, given in parts.items()
            for count, activity in enumerate(given if isinstance(given, list) else [given], 1)
        )
