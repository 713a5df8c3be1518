"""A puzzle: a position, a goal, and the judging of a child's moves."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any

from tachos_edu.coach.hints import Hint, ladder_to
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message


class Verdict(Enum):
    SOLVED = "solved"
    GOING = "going"
    FAILED = "failed"


@dataclass(frozen=True)
class Puzzle(ABC):
    """Every method takes the moves made so far from `state`. An illegal one raises IllegalMove;
    those made after the puzzle was solved or failed do not count."""

    kind: str
    state: AnyGame
    goal: Message
    # The measure that the grade is read from. Each kind says what it counts.
    difficulty: int

    @abstractmethod
    def _solution_from(self, state: Any) -> tuple[Move, ...] | None:
        """Moves that reach the goal: none if it is reached, None if it is out of reach."""

    @abstractmethod
    def _comment(self, before: Any, move: Any, verdict: Verdict) -> Sequence[Step]: ...

    @cached_property
    def solution(self) -> tuple[Move, ...]:
        """One right answer. There may be others."""
        return self._solution_from(self.state) or ()

    def judge(self, moves: Sequence[Move | str]) -> Verdict:
        return self._follow(moves)[0]

    def feedback(self, moves: Sequence[Move | str]) -> tuple[Step, ...]:
        """What the last move that counts did. It never gives the answer away."""
        verdict, states, played = self._follow(moves)
        return tuple(self._comment(states[-2], played[-1], verdict)) if played else ()

    def hints(self, moves: Sequence[Move | str]) -> tuple[Hint, ...]:
        """Four rungs to the next move towards the goal; none once solved or failed."""
        state = self._follow(moves)[1][-1]
        if not (solution := self._solution_from(state)):
            return ()
        question, *rest = ladder_to(state.view(state.turn), solution[0])
        aim = Step(Message(f"coach.puzzle.{self.kind}.question"))
        return (replace(question, step=aim), *rest)

    def _follow(self, moves: Sequence[Move | str]) -> tuple[Verdict, list[AnyGame], list[Move]]:
        states, played = [self.state], []
        for move in moves:
            played.append(self.state.read_move(move))
            states.append(states[-1].play(move))
            solution = self._solution_from(states[-1])
            if not solution:
                return Verdict.FAILED if solution is None else Verdict.SOLVED, states, played
        return Verdict.GOING, states, played
