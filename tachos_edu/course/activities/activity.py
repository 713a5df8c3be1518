"""What a child does in one step, and where that step stands."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from typing import ClassVar, Self

from tachos_edu.core.syllabus import LessonKit
from tachos_edu.i18n import Words, has
from tachos_edu.i18n.messages import Message, Value, Wording, own_words
from tachos_edu.practice import Attempt
from tachos_edu.practice.attempt import LONGEST_ANSWER
from tachos_edu.render.scene import Node
from tachos_edu.screens import earlier
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device


@dataclass(frozen=True)
class StepContext:
    device: Device
    lesson: LessonKit
    step: str

    @property
    def fact(self) -> str:
        return self.lesson.fact(self.step)

    def note_hint(self) -> None:
        """Kept on the device, so that a reload cannot make a hinted answer unaided."""
        earlier.note_hint(self.device, self.fact)

    def note(self, answer: object, right: bool, aided: bool, mistake: str | None = None) -> None:
        learners = Learners(self.device)
        attempt = Attempt(
            self.lesson.id,
            self.fact,
            str(answer)[:LONGEST_ANSWER],
            right,
            aided=aided or self.fact in earlier.hinted(self.device),
            first=all(tried.fact != self.fact for tried in learners.record().recent),
            mistake=mistake,
            source=self.lesson.page,
            time=self.device.now(),
        )
        learners.note(attempt)


class LessonActivity(ABC):
    """A lesson holds activities as settings alone; `begin` gives a copy that a child can change."""

    # Texts that a step does not have of its own come from `lesson.KIND`.
    kind: ClassVar[str]
    # Which of `lesson.part` heads a step whose id names none of them.
    usual_part: ClassVar[str] = "explore"
    # Whether it shows, after a reload, what the child had done.
    keeps_its_state: ClassVar[bool] = False
    words: Mapping[str, Message] = {}
    facts: Mapping[str, Value]
    context: StepContext
    t: Words

    def saying(self, **words: Wording) -> Self:
        """A copy with these words of its own, such as `ask`, in place of the catalogue's."""
        own = copy(self)
        own.words = {**self.words, **{name: own_words(text) for name, text in words.items()}}
        return own

    def at(self, context: StepContext) -> Self:
        """A copy that can word its question and answer."""
        placed = copy(self)
        placed.context, placed.t = context, context.device.t
        return placed

    def begin(self) -> Self:
        begun = copy(self)
        begun.start()
        return begun

    def values(self) -> dict[str, Value]:
        """The numbers that this step's texts may name."""
        return dict(getattr(self, "facts", {}))

    def own_text(self, name: str, /, **more: Value) -> Message | None:
        if name in self.words:
            return self.words[name]
        key = f"{self.context.lesson.id}.{self.context.step}.{name}"
        return Message(key, **{**self.values(), **more}) if has(key) else None

    def say(self, name: str, /, **more: Value) -> Message:
        shared = Message(f"lesson.{self.kind}.{name}", **{**self.values(), **more})
        return self.own_text(name, **more) or shared

    @property
    def part(self) -> str:
        named = self.context.step.rstrip("0123456789")
        return named if has(f"lesson.part.{named}") else self.usual_part

    def heading(self) -> str:
        return self.t(self.own_text("name") or f"lesson.part.{self.part}")

    def question(self) -> str:
        return self.t(self.say("ask"))

    @abstractmethod
    def answer(self) -> str:
        """For the teacher's page."""

    @abstractmethod
    def start(self) -> None: ...

    def catch_up(self) -> None:  # noqa: B027 - most steps store nothing between taps
        """Called before each scene, which itself changes nothing."""

    def forget(self) -> None:  # noqa: B027
        """Drop what this step stored, for a new go at the whole lesson."""

    @property
    @abstractmethod
    def done(self) -> bool: ...

    @property
    def pressing(self) -> bool:
        """Whether going on is now the obvious thing to do, and not merely allowed."""
        return self.done

    @abstractmethod
    def scene(self) -> Node: ...


def steps_on(device: Device, lesson: LessonKit) -> dict[str, LessonActivity]:
    """A lesson's steps, ready to be worded."""
    return {step: a.at(StepContext(device, lesson, step)) for step, a in lesson.steps.items()}
