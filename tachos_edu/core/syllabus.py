"""A lesson hands the machinery one kit, as a game does. The machinery finds it here, and so names
no lesson."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tachos_edu.core.arguments import integer, refused
from tachos_edu.i18n.messages import Message, Value

if TYPE_CHECKING:
    from tachos_edu.course.activities.activity import LessonActivity
    from tachos_edu.print import Printable


class Codes(NamedTuple):
    """Curriculum codes, with "; " between them. A star marks one read in a secondary source."""

    chile: str = ""
    spain: str = ""
    core: str = ""


@dataclass(eq=False)
class LessonKit:
    # Names it in a child's record and in the catalogues.
    id: str
    # Names it in addresses, in a class and in `lesson(3)`, so it never changes either. A
    # teacher's own lesson has none: 0.
    number: int
    # The slug of the game that it grows out of.
    game: str = ""
    # For each phase of the guide.
    minutes: tuple[int, ...] = ()
    # None is enrichment.
    codes: Codes | None = None
    # The values that the guide's texts may name.
    guide_facts: Mapping[str, Value] = field(default_factory=dict)
    # Its picture on the path, by its name in `render.emblems`.
    emblem: str = "flag"

    @cached_property
    def steps(self) -> "Mapping[str, LessonActivity]":
        """In order, by the ids that a record stores."""
        return {}

    @cached_property
    def printable(self) -> "Printable | None":
        """Its worksheet."""
        return None

    @cached_property
    def title(self) -> Message:
        return Message(f"{self.id}.title")

    @cached_property
    def page(self) -> str:
        return f"lesson-{self.number}"

    def fact(self, step: str) -> str:
        """What an answer to a step is stored under."""
        return f"lesson{self.number}.{step}"


# The listed lessons by number, in order, filled by `tachos_edu.lessons`.
LESSONS: dict[int, LessonKit] = {}


def list_lessons(*kits: LessonKit) -> None:
    for kit in sorted(kits, key=lambda kit: kit.number):
        if (other := LESSONS.setdefault(kit.number, kit)) is not kit:
            raise ValueError(f"The lessons {other.id} and {kit.id} have the same number.")


def lesson_kit(number: object) -> LessonKit:
    if isinstance(number, LessonKit):
        return number
    if kit := LESSONS.get(integer(number) or 0):
        return kit
    raise refused(number, "number", "lesson.wanted", last=max(LESSONS))
