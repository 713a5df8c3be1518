"""Puzzles of Tachos Rivales."""

from collections.abc import Sequence

from tachos_edu.coach.one_move import only_move, win_in_one
from tachos_edu.coach.puzzle import Puzzle
from tachos_edu.core.dice import Dice
from tachos_edu.games.rivales.rules import Mark, TachosRivales

_MARKS = (Mark.CLEAN, Mark.CLEAN, Mark.CROSSED)


def _position(sheets: Sequence[Sequence[int]], dice: Dice) -> TachosRivales:
    # No number can eliminate a 1, so a 1 that is out of play has been crossed twice.
    return TachosRivales.position(
        [{1: Mark.SPENT} | {number: dice.pick(_MARKS) for number in alive} for alive in sheets]
    )


def _some(numbers: range, grade: int, dice: Dice) -> tuple[int, ...]:
    return dice.shuffled(numbers)[: grade + 1 + dice.below(2)]


def _win_in_one(grade: int, dice: Dice) -> Puzzle | None:
    # The game can end only if the rival has at most one number below the mover's highest.
    mine = _some(range(1, 9), grade, dice)
    theirs = [2 + dice.below(8), *_some(range(max(mine), 10), grade, dice)]
    return win_in_one(_position([mine, theirs], dice), grade)


def _only_move(grade: int, dice: Dice) -> Puzzle | None:
    sheets = [_some(range(1, 10), grade, dice) for _ in range(2)]
    return only_move(_position(sheets, dice), grade)


MAKERS = {"win_in_one": _win_in_one, "only_move": _only_move}
