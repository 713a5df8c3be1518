"""Tachos Rivales: level 1 spends its big numbers, and level 2 wants the best lead right now."""

from tachos_edu.coach.dice import Dice
from tachos_edu.coach.search import Rules, look_ahead
from tachos_edu.games import AnyGame, TachosRivales
from tachos_edu.games.rivales import Strike

_BREADTH, _WORK = 6, 600


class _Careful(Rules):
    def likely(self, position: AnyGame, dice: Dice) -> Strike:
        moves = position.legal_moves()
        move: Strike = max(
            (dice.pick(moves) for _ in range(4)), key=lambda move: move.theirs - move.mine
        )
        return move


model = _Careful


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
        # "Big numbers are strong": it crosses the very numbers that would have scored.
        return max(moves[:3], key=lambda move: move.mine)
    moves = by_appeal(state, moves)
    if level == 2:
        return moves[0]
    move: Strike = look_ahead(model(state), moves[:_BREADTH], dice, _WORK)
    return move
