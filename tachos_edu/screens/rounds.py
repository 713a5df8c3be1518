"""A short round of practice, as it is kept for a reload."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from tachos_edu.core.stored import BadField, Fields, Format, field
from tachos_edu.practice import Drill, Fading, Record, exercise_for
from tachos_edu.practice.record import IN_GAMES
from tachos_edu.practice.skills import SKILL_NAMES, find_exercise

FORMAT = Format(2)
LENGTH = 6


def missed_in_games(record: Record, skill: str | None = None) -> list[Drill]:
    """What went wrong in a game and has not been practised since."""
    last_source = {attempt.fact: attempt.source for attempt in record.recent}
    return [each for each in record.due(skill) if last_source.get(each.fact) in IN_GAMES]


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
    # The facts already solved, which this round does not ask again.
    asked: tuple[str, ...] = ()

    @property
    def exercise(self) -> Drill | None:
        return replace(exercise_for(self.fact), fading=Fading(self.fading)) if self.fact else None

    def asking(self, record: Record) -> Self:
        """With its next question, unless one is still open."""
        if self.fact:
            return self
        played = [one for one in missed_in_games(record, self.skill) if one.fact not in self.asked]
        seed = self.seed + self.solved
        chosen = played[0] if played else record.next_exercise(self.skill, seed, self.asked)
        return replace(self, fact=chosen.fact, fading=chosen.fading, from_game=bool(played))

    def answered(self) -> Self:
        return replace(
            self, solved=self.solved + 1, fact=None, asked=(*self.asked, self.fact or "")
        )

    def dumps(self) -> str:
        return FORMAT.write(**asdict(self))

    @classmethod
    def loads(cls, text: str | None) -> Self | None:
        """None if there is no round to go on with. The answers are safe in the record."""
        return FORMAT.read_or(text, cls._build, None)

    @classmethod
    def _build(cls, fields: Fields) -> Self:
        if (skill := fields.get("skill")) not in (None, *SKILL_NAMES):
            raise BadField("skill")
        fact = fields.get("fact")
        return cls(
            skill,
            field(fields, "seed", int),
            field(fields, "solved", int, lambda solved: 0 <= solved < LENGTH),
            fact if isinstance(fact, str) and find_exercise(fact) else None,
            field(fields, "fading", int, lambda level: level in list(Fading)),
            field(fields, "from_game", bool),
            () if fields["version"] == 1 else tuple(map(str, field(fields, "asked", list))),
        )
