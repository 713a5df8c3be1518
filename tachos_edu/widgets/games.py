"""The games and their explanations, as widgets."""

from collections.abc import Iterable

from tachos_edu.coach.puzzles import GRADES
from tachos_edu.core.arguments import HUGE, list_of, refused, whole
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.kit import kit_named
from tachos_edu.core.options import Option
from tachos_edu.core.step import Step
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.match import History, RobotFunction
from tachos_edu.render.portable import portable
from tachos_edu.render.steps import steps_html
from tachos_edu.render.still import view_html
from tachos_edu.screens.play import Play
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tachos_edu.screens.stepper import Stepper
from tachos_edu.screens.trial import Trial
from tachos_edu.widgets.widget import Followed, ScreenWidget

MOST_STEPS = 1000


def _set_position(screen: Play | Trial, state: object) -> None:
    # traitlets assigns a value again after holding its notifications. The moves must stay.
    if state is screen.state:
        return
    if isinstance(screen, Trial):
        raise refused(type(state).__name__, "state", "things.wanted.fixed")
    screen.set_position(state)


def _board_html(screen: Play | Trial) -> str:
    """No hand of a game in play. That of a rule or a puzzle is the question, and no secret."""
    if isinstance(screen, Trial):
        return view_html(screen.board.view, screen.t, screen.t(screen.challenge.goal))
    return view_html(screen.state.view(None), screen.t)


class GameWidget(ScreenWidget[Play | Trial]):
    """A board. `state` is the position on it now, to read, assign or observe."""

    state = Followed[AnyGame](_set_position)

    def __init__(self, screen: Play | Trial) -> None:
        super().__init__(screen, lambda: _board_html(screen))

    @property
    def moves(self) -> list[Move]:
        """The moves that led to `state`."""
        return [*self._screen.moves]

    def move(self, move: Move | str) -> None:
        """Play a move, or its notation, for whoever's turn it is. Raises IllegalMove."""
        self._change(lambda screen: screen.move(move))


def play(
    game: str | AnyGame | History,
    lang: str = DEFAULT_LANGUAGE,
    *,
    against: int | RobotFunction | None = None,
) -> GameWidget:
    """A table for a game such as "tachos", a position to play from, or a played game to go on
    with or review. `against` gives the other seats to a level from 0 to 4, or to your own robot.

    >>> from tachos_edu import Tachos
    >>> board = play(Tachos(), lang="en")
    >>> board.observe(lambda change: print(change["new"].scores), "state")
    >>> board.move("3+5>8")
    (6, 6)
    >>> board.moves
    [<3+5>8>]
    """
    return GameWidget(Play(Device(lang), game, against))


def try_rule(game: str, name: str, lang: str = DEFAULT_LANGUAGE) -> GameWidget:
    """One of a game's rules, to try on a small board. A wrong `name` lists the game's rules.

    >>> board = try_rule("tachos", "take", lang="en")
    >>> board.moves
    []
    """
    device, rules = Device(lang), kit_named(game).walkthrough
    return GameWidget(Trial(device, rules[Option("name", tuple(rules)).check(name)]))


def puzzles(
    game: str | None = None,
    kind: str | None = None,
    grade: int = 1,
    seed: int | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> ScreenWidget[Puzzles]:
    """The list of puzzles, or with a `game` the puzzle that the arguments name.

    >>> puzzle = puzzles("tachos", grade=2, seed=7, lang="en")
    """
    grade = whole(grade, "grade", GRADES[0], GRADES[-1])
    seed = None if seed is None else whole(seed, "seed", -HUGE)
    if game is not None or kind is not None:
        game = kit_named(game).slug
    screen = Puzzles(Device(lang), game, kind, grade, seed)
    if trial := screen.trial:
        # A puzzle drawn by lot would change the notebook each time it is run.
        return ScreenWidget(
            screen, lambda: _shelf_html(lang) if seed is None else _board_html(trial)
        )
    return ScreenWidget(screen)


def _shelf_html(lang: str) -> str:
    return portable(Puzzles(Device(lang)).scene(), lang)


def steps(explanation: Iterable[Step], lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Stepper]:
    """An explanation, revealed one tap at a time.

    >>> from tachos_edu.explain import explain_sum
    >>> shown = steps(explain_sum(8, 5), lang="en")
    """
    given = list_of(explanation, "explanation", 0, MOST_STEPS, "things.wanted.steps")
    listed = [step for step in given if isinstance(step, Step)]
    if len(listed) < len(given):
        raise refused(explanation, "explanation", "things.wanted.steps")
    return ScreenWidget(Stepper(Device(lang), listed), lambda: steps_html(listed, lang))
