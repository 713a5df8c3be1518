"""Printables as PDF. ReportLab is loaded with the first sheet, not with this package."""

from importlib import import_module
from pkgutil import iter_modules

from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.core.kit import GAMES
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words, languages
from tachos_edu.i18n.messages import Message
from tachos_edu.print import kinds

__all__ = ["KINDS", "LARGEST_SEED", "PAPERS", "kind_title", "make_pdf"]

PAPERS = ("a4", "letter")
LARGEST_SEED = 10**18


def _place(kind: str) -> tuple[int, int]:
    """The games in their own order, then other material, then the lessons."""
    games = list(GAMES)
    return games.index(kind) if kind in games else len(games), _lesson(kind)


def _lesson(kind: str) -> int:
    return int(kind.removeprefix("lesson-")) if kind.startswith("lesson-") else 0


_OF_GAMES = {kit.printable: kit for kit in GAMES.values() if kit.printable}
_OF_LESSONS = (m.name.replace("_", "-") for m in iter_modules(kinds.__path__))
KINDS = tuple(sorted((*_OF_GAMES, *_OF_LESSONS), key=_place))


def _check(what: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        values = {"value": quoted(value), "choices": ", ".join(choices)}
        raise TachosError(Message(f"print.unknown.{what}", **values))


def _texts(kind: str) -> str:
    """Where a kind's texts lie in the catalogues."""
    return (
        f"{_OF_GAMES[kind].slug}.print" if kind in _OF_GAMES else f"print.{kind.replace('-', '_')}"
    )


def kind_title(kind: str) -> Message:
    """What a kind is called, on its sheet and in a menu."""
    _check("kind", kind, KINDS)
    if number := _lesson(kind):
        from tachos_edu.practice import SKILLS

        name = list(SKILLS.values())[number - 1].name
        return Message("print.lesson", number=number, name=name)
    return Message(f"{kind}.title" if kind in GAMES else f"{_texts(kind)}.title")


def make_pdf(
    kind: str,
    lang: str = DEFAULT_LANGUAGE,
    seed: int = 1,
    paper: str = "a4",
    answers: bool = False,
) -> bytes:
    """One printable, or with `answers` its key. The same arguments give the same bytes."""
    title = kind_title(kind)
    _check("lang", lang, languages())
    _check("paper", paper, PAPERS)
    if type(seed) is not int or abs(seed) > LARGEST_SEED:
        raise TachosError(Message("print.unknown.seed", value=quoted(seed)))

    from tachos_edu.print.booklet import Booklet

    booklet = Booklet(Words(lang), _texts(kind), title, seed, key=bool(answers))
    if kind in _OF_GAMES:
        sheet = _OF_GAMES[kind].sheet
    else:
        sheet = import_module(f"{kinds.__name__}.{kind.replace('-', '_')}")
    sheet.fill(booklet, Dice.for_exercises(kind, seed))
    return booklet.pdf(paper)
