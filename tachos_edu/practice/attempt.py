"""One answer that a child gave."""

from dataclasses import dataclass

from tachos_edu.core.errors import TachosError

IN_PRACTICE = "practice"
# One of the sums that a teacher typed, or drew from a range.
IN_SET_SUMS = "sums"
IN_PLACEMENT = "placement"
# A mistake that a move gave away. Right moves leave no attempt, so these are never counted.
FROM_PLAY = "game"
# A sum that a game asked for. It counts like any other answer.
ASKED_IN_PLAY = "game-sum"
# A try at a puzzle, which a class keeps beside the record. It has no skill.
PUZZLE = "puzzle"
LONGEST_ID = 120
LONGEST_ANSWER = 160


def is_id(value: object, shortest: int = 1, longest: int = LONGEST_ID) -> bool:
    return isinstance(value, str) and shortest <= len(value) <= longest and value.isprintable()


@dataclass(frozen=True, slots=True)
class Attempt:
    """`time` is in seconds, by the caller's clock. A `fact` that names no exercise, such as a
    lesson's own question, is counted, but neither comes back nor earns mastery. `skill` is empty
    if there is none. A record gives `id` and `order` when it takes the attempt."""

    skill: str
    fact: str
    answer: str
    right: bool
    aided: bool = False
    first: bool = True
    mistake: str | None = None
    source: str = IN_PRACTICE
    time: float = 0
    id: str = ""
    order: int = 0

    def __post_init__(self) -> None:
        checks = {
            "skill": is_id(self.skill, 0),
            "fact": is_id(self.fact),
            "answer": is_id(self.answer, 0, LONGEST_ANSWER),
            "right": type(self.right) is bool,
            "aided": type(self.aided) is bool,
            "first": type(self.first) is bool,
            "mistake": self.mistake is None or is_id(self.mistake),
            "source": is_id(self.source),
            "time": type(self.time) in (int, float) and 0 <= self.time < 1e12,
            "id": is_id(self.id, 0),
            "order": type(self.order) is int and 0 <= self.order < 1e15,
        }
        for name, good in checks.items():
            if not good:
                raise TachosError("practice.bad_attempt", field=name)

    @property
    def writer(self) -> str:
        """The copy of the record that took it."""
        return self.id.partition(".")[0]

    @property
    def counts(self) -> bool:
        """Whether it says how well the child is doing, and not only what to practise."""
        return self.first and self.source != FROM_PLAY

    @property
    def alone(self) -> bool:
        """Right at the first attempt, with no help."""
        return self.right and self.first and not self.aided
