"""Tachos en Cero: levels 1 and 2 pick for the zeros made of two equal digits, and only
level 4 thinks about what it leaves for the others."""

from tachos_edu.coach.search import look_ahead
from tachos_edu.core.arithmetic import most_zeros, without
from tachos_edu.core.dice import Dice
from tachos_edu.games.cero.rules import (
    PICK_SIZES,
    CeroMove,
    Done,
    Numbers,
    Pick,
    TachosEnCero,
    Zero,
    greatest_pick,
    passes_ten,
)
from tachos_edu.games.cero.zeros import still_to_build

_BREADTH, _WORK = 32, 2400
# How many picks a player compares at each level, and in an imagined game.
_GLANCE, _IMAGINED_GLANCE = {1: 2, 2: 5, 3: 15}, 6


def _zeros_after(state: TachosEnCero, numbers: Numbers) -> int:
    return most_zeros(tuple(sorted(state.held[state.turn] + state.digits_from(numbers))))


def _likely(state: TachosEnCero, dice: Dice) -> Pick:
    seen = []
    for _ in range(_IMAGINED_GLANCE):
        left = list(state.centre)
        size = min(dice.pick(PICK_SIZES), len(left))
        group = tuple(sorted(left.pop(dice.below(len(left))) for _ in range(size)))
        seen.append(group if passes_ten(group) else greatest_pick(state.centre))
    return Pick(max(seen, key=lambda group: _zeros_after(state, group)))


def by_appeal(state: TachosEnCero, moves: list[CeroMove]) -> list[CeroMove]:
    def zeros_then(move: CeroMove) -> int:
        if isinstance(move, Pick):
            return _zeros_after(state, move.numbers)
        if isinstance(move, Zero):
            return 1 + most_zeros(without(state.unused(state.turn), move.digits))
        return 0

    return sorted(moves, key=zeros_then, reverse=True)


def choose(state: TachosEnCero, moves: list[CeroMove], level: int, dice: Dice) -> CeroMove:
    if state.building:
        return _build(state, level)
    picks = [move for move in moves if isinstance(move, Pick)]
    if level <= 2:
        return max(picks[: _GLANCE[level]], key=lambda pick: _pairs_after(state, pick))
    if level == 3:
        return by_appeal(state, moves[: _GLANCE[3]])[0]
    return look_ahead(state.at_best(), by_appeal(state, moves)[:_BREADTH], dice, _WORK, _likely)


def _pairs_after(state: TachosEnCero, pick: Pick) -> int:
    digits = state.held[state.turn] + state.digits_from(pick.numbers)
    return sum(digits.count(digit) // 2 for digit in set(digits))


def _build(state: TachosEnCero, level: int) -> CeroMove:
    zeros = [Zero(zero) for zero in still_to_build(state, state.turn)]
    # Beginners give up on a long zero, unless they have none yet.
    if level <= 2 and state.zeros[state.turn]:
        zeros = [zero for zero in zeros if len(zero.digits) <= level + 1]
    return zeros[0] if zeros else Done()
