"""A robot is a function from a seat's view to a move."""

import random
from dataclasses import dataclass

from tachos_edu.coach.opponents import LEVEL, choose_with
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import IllegalMove, TachosError, quoted
from tachos_edu.core.game import AnyGame, Move, View, advance, checked_view, unlisted
from tachos_edu.core.kit import kit_of
from tachos_edu.core.table_game import TableGame
from tachos_edu.i18n.messages import Message
from tachos_edu.match import RobotFunction

# Python's own stream, so that one seed governs these robots and those that call `random`.
_DICE = Dice.drawing_from(random.random)


@dataclass(frozen=True)
class LevelRobot:
    level: int

    def __call__(self, view: View) -> Move:
        return choose_with(checked_view(view, "view"), self.level, _DICE)

    def __repr__(self) -> str:
        return f"robot({self.level})"


def robot(level: int) -> RobotFunction:
    """One of the computer's players: 0 is pure chance, and 1 to 4 are the levels.

    >>> from tachos_edu import from_notation
    >>> robot(4)(from_notation("tachos 89 145/7 0"))
    <4+5>8>
    """
    return LevelRobot(LEVEL.check(level))


def name_of(function: RobotFunction) -> str:
    return quoted(getattr(function, "__name__", None) or repr(function))


def robot_move(name: str, function: RobotFunction, state: AnyGame) -> tuple[Move, AnyGame]:
    """A robot's move and where it leads. One that raises or cheats is reported by name."""
    view = state.view(state.turn)
    if type(function) is LevelRobot and (view is state or type(state) in kit_of(state).classes):
        move = choose_with(view, function.level, _DICE)
        return move, advance(state, move)
    try:
        answer = function(view)
    except Exception as error:
        why = f"{type(error).__name__}: {str(error)[:200]}"
        raise _report("raised", name, state, why=why) from error
    try:
        move = state.read_move(answer)
        # The clock's move is accepted from a table, but is no robot's to make.
        if view is not state and move not in state.legal_moves():
            state.play(move)
            raise unlisted(answer, state.legal_moves())
        return move, state.play(move)
    except IllegalMove as error:
        raise _report("illegal", name, state, move=quoted(answer), why=error.reason) from None


def _report(what: str, name: str, state: AnyGame, **values: str | Message) -> TachosError:
    position = state.notation() if isinstance(state, TableGame) else repr(state)[:300]
    return TachosError(f"robots.{what}", name=name, position=position, **values)
