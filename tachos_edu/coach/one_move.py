"""Puzzles of one move. A game supplies positions, and these keep the ones that make the grade."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.coach.puzzle import Puzzle, Verdict
from tachos_edu.coach.reasons import RESULTS, why
from tachos_edu.core.game import AnyGame, Move, moves_of
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import solution_of

MOVES_PER_RIGHT_MOVE = {1: range(2, 5), 2: range(5, 9), 3: range(9, 60)}


@dataclass(frozen=True)
class OneMove(Puzzle):
    """Its difficulty is the number of legal moves for each right one, rounded down."""

    right: tuple[Move, ...]

    def _solution_from(self, state: AnyGame) -> tuple[Move, ...] | None:
        if state == self.state:
            return self.right[:1]
        return () if any(self.state.play(move) == state for move in self.right) else None

    def _comment(self, before: AnyGame, move: Move, verdict: Verdict) -> Sequence[Step]:
        if self.kind == "win_in_one" and not before.play(move).is_over:
            effect = kit_of(before).reasons.effect(before, move, "you")
            return [*effect, Step(Message("coach.puzzle.win_in_one.not_over"))]
        return why(before, move).steps


def win_in_one(state: AnyGame, grade: int) -> Puzzle | None:
    moves = moves_of(state)
    if len(moves) < MOVES_PER_RIGHT_MOVE[grade].start:
        return None
    right = tuple(move for move in moves if state.play(move).winners == (state.turn,))
    if not right or (difficulty := len(moves) // len(right)) not in MOVES_PER_RIGHT_MOVE[grade]:
        return None
    return OneMove("win_in_one", state, Message("coach.puzzle.win_in_one.goal"), difficulty, right)


def only_move(state: AnyGame, grade: int) -> Puzzle | None:
    difficulty = len(moves_of(state))
    if difficulty not in MOVES_PER_RIGHT_MOVE[grade]:
        return None
    solution = solution_of(state)
    right = solution.best_moves
    # Above the first grade, the rival's answer has to be thought about.
    if len(right) > 1 or (grade > 1 and state.play(right[0]).is_over):
        return None
    goal = Message(f"coach.puzzle.only_move.goal_{RESULTS[solution.value]}")
    return OneMove("only_move", state, goal, difficulty, right)
