"""An opponent for any game: each level imagines more games than the one below."""

from typing import Any

from tachos_edu.coach.search import Model, Rules, look_ahead
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame, Game, Move

# Moves considered, and work.
_EFFORT = {2: (3, 30), 3: (8, 300), 4: (16, 1500)}


def model(state: AnyGame) -> Model[Any]:
    return Rules(state)


def by_appeal(state: AnyGame, moves: list[Move]) -> list[Move]:
    """The moves, those that look best at a glance first."""
    return sorted(moves, key=lambda move: state.play(move).winners != (state.turn,))


def choose(view: Any, moves: list[Move], level: int, dice: Dice) -> Move:
    """One of `moves`, which come shuffled."""
    # Looking ahead in a game of hidden hands would be peeking.
    if level == 1 or not isinstance(view, Game) or view.HIDDEN_HANDS:
        return moves[0]
    breadth, work = _EFFORT[level]
    move: Move = look_ahead(model(view), by_appeal(view, moves)[:breadth], dice, work)
    return move
