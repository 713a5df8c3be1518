"""Tachos en Cero: levels 1 and 2 see only the zeros made of two equal digits, and only
level 4 thinks about what it leaves for the others."""

from itertools import combinations
from typing import NamedTuple

from tachos_edu.coach.search import Model, highest, look_ahead
from tachos_edu.core.arithmetic import without
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import replaced
from tachos_edu.games.cero.rules import PICK_SIZES, CeroMove, Done, Pick, TachosEnCero, Zero
from tachos_edu.games.cero.zeros import most_zeros, still_to_build

Numbers = tuple[int, ...]
_BREADTH, _WORK = 32, 2400
# How many picks a player compares at each level, and in an imagined game.
_GLANCE, _IMAGINED_GLANCE = {1: 2, 2: 5, 3: 15}, 6


class _Position(NamedTuple):
    centre: Numbers
    held: tuple[Numbers, ...]
    turn: int


class _Light(Model[_Position]):
    """The picking phase, with every player then building the most zeros."""

    def __init__(self, state: TachosEnCero) -> None:
        self.start = _Position(state.centre, state.held, state.turn)
        self._earned = state.digits_from

    def moves(self, position: _Position) -> list[Pick]:
        groups = (group for size in PICK_SIZES for group in combinations(position.centre, size))
        return [Pick(group) for group in dict.fromkeys(groups) if sum(group) > 10]

    def held_after(self, position: _Position, numbers: Numbers) -> Numbers:
        return tuple(sorted(position.held[position.turn] + self._earned(numbers)))

    def after(self, position: _Position, move: Pick) -> _Position:
        centre, held, turn = position
        held = replaced(held, turn, self.held_after(position, move.numbers))
        return _Position(without(centre, move.numbers), held, (turn + 1) % len(held))

    def turn(self, position: _Position) -> int:
        return position.turn

    def winners(self, position: _Position) -> tuple[int, ...]:
        if sum(position.centre[-4:]) > 10:
            return ()
        return highest([most_zeros(own) for own in position.held])

    def likely(self, position: _Position, dice: Dice) -> Pick:
        seen = []
        for _ in range(_IMAGINED_GLANCE):
            left = list(position.centre)
            size = min(dice.pick(PICK_SIZES), len(left))
            group = tuple(sorted(left.pop(dice.below(len(left))) for _ in range(size)))
            seen.append(group if sum(group) > 10 else position.centre[-4:])
        return Pick(max(seen, key=lambda group: most_zeros(self.held_after(position, group))))


model = _Light


def by_appeal(state: TachosEnCero, moves: list[CeroMove]) -> list[CeroMove]:
    def zeros_then(move: CeroMove) -> int:
        if isinstance(move, Pick):
            digits = state.held[state.turn] + state.digits_from(move.numbers)
            return most_zeros(tuple(sorted(digits)))
        if isinstance(move, Zero):
            return 1 + most_zeros(without(state.unused(state.turn), move.digits))
        return 0

    return sorted(moves, key=zeros_then, reverse=True)


def choose(state: TachosEnCero, moves: list[CeroMove], level: int, dice: Dice) -> CeroMove:
    if state.building:
        return _build(state, level)
    picks = [move for move in moves if isinstance(move, Pick)]
    if level == 1:
        # "More points must be better", with no thought for the digits.
        return max(picks[: _GLANCE[1]], key=lambda pick: sum(pick.numbers))
    if level == 2:
        return max(picks[: _GLANCE[2]], key=lambda pick: _pairs_after(state, pick))
    if level == 3:
        return by_appeal(state, moves[: _GLANCE[3]])[0]
    move: Pick = look_ahead(model(state), by_appeal(state, moves)[:_BREADTH], dice, _WORK)
    return move


def _pairs_after(state: TachosEnCero, pick: Pick) -> int:
    digits = state.held[state.turn] + state.digits_from(pick.numbers)
    return sum(digits.count(digit) // 2 for digit in set(digits))


def _build(state: TachosEnCero, level: int) -> CeroMove:
    zeros = [Zero(zero) for zero in still_to_build(state, state.turn)]
    if level <= 2:
        zeros = [zero for zero in zeros if len(zero.digits) == 2]
    content = level == 1 and state.zeros[state.turn]
    return Done() if content or not zeros else zeros[0]
