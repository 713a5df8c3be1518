"""Tachos Rivales: level 1 eliminates the next number up, level 2 goes for the biggest and forgets
its own score, and level 3 wants the best lead right now."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.rivales.rules import Strike, TachosRivales

# How many moves each level compares.
_GLANCE = {1: 4, 2: 4, 3: 18}


def by_appeal(state: TachosRivales, moves: list[Strike]) -> list[Strike]:
    mine, theirs = state.clean(state.turn), state.clean(1 - state.turn)

    def lead(move: Strike) -> int:
        kept = max((number for number in mine if number != move.mine), default=0)
        return kept - max((number for number in theirs if number != move.theirs), default=0)

    return sorted(moves, key=lead, reverse=True)


def choose(state: TachosRivales, moves: list[Strike], level: int, dice: Dice) -> Strike:
    moves = moves[: _GLANCE.get(level)]
    if level == 1:
        return min(moves, key=lambda move: move.theirs - move.mine)
    if level == 2:
        return max(moves, key=lambda move: move.theirs)
    return by_appeal(state, moves)[0]
