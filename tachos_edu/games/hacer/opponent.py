"""Hacer 10 y 20: level 1 lays the longer of two lines, and level 2 the one of five that leaves the
easiest hand. Level 4 plans the whole turn, and level 3 does so half the time."""

from tachos_edu.core.arithmetic import without
from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import Add, HacerMove, HacerView
from tachos_edu.games.hacer.lines import best_turn, burden, lines_among
from tachos_edu.games.hacer.rules import Hacer10y20

PLANNING_WORK = 900


def by_appeal(state: Hacer10y20, moves: list[HacerMove]) -> list[HacerMove]:
    return sorted(moves, key=lambda move: state.after(move).scores[state.turn])


def choose(view: HacerView, moves: list[HacerMove], level: int, dice: Dice) -> HacerMove:
    if level == 4 or (level == 3 and dice.chance(0.5)):
        return best_turn(view, PLANNING_WORK)[0]
    lines = lines_among(moves)
    # Registering ends the turn, so it comes last.
    lines = [line for line in lines if isinstance(line, Add)] or lines
    if level == 1:
        return max(lines[:2], key=lambda line: len(line.tiles))
    seen = lines[: 5 if level == 2 else None]
    return min(seen, key=lambda line: burden(view, without(view.hand, line.tiles)))
