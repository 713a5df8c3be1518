"""One exercise: what is asked, what is right, and the help on the way."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from tachos_edu.core.errors import TachosError
from tachos_edu.core.pictures import Pairs, Picture, TenFrames, Towers
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.answers import read_answer, read_signs
from tachos_edu.practice.attempt import IN_PRACTICE, Attempt
from tachos_edu.practice.mistakes import Slip

BLANK = "□"
Kind = Literal["number", "choice", "signs"]
Frame = TenFrames | Pairs | Towers
# For a sum with too many counters to see.
NO_PICTURE = TenFrames(())


class Fading(IntEnum):
    """How much of the worked example is left out."""

    ALL_STEPS = 0
    LAST_LEFT_OUT = 1
    MORE_LEFT_OUT = 2
    NO_STEPS = 3


@dataclass(frozen=True)
class Choice:
    """`value` is the answer to pass on; `label` is what the child reads."""

    value: str
    label: Message


@dataclass(frozen=True)
class Rung:
    text: Message
    picture: Picture | None = None
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Drill:
    skill: str
    # "friend:7": the form and its numbers.
    fact: str
    prompt: Message
    # Each BLANK takes the number, the choice or one sign. A yes-or-no question has none.
    formula: tuple[str, ...]
    picture: Picture
    kind: Kind
    # As `read` gives it: "3", "yes", "+-".
    answer: str
    choices: tuple[Choice, ...]
    # The second hint, and the picture once it is solved.
    frame: Frame = field(repr=False)
    slips: tuple[Slip, ...] = field(repr=False)
    fading: Fading = Fading.NO_STEPS

    @property
    def form(self) -> str:
        return self.fact.partition(":")[0]

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.fact.partition(":")[2].split(",")))

    @property
    def is_bare_sum(self) -> bool:
        """Whether its formula says all that is asked, with no words or picture."""
        return self.kind == "number" and "=" in self.formula

    @property
    def guessable(self) -> bool:
        """Whether there are so few possible answers that a right one proves little."""
        return self.kind == "choice" or (self.kind == "signs" and len(self.answer) < 3)

    def read(self, answer: int | str) -> str:
        """An answer in its plain form. Raises a gentle TachosError if it is not an answer."""
        text = str(answer) if type(answer) is int and abs(answer) < 10**9 else answer
        if self.kind == "choice":
            if not any(text == choice.value for choice in self.choices):
                raise TachosError("practice.typed.choice")
            return str(text)
        text = text if isinstance(text, str) else "?"
        return (
            read_signs(text, len(self.answer)) if self.kind == "signs" else str(read_answer(text))
        )

    def check(self, answer: int | str) -> bool:
        given = self.read(answer)
        if self.kind != "signs":
            return given == self.answer
        first, *rest = self.numbers
        return first + sum(n if s == "+" else -n for s, n in zip(given, rest, strict=True)) == 0

    def slip(self, answer: int | str) -> Slip | None:
        """The known mistake that leads to a wrong answer."""
        given = self.read(answer)
        return next((slip for slip in self.slips if slip.answer == given), None)

    def filled(self, answer: int | str | None = None) -> tuple[str, ...]:
        """The formula with an answer in its blanks; by default the right one."""
        given = self.read(self.answer if answer is None else answer).replace("-", "−")
        parts = iter(given if self.kind == "signs" else [given])
        return tuple(next(parts) if token == BLANK else token for token in self.formula)

    def label(self, answer: str) -> Message:
        """A choice's words, or else the answer as it is written."""
        written = Message("practice.as_is", text=answer.replace("-", "−"))
        return next((choice.label for choice in self.choices if choice.value == answer), written)

    @property
    def solution(self) -> Message:
        """The right answer in words."""
        return self.label(" ".join(self.filled()) if self.kind == "signs" else self.answer)

    @property
    def caption(self) -> Message:
        """What to look at in the frame."""
        if isinstance(self.frame, TenFrames):
            look = "missing" if self.frame.missing else "struck" if self.frame.struck else "count"
        else:
            look = "pairs" if isinstance(self.frame, Pairs) else "scores"
        return Message(f"practice.hint.{look}")

    def steps(self) -> tuple[Step, ...]:
        """The worked example. The first call loads SymPy."""
        from tachos_edu.practice.worked import steps_for

        look = self.caption, self.frame
        return steps_for(self.form, self.numbers, self.answer, self.solution, look)

    def shown_steps(self) -> tuple[Step, ...]:
        """The steps to show beside the question, at this exercise's fading level."""
        if self.fading == Fading.NO_STEPS:
            return ()
        steps = self.steps()
        count = len(steps)
        return steps[: (count, count - 1, (count - 1) // 2)[self.fading]]

    def hints(self) -> tuple[Rung, Rung, Rung, Rung]:
        """The ladder: a question, the ten-frame, a first step, the answer."""
        steps = self.steps()
        return (
            Rung(Message(f"practice.ask.{self.form}", **dict(self.prompt.values))),
            Rung(self.caption, self.frame),
            Rung(Message("practice.hint.first_step"), steps=steps[:1]),
            Rung(Message("practice.hint.answer", answer=self.solution), steps=steps),
        )

    def attempt(
        self,
        answer: int | str,
        time: float,
        *,
        aided: bool = False,
        first: bool = True,
        source: str = IN_PRACTICE,
    ) -> Attempt:
        """An answer, ready for a Record. Steps shown beside the question count as aid."""
        slip = self.slip(answer)
        return Attempt(
            skill=self.skill,
            fact=self.fact,
            answer=self.read(answer),
            right=self.check(answer),
            aided=aided or self.fading != Fading.NO_STEPS,
            first=first,
            mistake=slip.mistake if slip else None,
            source=source,
            time=time,
        )
