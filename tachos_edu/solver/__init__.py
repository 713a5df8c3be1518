"""Exact values of positions and moves. Each solved game has a module named after its slug."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.core.game import AnyGame, Game, Move
from tachos_edu.games import part_for
from tachos_edu.i18n.messages import Message

__all__ = ["NotSolvable", "Solution", "can_solve", "solve"]

M = TypeVar("M", bound=Move)


class NotSolvable(TachosError):
    """Something that has no exact solver."""


@dataclass(frozen=True)
class Solution(Generic[M]):
    """Results with perfect play, for the player to move: 1 wins, 0 ties, -1 loses."""

    value: int
    best_moves: tuple[M, ...]
    move_values: Mapping[M, int]


def solve(state: Game[M]) -> Solution[M]:
    """The exact value of a two-player position and of each legal move. Raises NotSolvable."""
    if reason := _refusal(state):
        raise NotSolvable(reason)
    if state.is_over:
        lead = state.scores[state.turn] - state.scores[1 - state.turn]
        return Solution((lead > 0) - (lead < 0), (), {})
    moves = state.legal_moves()
    values = dict(zip(moves, _solver(state).move_values(state, moves), strict=True))
    value = max(values.values())
    best = tuple(move for move in moves if values[move] == value)
    return Solution(value, best, values)


def can_solve(state: object) -> bool:
    """Whether `solve` would answer. It does no search."""
    return _refusal(state) is None


def _solver(state: AnyGame) -> Any:
    return part_for(state.slug, "solver")


def _refusal(state: object) -> Message | None:
    if not isinstance(state, Game):
        return Message("solver.not_a_position", value=quoted(state))
    if state.HIDDEN_HANDS:
        return Message("solver.hidden_hands")
    if find_spec(f"tachos_edu.games.{state.slug}.solver") is None:
        return Message("solver.no_solver")
    if state.players != 2:
        return Message("solver.players", count=state.players)
    if not state.is_over and _solver(state).too_large(state):
        return Message("solver.too_large")
    return None
