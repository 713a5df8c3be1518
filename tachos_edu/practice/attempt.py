"""One answer that a child gave."""

import re
from dataclasses import dataclass

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.mistakes import MISTAKES

# In the order of the lessons.
SKILL_NAMES = (
    "friends",
    "making_ten",
    "addends",
    "missing",
    "compare",
    "digits",
    "nines",
    "zero",
    "parity",
    "ahead",
)
FROM_PLAY = "game"


def is_fact(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[ !#-\[\]-~]{1,40}", value))


@dataclass(frozen=True)
class Attempt:
    """`time` is in seconds, by the caller's clock. A `fact` that names no exercise, such as a
    lesson's own question, is counted, but neither comes back nor earns mastery."""

    skill: str
    fact: str
    answer: str
    right: bool
    aided: bool = False
    first: bool = True
    mistake: str | None = None
    source: str = "practice"
    time: float = 0

    def __post_init__(self) -> None:
        answer, source = self.answer, self.source
        checks = {
            "skill": self.skill in SKILL_NAMES,
            "fact": is_fact(self.fact),
            "answer": isinstance(answer, str) and len(answer) <= 40 and answer.isprintable(),
            **{flag: type(getattr(self, flag)) is bool for flag in ("right", "aided", "first")},
            "mistake": self.mistake is None or self.mistake in MISTAKES,
            "source": isinstance(source, str) and re.fullmatch("[a-z0-9_-]{1,24}", source),
            "time": type(self.time) in (int, float) and 0 <= self.time < 1e12,
        }
        for name, good in checks.items():
            if not good:
                raise TachosError(Message("practice.bad_attempt", field=name))
