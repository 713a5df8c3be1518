"""Tachos: level 1 spends its two biggest numbers, and level 2 keeps the biggest total, forgetting
to add its digits."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from tachos_edu.coach.search import Model, highest, look_ahead
from tachos_edu.core.arithmetic import digit_root, without
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import replaced
from tachos_edu.games.tachos.rules import Tachos, Take

Numbers = tuple[int, ...]
# Moves considered, and work.
_EFFORT = {3: (4, 150), 4: (40, 6000)}


class _Position(NamedTuple):
    centre: Numbers
    sheets: tuple[Numbers, ...]
    turn: int


def _score_after(sheet: Numbers, move: Take) -> int:
    return digit_root(sum(sheet) - move.low - move.high + move.taken)


@lru_cache(maxsize=1024)
def _takes(sheet: Numbers, centre: Numbers) -> list[Take]:
    return [
        Take(low, high, taken)
        for low, high in dict.fromkeys(combinations(sheet, 2))
        for taken in [number for number in centre if number <= low + high] or [0]
    ]


@lru_cache(maxsize=4096)
def _greedy_takes(sheet: Numbers, centre: Numbers) -> list[Take]:
    takes = _takes(sheet, centre)
    return [takes[n] for n in highest([_score_after(sheet, take) for take in takes])]


class _Light(Model[_Position]):
    def __init__(self, state: Tachos) -> None:
        self.start = _Position(state.centre, state.sheets, state.turn)

    def moves(self, position: _Position) -> list[Take]:
        return _takes(position.sheets[position.turn], position.centre)

    def after(self, position: _Position, move: Take) -> _Position:
        centre, sheets, turn = position
        sheet = tuple(sorted((*without(sheets[turn], (move.low, move.high)), move.taken)))
        centre = without(centre, (move.taken,)) if move.taken else centre
        return _Position(centre, replaced(sheets, turn, sheet), (turn + 1) % len(sheets))

    def turn(self, position: _Position) -> int:
        return position.turn

    def winners(self, position: _Position) -> tuple[int, ...]:
        if position.centre and len(position.sheets[position.turn]) > 1:
            return ()
        return highest([digit_root(sum(sheet)) for sheet in position.sheets])

    def likely(self, position: _Position, dice: Dice) -> Take:
        return dice.pick(_greedy_takes(position.sheets[position.turn], position.centre))


model = _Light


def by_appeal(state: Tachos, moves: list[Take]) -> list[Take]:
    return sorted(moves, key=lambda move: -_score_after(state.sheets[state.turn], move))


def choose(state: Tachos, moves: list[Take], level: int, dice: Dice) -> Take:
    if level == 1:
        return max(moves, key=lambda move: move.low + move.high)
    if level == 2:
        return max(moves, key=lambda move: move.taken - move.low - move.high)
    breadth, work = _EFFORT[level]
    move: Take = look_ahead(model(state), by_appeal(state, moves)[:breadth], dice, work)
    return move
