"""The index of the course. A lesson's own module is loaded only when it is opened."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.course.plan import Plan


@dataclass(frozen=True)
class Listing:
    number: int
    skill: str
    # The slug of the game that the lesson grows out of and ends in.
    game: str

    @property
    def title(self) -> str:
        """A catalogue key."""
        return f"lesson{self.number}.title"

    @property
    def page(self) -> str:
        return f"lesson-{self.number}"

    def plan(self) -> "Plan":
        plan: Plan = import_module(f"{__name__}.{self.skill}").PLAN
        return plan


LESSONS = (
    Listing(1, "friends", "hacer"),
    Listing(2, "making_ten", "cero"),
    Listing(3, "addends", "hacer"),
    Listing(4, "missing", "hacer"),
    Listing(5, "compare", "rivales"),
    Listing(6, "digits", "tachos"),
    Listing(7, "nines", "tachos"),
    Listing(8, "zero", "cero"),
    Listing(9, "parity", "cero"),
    Listing(10, "ahead", "tachos"),
)


def listing(number: int) -> Listing:
    if type(number) is not int or not 1 <= number <= len(LESSONS):
        raise TachosError(Message("lesson.unknown", number=quoted(number), last=len(LESSONS)))
    return LESSONS[number - 1]
