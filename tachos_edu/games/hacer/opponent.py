"""Hacer 10 y 20: level 1 sees only tens and lays one line a turn, level 2 sees only lines of
three tiles and sometimes stops early, level 3 lays its longest line each time, and level 4 plans
the whole turn."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import DRAW, END, HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import best_turn, hardness, lines_among
from tachos_edu.games.hacer.rules import Hacer10y20

PLANNING_WORK = 900
_STOPS_LOOKING = {1: 1.0, 2: 0.3}
_HARDEST_SEEN = {1: (3, 10), 2: (3, 20)}


def by_appeal(state: Hacer10y20, moves: list[HacerMove]) -> list[HacerMove]:
    return sorted(moves, key=lambda move: state.after(move).scores[state.turn])


def choose(view: HacerView, moves: list[HacerMove], level: int, dice: Dice) -> HacerMove:
    lines = lines_among(moves)
    if level == 4:
        return best_turn(view, PLANNING_WORK)[0]
    if level == 3:
        # Registering ends the turn, so it comes last.
        return max(lines, key=lambda line: (not isinstance(line, Register), len(line.tiles)))
    if view.added and dice.chance(_STOPS_LOOKING[level]):
        return END
    for line in lines:
        if hardness(view, line) <= _HARDEST_SEEN[level]:
            return line
    # It sees nothing; but where the rules forbid a draw, it has to look again.
    giving_up = [move for move in moves if move in (END, DRAW)]
    return giving_up[0] if giving_up else min(lines, key=lambda line: len(line.tiles))
