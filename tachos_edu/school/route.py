"""Where a pupil is, or is sent: "home", "lesson:3", "puzzle:tachos:win_in_one:1:77"."""

from dataclasses import dataclass
from typing import Self

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS
from tachos_edu.practice.skills import find_exercise

_PLACES = ("home", "lessons", "practice", "progress", "puzzles", "daily", "things")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 16


def _is_puzzle(slug: str, kind: str, grade: str, seed: str) -> bool:
    from tachos_edu.coach.puzzles import GRADES

    return (
        slug in GAMES
        and kind in GAMES[slug].puzzles
        and grade in map(str, GRADES)
        and _is_number(seed)
    )


@dataclass(frozen=True)
class Route:
    kind: str
    subject: str = ""

    @classmethod
    def read(cls, text: str) -> Self:
        kind, _, subject = text.partition(":")
        return cls(kind, subject)

    def __str__(self) -> str:
        return f"{self.kind}:{self.subject}" if self.subject else self.kind

    @property
    def parts(self) -> list[str]:
        return self.subject.split(":")

    @property
    def exists(self) -> bool:
        match self.kind, self.parts:
            case kind, [""] if kind in _PLACES:
                return True
            case "lesson", [number]:
                return number in map(str, LESSONS)
            case "practice", [skill]:
                return skill in SKILLS
            case "question", _:
                return find_exercise(self.subject) is not None
            case "puzzle", [slug, kind, grade, seed]:
                return _is_puzzle(slug, kind, grade, seed)
            case "puzzles" | "game" | "rules" | "waiting" | "ended", [slug]:
                return slug in GAMES
            case "match" | "position", [slug, number]:
                return slug in GAMES and _is_number(number)
        return False

    @property
    def title(self) -> Message:
        key, first = f"class.activity.{self.kind}", self.parts[0]
        if self.kind == "lesson":
            return Message(key, number=first, name=LESSONS[int(first)].title)
        if self.kind == "question" and (exercise := find_exercise(self.subject)):
            return Message(key, name=SKILLS[exercise.skill].name)
        if not first:
            return Message(f"class.activity.any.{self.kind}")
        name = SKILLS[first].name if self.kind == "practice" else Message(f"{first}.title")
        return Message(key, name=name)


HOME = Route("home")
