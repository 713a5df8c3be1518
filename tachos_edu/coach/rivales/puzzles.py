"""Puzzles of Tachos Rivales."""

from tachos_edu.coach.dice import Dice
from tachos_edu.coach.generic.puzzles import Makers, only_move, win_in_one
from tachos_edu.games import TachosRivales
from tachos_edu.games.rivales import Mark

_MARKS = (Mark.CLEAN, Mark.CLEAN, Mark.CROSSED)


def _endgame(grade: int, dice: Dice) -> TachosRivales:
    # No number can eliminate a 1, so a 1 that is out of play has been crossed twice.
    sheets = []
    for _ in range(2):
        alive = dice.shuffled(range(1, 10))[: grade + 1 + dice.below(2)]
        sheets.append({1: Mark.SPENT} | {number: dice.pick(_MARKS) for number in alive})
    return TachosRivales.position(sheets)


MAKERS: Makers = {
    "win_in_one": lambda grade, dice: win_in_one(_endgame(grade, dice), grade),
    "only_move": lambda grade, dice: only_move(_endgame(grade, dice), grade),
}
