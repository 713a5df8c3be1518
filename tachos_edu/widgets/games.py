"""The games and their explanations, as widgets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from IPython.display import HTML

from tachos_edu.core.game import AnyGame
from tachos_edu.course.rules import rule
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.still import as_html
from tachos_edu.screens.play import Play
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tachos_edu.screens.stepper import Stepper
from tachos_edu.screens.trial import Trial
from tachos_edu.widgets.widget import ScreenWidget

if TYPE_CHECKING:
    from tachos_edu.explain import Step


class GameWidget(ScreenWidget[Play | Trial]):
    @property
    def state(self) -> AnyGame:
        """The position on the board now."""
        return self._screen.state


def play(
    game: str | AnyGame, lang: str = DEFAULT_LANGUAGE, *, against: int | None = None
) -> GameWidget:
    """A table for a game, such as "tachos", or for a position to play from. With a position,
    `against` gives the other seats to the computer, at a level from 1 to 4."""
    return GameWidget(Play(Device(lang), game, against))


def try_rule(game: str, name: str, lang: str = DEFAULT_LANGUAGE) -> GameWidget:
    """One of a game's rules, to try on a small board."""
    return GameWidget(Trial(Device(lang), rule(game, name)))


def puzzles(
    game: str | None = None,
    kind: str | None = None,
    grade: int = 1,
    seed: int | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> ScreenWidget[Puzzles]:
    """The list of puzzles, or with a `game` the puzzle that the arguments name."""
    return ScreenWidget(Puzzles(Device(lang), game, kind, grade, seed))


def steps(explanation: Iterable["Step"], lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Stepper]:
    """An explanation, revealed one tap at a time."""
    return ScreenWidget(Stepper(Device(lang), explanation))


def show(state: AnyGame, lang: str = DEFAULT_LANGUAGE) -> HTML:
    """A position as a picture, in a language other than the one in which it draws itself."""
    return HTML(as_html(state, lang))  # type: ignore[no-untyped-call]
