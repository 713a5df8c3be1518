"""What travels between the class and a home: the slip, and the work that is handed back.
Neither holds a name. The static site reads and writes them too."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple, Self

from tachos_edu.core.codes import bare, read_code, write_code
from tachos_edu.core.errors import TachosError
from tachos_edu.core.stored import BadField, Fields, Format, decode, field
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.attempt import Attempt, is_id
from tachos_edu.practice.log import is_count
from tachos_edu.school.route import GOALS, Route

SLIP = Format(1, words="homework.link", largest=4000)
HAND_BACK = Format(1, words="homework.code", largest=200_000)
PAGE = "homework"
MOST_ATTEMPTS = 500
# In bytes of a file, or letters of one code with whatever was pasted around it.
LARGEST = 24_000
# A 9 is no letter of base 32, so this is never found inside a code.
_START = "TACHOS9"
_TEXTS = ("source", "skill", "fact", "answer", "mistake")
_MOST_STEPS = 100


class Origin(NamedTuple):
    """What the class knows a piece of work by. The pupil is 0 in a link for everyone."""

    home_key: str
    work: int
    pupil: int


def _origin(fields: Fields) -> Origin:
    match fields.get("of"):
        case [str(key), int(work), int(pupil)] if is_id(key) and is_count(work) and is_count(pupil):
            return Origin(key, work, pupil)
    raise BadField("of")


@dataclass(frozen=True)
class HomeSlip:
    origin: Origin
    activity: Route
    goal: int
    due: date

    @property
    def code(self) -> str:
        content = {"do": str(self.activity), "goal": self.goal, "by": str(self.due)}
        return write_code(SLIP, of=self.origin, **content)

    def link(self, site: str, lang: str) -> str:
        return f"{site}{lang}/{PAGE}.html#share={self.code}"

    @classmethod
    def read(cls, code: str) -> Self:
        return read_code(SLIP, code, cls._build)

    @classmethod
    def _build(cls, fields: Fields) -> Self:
        activity = Route.read(field(fields, "do", str))
        if not (activity.kind in GOALS and activity.subject and activity.exists):
            # The class has a lesson or a game that this site lacks.
            raise SLIP.refusal("newer")
        try:
            due = date.fromisoformat(field(fields, "by", str))
        except ValueError:
            raise BadField("by") from None
        goal = field(fields, "goal", int, lambda goal: 0 < goal <= MOST_ATTEMPTS)
        return cls(_origin(fields), activity, goal, due)


@dataclass(frozen=True)
class HandBack:
    """All that one child has done of one piece of work, on one device."""

    origin: Origin
    # Made up when the slip is first opened. A later hand-back of this copy only adds to this one.
    copy: str
    attempts: tuple[Attempt, ...] = ()
    # Of a lesson: the steps that are done.
    steps: tuple[str, ...] = ()
    # When the lesson, or the first game, came to its end. 0 if it has not.
    ended: int = 0

    def as_fields(self) -> Fields:
        """The attempts go by columns, which deflate to much less than rows."""
        tried, times = self.attempts, [0, *(int(attempt.time) for attempt in self.attempts)]
        columns = [
            [later - earlier for earlier, later in pairwise(times)],
            [a.right + 2 * a.aided + 4 * a.first for a in tried],
            *([getattr(attempt, name) or "" for attempt in tried] for name in _TEXTS),
        ]
        done = {"tried": columns, "steps": self.steps, "ended": self.ended}
        return {"of": self.origin, "copy": self.copy, **done}

    @classmethod
    def from_fields(cls, fields: Fields) -> Self:
        try:
            gaps, *columns = field(fields, "tried", list)
            rows = zip(accumulate(gaps), *columns, strict=True)
            attempts = tuple(
                Attempt(skill, fact, answer, *_flags(bits), mistake or None, source, time)
                for time, bits, source, skill, fact, answer, mistake in rows
            )
        except (TypeError, ValueError):
            raise BadField("tried") from None
        if len(attempts) > MOST_ATTEMPTS:
            raise HAND_BACK.refusal("too_large")
        steps = field(fields, "steps", list, lambda s: len(s) <= _MOST_STEPS and all(map(is_id, s)))
        copy, ended = field(fields, "copy", str, is_id), field(fields, "ended", int, is_count)
        return cls(_origin(fields), copy, attempts, tuple(steps), ended)

    @property
    def code(self) -> str:
        return f"{_START}-{write_code(HAND_BACK, **self.as_fields())}"


def _flags(bits: int) -> tuple[bool, bool, bool]:
    return bool(bits & 1), bool(bits & 2), bool(bits & 4)


def _what_it_is(text: str) -> Message:
    """For something that holds no code."""
    others = {"tachos-progress": "progress", "tachos-edu/game": "game", "#share=": "link"}
    return Message(f"homework.code.{next((others[m] for m in others if m in text), 'foreign')}")


def hand_backs_in(given: bytes | str) -> Iterator[HandBack | Message]:
    """Each code in a file or a pasted message, or why it cannot be read. At least one thing."""
    text = decode(given) if isinstance(given, bytes) else given
    _, *codes = bare(text).split(_START)
    if not codes:
        yield _what_it_is(text)
    for code in codes:
        try:
            yield read_code(HAND_BACK, code, HandBack.from_fields)
        except TachosError as error:
            yield error.reason
