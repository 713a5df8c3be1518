"""Puzzles of Tachos."""

from tachos_edu.coach.one_move import only_move, win_in_one
from tachos_edu.coach.puzzle import Puzzle
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import played_out
from tachos_edu.games.tachos.rules import Tachos

_FULLEST_SHEET = 15


def _win_in_one(grade: int, dice: Dice) -> Puzzle | None:
    # In a real game of two the last move is a bare choice from the centre, so this is set up.
    rival, won, *rest = dice.shuffled(range(1, 10))
    sheet, centre = [*dice.shuffled(range(6))[:grade], won], rest[: grade + 2 + dice.below(2)]
    if sum(sheet) > _FULLEST_SHEET:
        return None
    return win_in_one(Tachos.position(centre, [sheet, [rival]]), grade)


def _only_move(grade: int, dice: Dice) -> Puzzle | None:
    moves_left = grade + 1
    return only_move(played_out(Tachos(), dice)[-1 - moves_left], grade)


MAKERS = {"win_in_one": _win_in_one, "only_move": _only_move}
