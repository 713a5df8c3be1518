"""A short round of practice, as it is kept for a reload."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Self

from tachos_edu.practice import SKILLS, Exercise, Fading, Record, exercise_for
from tachos_edu.practice.attempt import FROM_PLAY

VERSION = 1
LENGTH = 6


def missed_in_games(record: Record, skill: str | None = None) -> list[Exercise]:
    """What went wrong in a game and has not been practised since."""
    last_source = {attempt.fact: attempt.source for attempt in record.recent}
    return [each for each in record.due(skill) if last_source.get(each.fact) == FROM_PLAY]


@dataclass(frozen=True)
class Round:
    # None is "what I need".
    skill: str | None
    seed: int
    solved: int = 0
    # The question being asked; none between two questions.
    fact: str | None = None
    fading: int = Fading.NO_STEPS
    from_game: bool = False

    @property
    def exercise(self) -> Exercise | None:
        return replace(exercise_for(self.fact), fading=Fading(self.fading)) if self.fact else None

    def asking(self, record: Record) -> Self:
        """With its next question, unless one is still open."""
        if self.fact:
            return self
        played = missed_in_games(record, self.skill)
        chosen = played[0] if played else record.next_exercise(self.skill, self.seed + self.solved)
        return replace(self, fact=chosen.fact, fading=chosen.fading, from_game=bool(played))

    def answered(self) -> Self:
        return replace(self, solved=self.solved + 1, fact=None)

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @classmethod
    def loads(cls, text: str | None) -> Self | None:
        """None if there is no round to go on with. The answers are safe in the record."""
        try:
            fields = json.loads(text or "")
            version, kept = fields.pop("version"), cls(**fields)
            sound = version == VERSION and kept.skill in (None, *SKILLS)
            counted = type(kept.seed) is type(kept.solved) is int and 0 <= kept.solved < LENGTH
            return kept if sound and counted and (kept.fact is None or kept.exercise) else None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return None
