"""What to say to an answer."""

from dataclasses import dataclass

from tachos_edu.core.pictures import Picture
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.exercise import Drill


@dataclass(frozen=True)
class Diagnosis:
    mistake: str | None
    reply: Message
    picture: Picture
    steps: tuple[Step, ...] = ()


def diagnose(exercise: Drill, answer: int | str) -> Diagnosis:
    """A known mistake gets its own reply and picture; any other wrong answer, the worked steps."""
    if exercise.check(answer):
        return Diagnosis(None, Message("practice.reply.right"), exercise.frame)
    if slip := exercise.slip(answer):
        return Diagnosis(slip.mistake, slip.reply, slip.picture)
    return Diagnosis(None, Message("practice.reply.other"), exercise.frame, exercise.steps())
