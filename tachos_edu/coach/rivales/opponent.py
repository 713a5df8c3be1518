"""Tachos Rivales: level 1 eliminates the next number up, level 2 goes for the biggest and forgets
its own score, and level 3 wants the best lead right now."""

from tachos_edu.coach.dice import Dice
from tachos_edu.coach.search import Rules
from tachos_edu.games import TachosRivales
from tachos_edu.games.rivales import Strike

# How many moves a beginner compares.
_GLANCE = 4

model = Rules


def by_appeal(state: TachosRivales, moves: list[Strike]) -> list[Strike]:
    mine, theirs = state.clean(state.turn), state.clean(1 - state.turn)

    def lead(move: Strike) -> int:
        kept = max((number for number in mine if number != move.mine), default=0)
        return kept - max((number for number in theirs if number != move.theirs), default=0)

    return sorted(moves, key=lead, reverse=True)


def traps_to_weigh(state: TachosRivales) -> int:
    return 3 if len(state.alive(0)) + len(state.alive(1)) > 12 else 12


def choose(state: TachosRivales, moves: list[Strike], level: int, dice: Dice) -> Strike:
    if level == 1:
        return min(moves[:_GLANCE], key=lambda move: move.theirs - move.mine)
    if level == 2:
        return max(moves, key=lambda move: move.theirs)
    return by_appeal(state, moves)[0]
