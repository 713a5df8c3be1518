"""Tachos: levels 1 and 2 keep the biggest total that they see, and forget to add its digits until
the very end of a long sheet. Levels 3 and 4 look ahead."""

from functools import lru_cache

from tachos_edu.coach.search import look_ahead
from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import leaders
from tachos_edu.games.tachos.rules import Numbers, Tachos, Take, takes

# How many moves levels 1 and 2 compare; the moves and the work of the others.
_GLANCE = {1: 2, 2: None}
_EFFORT = {3: (4, 150), 4: (40, 6000)}


def _score_after(sheet: Numbers, move: Take) -> int:
    return digit_root(sum(sheet) - move.low - move.high + move.taken)


@lru_cache(maxsize=4096)
def _greedy_takes(sheet: Numbers, centre: Numbers) -> list[Take]:
    moves = takes(sheet, centre)
    return [moves[n] for n in leaders(tuple([_score_after(sheet, move) for move in moves]))]


def _likely(state: Tachos, dice: Dice) -> Take:
    return dice.pick(_greedy_takes(state.sheets[state.turn], state.centre))


def by_appeal(state: Tachos, moves: list[Take]) -> list[Take]:
    return sorted(moves, key=lambda move: -_score_after(state.sheets[state.turn], move))


def choose(state: Tachos, moves: list[Take], level: int, dice: Dice) -> Take:
    if level in _GLANCE:
        seen = moves[: _GLANCE[level]]
        # With so many numbers left, the biggest total would be no better than chance.
        if len(state.centre) <= state.players and len(state.sheets[state.turn]) > 3:
            return by_appeal(state, seen[: 2 * level**2])[0]
        return max(seen, key=lambda move: move.taken - move.low - move.high)
    breadth, work = _EFFORT[level]
    # Each imagined move costs more on a long sheet.
    work //= 1 + max(0, len(state.sheets[state.turn]) - 7)
    return look_ahead(state, by_appeal(state, moves)[:breadth], dice, work, _likely)
