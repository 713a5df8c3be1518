"""Printables as PDF. ReportLab is loaded with the first sheet, not with this package."""

from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES, AnyKit
from tachos_edu.core.options import Choice
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message
from tachos_edu.print.printable import PAPERS, Printable, check_choice

__all__ = ["KINDS", "OPTIONS", "PAPERS", "PRINTABLES", "Printable", "make_pdf"]


def _of_game(kit: AnyKit) -> Printable:
    texts = f"{kit.slug}.print"
    title = Message(f"{kit.slug if kit.printable == kit.slug else texts}.title")
    return Printable(kit.printable, texts, lambda: title, lambda: kit.sheet, game=kit.slug)


_OF_GAMES = (_of_game(kit) for kit in GAMES.values() if kit.printable)
_OF_LESSONS = (kit.printable for kit in LESSONS.values())
PRINTABLES = {each.kind: each for each in (*_OF_GAMES, *_OF_LESSONS) if each}
KINDS = tuple(PRINTABLES)
# The kinds that have each option.
OPTIONS: dict[str, list[str]] = {}
for _each in PRINTABLES.values():
    for _option in _each.options:
        OPTIONS.setdefault(_option.name, []).append(_each.kind)


def make_pdf(
    kind: str,
    lang: str = DEFAULT_LANGUAGE,
    seed: int = 1,
    paper: str = "a4",
    answers: bool = False,
    **options: Choice,
) -> bytes:
    """One printable, or with `answers` its key. The same arguments give the same bytes."""
    check_choice("kind", kind, KINDS)
    for name in options:
        if kind not in (kinds := OPTIONS.get(name, [])):
            raise TachosError("print.unknown.option", name=name, kinds=", ".join(kinds))
    return PRINTABLES[kind].pdf(lang, seed, paper, answers, options)
