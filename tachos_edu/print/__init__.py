"""Printables as PDF. ReportLab is loaded with the first sheet, not with this package."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tachos_edu.core.arguments import integer
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.core.kit import GAMES, AnyKit
from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words, languages
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.core.parts import SheetPart

__all__ = ["KINDS", "LARGEST_SEED", "PAPERS", "kind_title", "make_pdf"]

PAPERS = ("a4", "letter")
LARGEST_SEED = 10**18


class Printable(NamedTuple):
    # What `tachos print` calls it. With the seed, it chooses the numbers.
    kind: str
    # Where its texts lie in the catalogues.
    texts: str
    title: Callable[[], Message]
    sheet: Callable[[], "SheetPart"]
    has_key: bool = False

    def pdf(self, lang: str, seed: int, paper: str, answers: bool) -> bytes:
        _check("lang", lang, languages())
        _check("paper", paper, PAPERS)
        if (number := integer(seed)) is None or abs(number) > LARGEST_SEED:
            raise TachosError(Message("print.unknown.seed", value=quoted(seed)))

        from tachos_edu.print.booklet import Booklet

        booklet = Booklet(Words(lang), self.texts, self.title(), number, key=bool(answers))
        self.sheet().fill(booklet, Dice.for_exercises(self.kind, number))
        return booklet.pdf(paper)


def _of_game(kit: AnyKit) -> Printable:
    texts = f"{kit.slug}.print"
    title = Message(f"{kit.slug if kit.printable == kit.slug else texts}.title")
    return Printable(kit.printable, texts, lambda: title, lambda: kit.sheet)


def of_lesson(kit: LessonKit) -> Printable:
    def title() -> Message:
        from tachos_edu.practice import SKILLS

        # A skill's name is the shorter, and leaves room for the word on a key.
        name = SKILLS[kit.id].name if kit.id in SKILLS else kit.title
        return Message("print.lesson", number=kit.number, name=name)

    return Printable(kit.page, f"{kit.id}.print", title, lambda: kit.worksheet, has_key=True)


_OF_GAMES = (_of_game(kit) for kit in GAMES.values() if kit.printable)
PRINTABLES = {each.kind: each for each in (*_OF_GAMES, *map(of_lesson, LESSONS.values()))}
KINDS = tuple(PRINTABLES)


def _check(what: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        values = {"value": quoted(value), "choices": ", ".join(choices)}
        raise TachosError(Message(f"print.unknown.{what}", **values))


def kind_title(kind: str) -> Message:
    """What a kind is called, on its sheet and in a menu."""
    _check("kind", kind, KINDS)
    return PRINTABLES[kind].title()


def make_pdf(
    kind: str, lang: str = DEFAULT_LANGUAGE, seed: int = 1, paper: str = "a4", answers: bool = False
) -> bytes:
    """One printable, or with `answers` its key. The same arguments give the same bytes."""
    _check("kind", kind, KINDS)
    return PRINTABLES[kind].pdf(lang, seed, paper, answers)
