"""Looking ahead without a solver. Work is counted in moves tried, never in seconds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame, G, M, Move, moves_of
from tachos_edu.solver import WIN, result
from tachos_edu.solver.work import OutOfWork, Work

# Keeps a game that can go round in circles from being followed for ever.
_LONGEST_LINE = 100


class Prover:
    """What the player to move can be sure of, even if all the others gang up."""

    def __init__(self, start: AnyGame, work: int) -> None:
        self._start, self._work = start, Work(work)
        self._known: dict[tuple[AnyGame, int], bool] = {}

    def secures(self, move: Move, goal: int = WIN) -> bool:
        """Whether a move makes sure of `goal` or better. Raises OutOfWork."""
        return self._holds(self._start.after(move), goal, 0)

    def _holds(self, state: AnyGame, goal: int, depth: int) -> bool:
        self._work.spend()
        if depth > _LONGEST_LINE:
            raise OutOfWork
        if state.is_over:
            return result(state.winners, self._start.turn) >= goal
        known = self._known.get((state, goal))
        if known is None:
            moves = moves_of(state)
            # Listing moves is work too, even when the first of them settles the matter.
            self._work.spend(len(moves) // 4)
            lines = (self._holds(state.after(move), goal, depth + 1) for move in moves)
            known = any(lines) if state.turn == self._start.turn else all(lines)
            self._known[state, goal] = known
        return known


def sure_wins(state: AnyGame, moves: Sequence[M], work: int) -> Iterator[M]:
    """Those of the moves that are proved to win before the work runs out."""
    with suppress(OutOfWork):
        yield from filter(Prover(state, work).secures, moves)


def any_move(state: AnyGame, dice: Dice) -> Move:
    move: Move = dice.pick(moves_of(state))
    return move


def look_ahead(
    state: G,
    candidates: Sequence[M],
    dice: Dice,
    work: int,
    likely: Callable[[G, Dice], Move] = any_move,
) -> M:
    """A proved win if there is one in reach, or else the best move in imagined games, in which
    every player makes the `likely` move. Each round of them drops the worse half of the moves."""
    for move in sure_wins(state, candidates, work // 2):
        return move
    points = dict.fromkeys(candidates, 0.0)
    left = list(candidates)
    rounds = (len(left) - 1).bit_length()
    for _ in range(rounds):
        spent = 0
        while spent < work / rounds:
            for move in left:
                winners, length = _imagine(state.after(move), dice, likely)
                points[move] += (state.turn in winners) / max(len(winners), 1)
                spent += 1 + length
        left = sorted(left, key=lambda move: -points[move])[: (len(left) + 1) // 2]
    return left[0]


def _imagine(
    state: G, dice: Dice, likely: Callable[[G, Dice], Move]
) -> tuple[tuple[int, ...], int]:
    for length in range(_LONGEST_LINE):
        if state.is_over:
            return state.winners, length
        state = state.after(likely(state, dice))
    return (), _LONGEST_LINE
