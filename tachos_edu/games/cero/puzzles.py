"""Puzzles of Tachos en Cero."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.coach.one_move import only_move, win_in_one
from tachos_edu.coach.puzzle import Puzzle, Verdict
from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import Move
from tachos_edu.core.step import Step
from tachos_edu.explain.zeros import zero_step
from tachos_edu.games.cero.rules import CeroMove, TachosEnCero, Zero
from tachos_edu.games.cero.zeros import reachable, still_to_build, wastes
from tachos_edu.i18n.messages import Message

_DIGITS = {1: 5, 2: 7, 3: 9}
_WASTEFUL_ZEROS = {1: range(1, 4), 2: range(4, 25), 3: range(25, 500)}


@dataclass(frozen=True)
class MostZeros(Puzzle):
    """Its difficulty is the number of first zeros that put the goal out of reach."""

    target: int

    def _solution_from(self, state: TachosEnCero) -> tuple[Move, ...] | None:
        if len(reachable(state, 0)) < self.target:
            return None
        return tuple(map(Zero, still_to_build(state, 0)))

    def _comment(self, before: TachosEnCero, move: CeroMove, verdict: Verdict) -> Sequence[Step]:
        left = self.target - len(before.zeros[0])
        if not isinstance(move, Zero):
            return [Step(Message("coach.puzzle.most_zeros.stopped", count=left))]
        count = {
            Verdict.SOLVED: self.target,
            Verdict.GOING: left - 1,
            Verdict.FAILED: len(reachable(before.play(move), 0)),
        }[verdict]
        return [
            zero_step(move.sum, Message(f"coach.puzzle.most_zeros.{verdict.value}", count=count))
        ]


def _most_zeros(grade: int, dice: Dice) -> Puzzle | None:
    digits = [1 + dice.below(9) for _ in range(_DIGITS[grade])]
    state = TachosEnCero.position([], [digits, []], build=True)
    best = reachable(state, 0)
    # Pairs are seen at a glance, so each grade needs longer zeros too.
    longer = sum(len(Zero(zero).digits) > 2 for zero in best)
    if len(best) < min(grade + 1, 3) or longer < (grade + 1) // 2:
        return None
    wasteful = sum(isinstance(move, Zero) and wastes(state, move) for move in state.legal_moves())
    if wasteful not in _WASTEFUL_ZEROS[grade]:
        return None
    goal = Message("coach.puzzle.most_zeros.goal", count=len(best))
    return MostZeros("most_zeros", state, goal, wasteful, len(best))


def _endgame(grade: int, dice: Dice, lowest: int = 1) -> TachosEnCero:
    centre = dice.shuffled([*range(lowest, 10)] * 2)[: grade + 2 + dice.below(2)]
    sums = [[11 + dice.below(14) for _ in range(1 if grade == 1 else 2)] for _ in range(2)]
    held = [[digit for total in own for digit in digits_of(total)] for own in sums]
    return TachosEnCero.position(centre, held)


def _only_move(grade: int, dice: Dice) -> Puzzle | None:
    # Few picks, and still one left for the rival: that takes a small centre of big numbers.
    return only_move(_endgame(grade, dice, lowest=5 if grade == 2 else 1), grade)


MAKERS = {
    "win_in_one": lambda grade, dice: win_in_one(_endgame(grade, dice), grade),
    "only_move": _only_move,
    "most_zeros": _most_zeros,
}
