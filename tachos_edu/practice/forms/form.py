"""What every form of exercise is made with."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Signature, signature

from tachos_edu.core.dice import Dice
from tachos_edu.core.facts import fact_of
from tachos_edu.core.pictures import Picture, TenFrames
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.practice.exercise import Choice, Drill, Frame, Kind
from tachos_edu.practice.mistakes import Slip

YES_NO = ("yes", "no")
_CANDIDATES = 10
_SIGNS = {"<": "less", "=": "equal", ">": "greater"}


class Unfit(Exception):
    """These numbers make no exercise of this form."""


def require(condition: object) -> None:
    if not condition:
        raise Unfit


def require_digits(digits: Sequence[int], fewest: int = 1, most: int = 6) -> None:
    require(fewest <= len(digits) <= most and max(digits) <= 9)


def _label(answer: int | str) -> Message:
    if isinstance(answer, int):
        return Message("practice.as_is", text=answer)
    return Message(f"practice.choice.{_SIGNS.get(answer, answer)}")


@dataclass(frozen=True)
class Posed:
    # Tokens, with spaces between them.
    formula: str
    answer: int | str
    frame: Frame
    # Shown with the question; by default the frame's counters, without its help.
    picture: Picture | None = None
    slips: Sequence[Slip] = ()
    # Numbers, signs, or the names of words in the catalogue.
    choices: tuple[int | str, ...] = ()
    values: Mapping[str, Value] = field(default_factory=dict)

    @property
    def shown(self) -> Picture:
        if self.picture:
            return self.picture
        return TenFrames(self.frame.groups) if isinstance(self.frame, TenFrames) else self.frame


@dataclass(frozen=True)
class Form:
    # Stored in records as the start of each fact, so it never changes.
    name: str
    skill: str
    roll: Callable[[Dice], tuple[int, ...]]
    ask: Callable[..., Posed]

    @cached_property
    def _signature(self) -> Signature:
        return signature(self.ask)

    def exercise(self, *numbers: int) -> Drill:
        """Raises Unfit."""
        try:
            self._signature.bind(*numbers)
        except TypeError:
            raise Unfit from None
        require(numbers and min(numbers) >= 0)
        question = self.ask(*numbers)
        answer = str(question.answer)
        kind: Kind = "number" if isinstance(question.answer, int) else "signs"
        offered = [str(choice) for choice in question.choices]
        slips = (slip for slip in question.slips if not offered or slip.answer in offered)
        return Drill(
            skill=self.skill,
            fact=fact_of(self.name, *numbers),
            prompt=Message(f"practice.prompt.{self.name}", **question.values),
            formula=tuple(question.formula.split()),
            picture=question.shown,
            kind="choice" if question.choices else kind,
            answer=answer,
            choices=tuple(Choice(str(choice), _label(choice)) for choice in question.choices),
            frame=question.frame,
            slips=tuple(slip for slip in slips if slip.answer != answer),
        )

    def draw(self, dice: Dice, avoid: Collection[str] = ()) -> Drill:
        """An exercise whose fact is not in `avoid`, if one turns up."""
        found: list[Drill] = []
        while len(found) < _CANDIDATES:
            try:
                found.append(self.exercise(*self.roll(dice)))
            except Unfit:
                continue
        # One for each answer, so that no answer is much commoner than the others.
        fresh = [exercise for exercise in found if exercise.fact not in avoid] or found
        return dice.pick(list({exercise.answer: exercise for exercise in fresh}.values()))


def form(
    name: str, skill: str, roll: Callable[[Dice], tuple[int, ...]]
) -> Callable[[Callable[..., Posed]], Form]:
    """`roll` proposes numbers. A form may accept more than it proposes: sums met in play."""
    return lambda ask: Form(name, skill, roll, ask)
