"""Exact values of positions and moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeGuard

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Game, M, checked_game
from tachos_edu.core.kit import kit_of
from tachos_edu.core.progress_line import ProgressLine
from tachos_edu.i18n.messages import Message
from tachos_edu.solver.work import OutOfWork, Work

WIN, TIE, LOSS = 1, 0, -1
MOST_POSITIONS = 5_000_000


class NotSolvable(TachosError):
    """Something that has no exact answer here."""


class Moves(tuple[M, ...]):
    """A tuple that also equals the list of the same moves, as `legal_moves()` gives them."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | list) and [*self] == [*other]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return repr([*self])


@dataclass(frozen=True)
class Solution(Generic[M]):
    """Results with perfect play, for the player to move: 1 wins, 0 ties, -1 loses."""

    value: int
    best_moves: tuple[M, ...]
    move_values: Mapping[M, int]


def solve(state: Game[M]) -> Solution[M]:
    """The exact value of a two-player position, and of each legal move.

    It raises a TachosError if there are more players, hidden tiles, too many positions or one that
    repeats. A long search shows its progress, and can be interrupted.

    >>> from tachos_edu import Tachos
    >>> solution = solve(Tachos(zeros=2))
    >>> solution.value, [str(move) for move in solution.best_moves]
    (1, ['0+0>0', '2+3>1', '4+5>9'])
    """
    # Its rules may read a variable that has changed since it was last searched.
    kit_of(checked_game(state)).forget()
    try:
        with ProgressLine() as progress:
            return solution_of(state, progress)
    finally:
        kit_of(state).forget()


def solution_of(state: Game[M], progress: ProgressLine | None = None) -> Solution[M]:
    """`solve` for a position that is known to be sound. Raises NotSolvable."""
    if reason := _refusal(state):
        raise NotSolvable(reason)
    if state.is_over:
        return Solution(result(state.winners, state.turn), Moves(), {})
    try:
        values = kit_of(state).solver.move_values(state, Work(MOST_POSITIONS, progress))
    except OutOfWork:
        raise NotSolvable("solver.too_large") from None
    value = max(values.values())
    return Solution(value, Moves(move for move in values if values[move] == value), values)


def can_solve(state: object) -> TypeGuard[AnyGame]:
    """Whether `solution_of` answers soon enough for a screen to wait."""
    if not isinstance(state, Game) or _refusal(state):
        return False
    return state.is_over or kit_of(state).solver.is_quick(state)


def result(winners: tuple[int, ...], player: int) -> int:
    """How a finished game went for one player."""
    if not winners:
        return TIE
    return LOSS if player not in winners else WIN if len(winners) == 1 else TIE


def _refusal(state: AnyGame) -> Message | None:
    if kit_of(state).hides_hands:
        return Message("solver.hidden_hands")
    if state.players != 2:
        return Message("solver.players", count=state.players)
    return None
