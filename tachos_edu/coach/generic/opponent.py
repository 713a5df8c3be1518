from typing import Any

from tachos_edu.coach.dice import Dice
from tachos_edu.games import Move


def choose(view: Any, level: int, dice: Dice) -> Move:
    moves: list[Move] = dice.shuffled(view.legal_moves())
    if not hasattr(view, "play"):
        return moves[0]
    return max(moves[: 4**level], key=lambda move: view.play(move).scores[view.turn])
