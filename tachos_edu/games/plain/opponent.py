"""An opponent for any game: each level compares more moves, in more imagined games."""

from tachos_edu.coach.search import look_ahead
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame, Game, Move, View, successor

# Moves considered, and work.
_EFFORT = {1: (2, 6), 2: (3, 30), 3: (8, 300), 4: (16, 1500)}


def by_appeal(state: AnyGame, moves: list[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: successor(state, move).winners != (state.turn,))


def choose(view: View, moves: list[Move], level: int, dice: Dice) -> Move:
    # A view that is not a whole position cannot be played on.
    if not isinstance(view, Game):
        return moves[0]
    breadth, work = _EFFORT[level]
    return look_ahead(view, by_appeal(view, moves)[:breadth], dice, work)
