"""Hacer 10 y 20: level 1 lays the longer of two lines that it happens to see, level 2 its longest
line, level 3 looks a line or so further, and level 4 plans the whole turn."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import best_turn, lines_among
from tachos_edu.games.hacer.rules import Hacer10y20

PLANNING_WORK = 900
_WORK = {3: 45, 4: PLANNING_WORK}


def by_appeal(state: Hacer10y20, moves: list[HacerMove]) -> list[HacerMove]:
    return sorted(moves, key=lambda move: state.after(move).scores[state.turn])


def choose(view: HacerView, moves: list[HacerMove], level: int, dice: Dice) -> HacerMove:
    if level in _WORK:
        return best_turn(view, _WORK[level])[0]
    # Registering ends the turn, so it comes last.
    lines = sorted(lines_among(moves), key=lambda line: isinstance(line, Register))
    seen = lines[: 2 if level == 1 else None]
    return max(seen, key=lambda line: (not isinstance(line, Register), len(line.tiles)))
