"""Computer players, from a beginner's mistakes to perfect play."""

from fractions import Fraction
from typing import Any

from tachos_edu.coach.parts import part
from tachos_edu.coach.search import WIN
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame, Move, Option, refuse
from tachos_edu.solver import can_solve, solve

__all__ = ["LEVELS", "choose_move", "is_perfect"]

LEVELS = (1, 2, 3, 4)
# About how many replies are valued in looking for traps.
_TRAP_WORK = 6000


def choose_move(view: Any, level: int, seed: int) -> Move:
    """The move of the seat whose turn it is, from that seat's view. The same view, level and
    seed give the same move."""
    Option("level", LEVELS).check(level)
    if view.is_over:
        refuse("game.over")
    moves: list[Move] = view.legal_moves()
    if not moves:
        refuse("coach.not_your_turn")
    if len(moves) == 1:
        return moves[0]
    dice = Dice.for_coach(seed)
    if is_perfect(view, level):
        return _perfect_move(view, dice)
    move: Move = part(view.slug, "opponent").choose(view, list(dice.shuffled(moves)), level, dice)
    return move


def is_perfect(state: Any, level: int) -> bool:
    """Whether this level never gives away a win or a tie from this position."""
    return level == LEVELS[-1] and can_solve(state)


def _perfect_move(state: AnyGame, dice: Dice) -> Move:
    solution, own = solve(state), part(state.slug, "opponent")
    best: list[Move] = own.by_appeal(state, list(dice.shuffled(solution.best_moves)))
    tried = best[: _TRAP_WORK // len(solution.move_values)]
    # A won game needs no trap, and a turn that is not over yet can set none.
    if solution.value == WIN or len(tried) < 2 or state.play(best[0]).turn == state.turn:
        return best[0]
    return max(tried, key=lambda move: _traps(state, move))


def _traps(state: AnyGame, move: Move) -> Fraction:
    """The share of the replies that are mistakes."""
    after = state.play(move)
    if after.is_over or after.turn == state.turn:
        return Fraction(0)
    replies = solve(after)
    return 1 - Fraction(len(replies.best_moves), len(replies.move_values))
