"""One thing that can be printed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tachos_edu.core.arguments import integer
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.core.kit import GAMES
from tachos_edu.core.options import Choice, Option, Options
from tachos_edu.i18n import Words, languages
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.core.parts import SheetPart
    from tachos_edu.print.booklet import Booklet

PAPERS = ("a4", "letter")
LARGEST_SEED = 10**18


def check_choice(what: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        values = {"value": quoted(value), "choices": ", ".join(choices)}
        raise TachosError(f"print.unknown.{what}", **values)


class Printable(NamedTuple):
    # What `tachos print` calls it. With the seed, it chooses the numbers.
    kind: str
    # Where its texts lie in the catalogues.
    texts: str
    title: Callable[[], Message]
    sheet: Callable[[], "SheetPart"]
    has_key: bool = False
    # Whether a seed changes it.
    seeded: bool = True
    game: str = ""

    @property
    def options(self) -> list[Option[Choice]]:
        return (
            [option for option in GAMES[self.game].options if option.printed] if self.game else []
        )

    def pdf(
        self, lang: str, seed: int, paper: str, answers: bool, options: Options | None = None
    ) -> bytes:
        check_choice("lang", lang, languages())
        check_choice("paper", paper, PAPERS)
        if (number := integer(seed)) is None or abs(number) > LARGEST_SEED:
            raise TachosError("print.unknown.seed", value=quoted(seed))

        return self.booklet(Words(lang), number, bool(answers), options or {}).pdf(paper)

    def booklet(self, t: Words, seed: int, answers: bool, options: Options) -> "Booklet":
        from tachos_edu.print.booklet import Booklet

        shown = seed if self.seeded else None
        booklet = Booklet(t, self.texts, self.title(), shown, answers, options)
        self.sheet().fill(booklet, Dice.for_exercises(self.kind, seed))
        return booklet
