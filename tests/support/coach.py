"""Positions and a plain search that shares nothing with the coach or the solvers."""

from collections import Counter
from functools import cache
from itertools import combinations

from tachos_edu.coach.opponents import choose_move
from tachos_edu.core.dice import Dice
from tachos_edu.i18n import translate


def played_out(state, level=0, seed=0):
    """The states before each move, and the moves. Level 0 moves at random."""
    states, moves, dice = [], [], Dice.for_coach(seed)
    while not state.is_over:
        view = state.view(state.turn)
        move = choose_move(view, level, seed) if level else dice.pick(view.legal_moves())
        states.append(state)
        moves.append(move)
        state = state.play(move)
    return states, moves


def endgame(start, seed, moves_left, widest=20):
    """A position of a random game, with at most so many moves left and so many to choose from."""
    for attempt in range(100):
        states = played_out(start, seed=seed * 1000 + attempt)[0][-moves_left:]
        for state in states:
            if len(state.legal_moves()) <= widest:
                return state
    raise AssertionError("no such endgame")


@cache
def sure_of(state, player):
    """1, 0 or -1: the result that a player can force against all the others."""
    if state.is_over:
        return -1 if player not in state.winners else int(len(state.winners) == 1)
    values = (sure_of(state.play(move), player) for move in state.legal_moves())
    return max(values) if state.turn == player else min(values)


def flat(steps):
    return [each for step in steps for each in (step, *flat(step.substeps))]


def said(steps, lang="en"):
    return " ".join(translate(step.why, lang) for step in flat(steps))


@cache
def balances(digits):
    totals = {0}
    for digit in digits:
        totals = {total + sign * digit for total in totals for sign in (1, -1)}
    return 0 in totals


@cache
def most_zeros(digits):
    """Tries the first digit left out, and in every group that comes to 0."""
    if len(digits) < 2:
        return 0
    first, rest = digits[0], digits[1:]
    best = most_zeros(rest)
    for size in range(1, len(digits)):
        for others in set(combinations(rest, size)):
            if balances((first, *others)):
                left = tuple((Counter(rest) - Counter(others)).elements())
                best = max(best, 1 + most_zeros(left))
    return best
