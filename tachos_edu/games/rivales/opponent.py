"""Tachos Rivales: level 1 goes for the bigger of two numbers and forgets its own score. The others
want the best lead right now, and compare more moves the higher they are. Level 3 also sees a win
that is a few moves away."""

from tachos_edu.coach.search import sure_wins
from tachos_edu.core.dice import Dice
from tachos_edu.games.rivales.rules import Strike, TachosRivales

# How many moves each level compares.
_GLANCE = {1: 2, 2: 4, 3: 36}
_WORK = 150


def by_appeal(state: TachosRivales, moves: list[Strike]) -> list[Strike]:
    mine, theirs = state.clean(state.turn), state.clean(1 - state.turn)

    def lead(move: Strike) -> int:
        kept = max((number for number in mine if number != move.mine), default=0)
        return kept - max((number for number in theirs if number != move.theirs), default=0)

    return sorted(moves, key=lead, reverse=True)


def choose(state: TachosRivales, moves: list[Strike], level: int, dice: Dice) -> Strike:
    moves = moves[: _GLANCE.get(level)]
    if level == 1:
        return max(moves, key=lambda move: move.theirs)
    best = by_appeal(state, moves)
    return next(sure_wins(state, best, _WORK), best[0]) if level == 3 else best[0]
