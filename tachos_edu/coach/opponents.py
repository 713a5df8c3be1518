"""Computer players, from a beginner's mistakes to perfect play."""

from typing import Any

from tachos_edu.coach.dice import Dice
from tachos_edu.coach.parts import part
from tachos_edu.games import Move, Option
from tachos_edu.games.game import refuse

__all__ = ["LEVELS", "choose_move", "is_perfect"]

LEVELS = (1, 2, 3, 4)


def choose_move(view: Any, level: int, seed: int) -> Move:
    """The move of the seat whose turn it is, from that seat's view. The same view, level and
    seed give the same move."""
    Option("level", LEVELS).check(level)
    if view.is_over:
        refuse("game.over")
    move: Move = part(view.slug, "opponent").choose(view, level, Dice(seed))
    return move


def is_perfect(state: Any, level: int) -> bool:
    """Whether this level never gives away a win or a draw in this game."""
    return False
