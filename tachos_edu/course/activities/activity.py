"""What a child does in one step, and where that step stands."""

from abc import ABC, abstractmethod
from copy import copy
from dataclasses import dataclass
from typing import ClassVar, Self

from tachos_edu.course.lessons import Listing
from tachos_edu.i18n import Words, has
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.practice import Attempt
from tachos_edu.practice.attempt import LONGEST_ANSWER
from tachos_edu.render.scene import Node
from tachos_edu.screens import earlier
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device


@dataclass(frozen=True)
class StepContext:
    device: Device
    lesson: Listing
    key: str
    # The page was opened at this step, as after a reload.
    resumed: bool = False

    @property
    def name(self) -> str:
        return f"lesson{self.lesson.number}.{self.key}"

    def tried(self, fact: str) -> bool:
        """Whether the child has lately answered this in this lesson."""
        recent = Learners(self.device).record().recent
        return any(a.fact == fact and a.source == self.lesson.page for a in recent)

    def note_hint(self) -> None:
        """Kept on the device, so that a reload cannot make a hinted answer unaided."""
        earlier.note_hint(self.device, self.name)

    def note(self, answer: object, right: bool, aided: bool, mistake: str | None = None) -> None:
        attempt = Attempt(
            self.lesson.skill,
            self.name,
            str(answer)[:LONGEST_ANSWER],
            right,
            aided=aided or self.name in earlier.hinted(self.device),
            first=not self.tried(self.name),
            mistake=mistake,
            source=self.lesson.page,
            time=self.device.now(),
        )
        Learners(self.device).note(attempt)


class LessonActivity(ABC):
    """A plan holds activities as settings alone; `begin` gives a copy that a child can change."""

    # Texts that a step does not have of its own come from `lesson.KIND`.
    kind: ClassVar[str]
    context: StepContext
    t: Words

    def at(self, context: StepContext) -> Self:
        """A copy that can word its question and answer."""
        placed = copy(self)
        placed.context, placed.t = context, context.device.t
        return placed

    def begin(self, context: StepContext) -> Self:
        begun = self.at(context)
        begun.start()
        return begun

    def values(self) -> dict[str, Value]:
        """The numbers that this step's texts may name."""
        return {}

    def say(self, name: str, /, **more: Value) -> Message:
        own = f"{self.context.name}.{name}"
        key = own if has(own, self.t.lang) else f"lesson.{self.kind}.{name}"
        return Message(key, **{**self.values(), **more})

    def question(self) -> str:
        return self.t(self.say("ask"))

    @abstractmethod
    def answer(self) -> str:
        """For the teacher's page."""

    @abstractmethod
    def start(self) -> None: ...

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @property
    def pressing(self) -> bool:
        """Whether going on is now the obvious thing to do, and not merely allowed."""
        return self.done

    def catch_up(self) -> None:  # noqa: B027 - most steps change only when tapped
        """As `Screen.catch_up`."""

    @abstractmethod
    def scene(self) -> Node: ...
