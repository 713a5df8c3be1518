"""Hints that climb a ladder: a question, the ten-frame, a first step, the answer."""

from dataclasses import dataclass, replace

from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import WIN, can_solve, solution_of


@dataclass(frozen=True)
class Hint:
    step: Step
    move: Move | None
    # How many parts of the move, in the order in which they are tapped, the board may light up.
    shown: int


def hint_ladder(view: View) -> tuple[Hint, ...]:
    """Four rungs towards one good move; none if this seat has no move to make."""
    if view.is_over or not any(True for _ in view.legal_moves()):
        return ()
    move = kit_of(view).hints.suggest(view)
    *first, answer = ladder_to(view, move)
    if can_solve(view) and solution_of(view).move_values[move] == WIN:
        substeps = (*answer.step.substeps, Step(Message("coach.hint.wins")))
        answer = replace(answer, step=replace(answer.step, substeps=substeps))
    return (*first, answer)


def ladder_to(view: View, move: Move) -> tuple[Hint, ...]:
    kit = kit_of(view)
    parts = len(kit.picker.parts(move))
    # To light the first piece of a move that has no other would give the answer too soon.
    rungs = zip(kit.hints.rungs(view, move), (0, 0, int(parts > 1), parts), strict=True)
    return tuple(Hint(step, move, shown) for step, shown in rungs)
