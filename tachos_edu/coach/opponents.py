"""Computer players, from pure chance to perfect play."""

from fractions import Fraction

from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame, Move, View, refuse
from tachos_edu.core.kit import kit_of
from tachos_edu.core.options import Option
from tachos_edu.match import LEVELS
from tachos_edu.solver import WIN, can_solve, solution_of

CHANCE = 0
LEVEL = Option("level", (CHANCE, *LEVELS))
# About how many replies are valued in looking for traps.
_TRAP_WORK = 6000


def choose_move(view: View, level: int, seed: int) -> Move:
    """The move of the seat whose turn it is, from that seat's view. The same view, level and
    seed give the same move."""
    return choose_with(view, LEVEL.check(level), Dice.for_coach(seed))


def choose_with(view: View, level: int, dice: Dice) -> Move:
    moves = [*view.legal_moves()]
    if not moves:
        refuse("game.over" if view.is_over else "coach.not_your_turn")
    if len(moves) == 1 or level == CHANCE:
        return dice.pick(moves)
    if level == LEVELS[-1] and can_solve(view):
        return _perfect_move(view, dice)
    move: Move = kit_of(view).opponent.choose(view, list(dice.shuffled(moves)), level, dice)
    return move


def _perfect_move(state: AnyGame, dice: Dice) -> Move:
    solution, own = solution_of(state), kit_of(state).opponent
    best: list[Move] = own.by_appeal(state, list(dice.shuffled(solution.best_moves)))
    tried = best[: _TRAP_WORK // len(solution.move_values)]
    # A won game needs no trap.
    if solution.value == WIN or len(tried) < 2:
        return best[0]
    return max(tried, key=lambda move: _traps(state, move))


def _traps(state: AnyGame, move: Move) -> Fraction:
    """The share of the replies that are mistakes."""
    after = state.after(move)
    if after.is_over or after.turn == state.turn or not can_solve(after):
        return Fraction(0)
    replies = solution_of(after)
    return 1 - Fraction(len(replies.best_moves), len(replies.move_values))
