"""Where a pupil is, or is sent: "home", "lesson:3", "puzzle:tachos:win_in_one:1:77".

A route tells a piece of set work whole: "practice:friends:0" with its level of help,
"sums:8+5=_;8+_=13", "range:add:0:20:SEED", or "robot:tachos:2:sheet=9" with a level and options.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.core.kit import GAMES
from tachos_edu.core.options import Options
from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.i18n.messages import Message
from tachos_edu.match import LEVELS
from tachos_edu.practice import BLANK, SKILLS, Attempt, Drill, Fading, own
from tachos_edu.practice.attempt import IN_PRACTICE, IN_SET_SUMS, PUZZLE
from tachos_edu.practice.skills import find_exercise

_PLACES = (
    "home",
    "lessons",
    "practice",
    "progress",
    "puzzles",
    "daily",
    "things",
    "handin",
    "placement",
)
# The kinds that can be set as work, and how much finishes each: the lesson, right answers, solved
# puzzles, a game played to its end. A list of sums takes a right answer to each.
GOALS = {"lesson": 1, "practice": 10, "sums": 0, "range": 0, "puzzles": 3, "robot": 1}
_SOURCES = {"practice": IN_PRACTICE, "sums": IN_SET_SUMS, "range": IN_SET_SUMS, "puzzles": PUZZLE}
# The levels of help that a teacher may fix for practice.
FADINGS = (Fading.ALL_STEPS, Fading.LAST_LEFT_OUT, Fading.NO_STEPS)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 16


def _is_range(operation: str, *numbers: str) -> bool:
    if operation not in own.OPERATIONS or not all(map(_is_number, numbers)):
        return False
    low, high, _ = map(int, numbers)
    return max(low, 2) <= high <= own.LARGEST


def _are_sums(sums: list[str]) -> bool:
    return len(set(sums)) == len(sums) <= own.MOST_SUMS and all(map(own.own_exercise, sums))


@lru_cache(maxsize=1024)
def _questions(kind: str, subject: str) -> tuple[Drill, ...]:
    sums = subject.split(";") if kind == "sums" else []
    if kind == "range":
        operation, *numbers = subject.split(":")
        sums = own.sums_in_range(operation, *map(int, numbers))
    return tuple(exercise for text in sums if (exercise := own.own_exercise(text)))


@dataclass(frozen=True)
class Route:
    kind: str
    subject: str = ""

    @classmethod
    def read(cls, text: str) -> Self:
        kind, _, subject = text.partition(":")
        return cls(kind, subject)

    @classmethod
    def against_robot(cls, slug: str, level: int, options: Options) -> Self:
        changed = (
            f"{option.name}={option.chosen(options)}"
            for option in GAMES[slug].options
            if option.chosen(options) != option.default
        )
        return cls("robot", ":".join([slug, str(level), *changed]))

    def __str__(self) -> str:
        return f"{self.kind}:{self.subject}" if self.subject else self.kind

    @property
    def parts(self) -> list[str]:
        return self.subject.split(":")

    @property
    def options(self) -> Options:
        """Of a game against a robot: those that are not the usual ones."""
        slug, _, *changed = self.parts
        return {
            option.name: choice
            for option in GAMES[slug].options
            for choice in option.choices
            if f"{option.name}={choice}" in changed
        }

    @property
    def fading(self) -> Fading | None:
        """Of practice. None leaves it to each child's record."""
        return Fading(int(self.parts[1])) if self.parts[1:] else None

    @property
    def questions(self) -> tuple[Drill, ...]:
        """Of a teacher's own sums, or of a range. Any other route has none."""
        return _questions(self.kind, self.subject)

    @property
    def lesson(self) -> LessonKit:
        return LESSONS[int(self.subject)]

    @property
    def source(self) -> str | None:
        """Of the attempts that count towards it. A lesson or a game counts by its end instead."""
        return _SOURCES.get(self.kind)

    def counted(self, attempts: Iterable[Attempt]) -> Iterator[Attempt]:
        """Those that count towards it as work: each right answer at the skill, or the first one to
        each of the sums, or to each puzzle of the game."""
        subject, asked = self.parts[0], {question.fact for question in self.questions}
        solved = set()
        for attempt in attempts:
            if not attempt.right or attempt.source != self.source or attempt.fact in solved:
                continue
            if self.kind == "practice":
                if attempt.skill == subject:
                    yield attempt
            elif attempt.fact in asked or attempt.fact.startswith(f"puzzle:{subject}:"):
                solved.add(attempt.fact)
                yield attempt

    @property
    def exists(self) -> bool:
        match self.kind, self.parts:
            case kind, [""] if kind in _PLACES:
                return True
            case "lesson", [number]:
                return number in map(str, LESSONS)
            case "practice", [skill]:
                return skill in SKILLS
            case "practice", [skill, fading]:
                return skill in SKILLS and fading in map(str, FADINGS)
            case "sums", [sums]:
                return _are_sums(sums.split(";"))
            case "range", [operation, low, high, seed]:
                return _is_range(operation, low, high, seed)
            case "robot", [slug, level, *_] if slug in GAMES and level in map(str, LEVELS):
                return self == self.against_robot(slug, int(level), self.options)
            case "question", _:
                return find_exercise(self.subject) is not None
            case "puzzle", _:
                return recipe_in(str(self)) is not None
            case "puzzles" | "game" | "rules" | "waiting" | "ended", [slug]:
                return slug in GAMES
            case "match" | "position", [slug, number]:
                return slug in GAMES and _is_number(number)
        return False

    def _variant(self) -> Message:
        slug, level = self.parts[:2]
        game = Message("class.activity.robot", name=Message(f"{slug}.title"), level=level)
        options = []
        for name, choice in self.options.items():
            key = f"{slug}.option.{name}"
            named = {"name": Message(f"{key}.title"), "choice": Message(f"{key}.{choice}")}
            is_switch = isinstance(choice, bool)
            options.append(Message(key) if is_switch else Message("class.activity.option", **named))
        variant = Message("class.activity.variant", game=game, options=tuple(options))
        return variant if options else game

    @property
    def title(self) -> Message:
        key, first = f"class.activity.{self.kind}", self.parts[0]
        if self.kind == "lesson":
            return Message(key, number=first, name=self.lesson.title)
        if self.kind == "question" and (exercise := find_exercise(self.subject)):
            return Message(key, name=SKILLS[exercise.skill].name)
        if self.kind == "sums":
            shown = " ".join(self.questions[0].formula).removesuffix(f" = {BLANK}")
            return Message(key, count=len(self.questions), first=shown)
        if self.kind == "range":
            return Message(f"{key}.{first}", low=self.parts[1], high=self.parts[2])
        if self.kind == "robot":
            return self._variant()
        if self.kind == "practice" and self.fading is not None:
            level = Message(f"class.activity.fading.{self.fading}")
            return Message(f"{key}_with", name=SKILLS[first].name, level=level)
        if not first:
            return Message(f"class.activity.any.{self.kind}")
        name = SKILLS[first].name if self.kind == "practice" else Message(f"{first}.title")
        return Message(key, name=name)


HOME = Route("home")
