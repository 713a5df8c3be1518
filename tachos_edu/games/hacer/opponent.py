"""Hacer 10 y 20: level 1 lays the longer of two lines that it happens to see, and level 2 the line
that leaves the easiest hand. Level 3 looks a little further, and level 4 plans the whole turn."""

from tachos_edu.core.arithmetic import without
from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import Add, HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import best_turn, burden, lines_among
from tachos_edu.games.hacer.rules import Hacer10y20

PLANNING_WORK = 900
_WORK = {3: 70, 4: PLANNING_WORK}


def by_appeal(state: Hacer10y20, moves: list[HacerMove]) -> list[HacerMove]:
    return sorted(moves, key=lambda move: state.after(move).scores[state.turn])


def choose(view: HacerView, moves: list[HacerMove], level: int, dice: Dice) -> HacerMove:
    if level in _WORK:
        return best_turn(view, _WORK[level])[0]
    # Registering ends the turn, so it comes last.
    lines = sorted(lines_among(moves), key=lambda line: isinstance(line, Register))
    if level == 1:
        return max(lines[:2], key=lambda line: (isinstance(line, Add), len(line.tiles)))
    first = [line for line in lines if type(line) is type(lines[0])]
    return min(first, key=lambda line: burden(view, without(view.hand, line.tiles)))
