"""One whole game: played by robots, or read from a file."""

import os
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tachos_edu.coach.robot import name_of, robot_move
from tachos_edu.core.arguments import HUGE, refused, whole
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move, checked_game
from tachos_edu.core.kit import kit_of
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.match import LEVELS, History, Match, RobotFunction, Seat, saved

NamedRobot = tuple[str, RobotFunction]


class PlayedGame(History):
    """A game with its `moves`, its `states` and its last `state`. A notebook replays it."""

    def __init__(self, match: Match, lang: str) -> None:
        super().__init__(match)
        self._t = Words(lang)

    def __repr__(self) -> str:
        moves = ", ".join(map(str, self.moves))
        return self._t("robots.played", moves=moves, scores=tuple(self.state.scores))

    def _repr_mimebundle_(self, **wanted: Any) -> object:
        from tachos_edu.screens.replay import Replay
        from tachos_edu.screens.screen import Device
        from tachos_edu.widgets.widget import ScreenWidget

        replay = ScreenWidget(Replay(Device(self._t.lang), self.resumed()), self._repr_html_)
        data, metadata = replay._repr_mimebundle_(**wanted)
        return {**data, "text/plain": repr(self)}, metadata

    def _repr_html_(self) -> str:
        """What stays in the notebook has no child's name in it, and no hand."""
        from tachos_edu.render.scene import h
        from tachos_edu.render.still import view_html

        return h("p", repr(self)).html() + view_html(self.state.view(None), self._t)


@contextmanager
def seeded(seed: int | None) -> Iterator[None]:
    """Python's `random` follows the seed, and is then put back as it was."""
    if seed is None:
        yield
        return
    before = random.getstate()
    random.seed(str(whole(seed, "seed", -HUGE)))
    try:
        yield
    finally:
        random.setstate(before)


def turns(state: AnyGame, robots: Sequence[NamedRobot]) -> Iterator[tuple[Move, AnyGame]]:
    """Each move until the game ends, with the position after it."""
    for _ in range(saved.MOST_MOVES):
        if state.is_over:
            return
        move, state = robot_move(*robots[state.turn], state)
        yield move, state
    raise TachosError("robots.endless", count=saved.MOST_MOVES)


def play_game(
    state: AnyGame,
    robots: Sequence[RobotFunction],
    seed: int | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> PlayedGame:
    """One game from `state` to its end, with a robot for each player in seat order.

    A robot is a function from a seat's view to a move. One `seed` gives one game, also where a
    robot calls Python's `random`.

    >>> from tachos_edu import Tachos
    >>> def greedy(view):
    ...     return view.legal_moves()[-1]
    >>> game = play_game(Tachos(), [greedy, greedy])
    >>> game.moves[:2], game.state.is_over
    ([<4+5>9>, <4+5>8>], True)
    """
    kit_of(checked_game(state)).forget()
    listed = robots if isinstance(robots, list | tuple) else ()
    if len(listed) != state.players or not all(map(callable, listed)):
        raise refused(robots, "robots", "robots.wanted.list", count=state.players)
    names = [*map(name_of, listed)]
    if len(set(names)) < len(names):
        names = [f"{seat}. {name}" for seat, name in enumerate(names, 1)]
    named = [*zip(names, listed, strict=True)]
    seats = [Seat(n, name, LEVELS[0], function) for n, (name, function) in enumerate(named)]
    match = Match.from_position(state, seats)
    game = PlayedGame(match, lang)
    with seeded(seed):
        for move, after in turns(state, named):
            match.moves.append(move)
            match.states.append(after)
    return game


def load_game(path: str | os.PathLike[str], lang: str = DEFAULT_LANGUAGE) -> PlayedGame:
    """The game in a file that a board's menu saved.

    >>> from tachos_edu import TachosError
    >>> try:
    ...     game = load_game("no-such.tachos.json")
    ... except TachosError as error:
    ...     print(error.text("en"))
    There is no file to read at “no-such.tachos.json”. Check the path.
    """
    if not isinstance(path, str | os.PathLike):
        raise refused(path, "path", "robots.wanted.path")
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(saved.LARGEST_FILE + 1)
    except (OSError, ValueError, RuntimeError):
        raise TachosError("robots.no_file", path=str(path)[:200]) from None
    return PlayedGame(saved.loads(data), lang)
