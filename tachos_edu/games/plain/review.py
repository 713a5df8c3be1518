"""Where a result turned: by the solver, or else by a proof in the last few moves."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tachos_edu.coach.reasons import RESULTS, best_moves, why
from tachos_edu.coach.review import Moment
from tachos_edu.coach.search import Prover
from tachos_edu.core.game import AnyGame, G, Move, moves_of
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import LOSS, TIE, WIN, can_solve, result, solution_of
from tachos_edu.solver.work import OutOfWork

_ENDGAME_MOVES, _WORK = 6, 5000


def moments(turns: Sequence[tuple[AnyGame, Move]]) -> Iterator[Moment]:
    last, last_move = turns[-1]
    return turning_points(turns, last.play(last_move).winners)


def turning_points(
    turns: Sequence[tuple[G, Move]],
    winners: tuple[int, ...],
    simplified: Callable[[G], G] = lambda state: state,
) -> Iterator[Moment]:
    """`simplified` gives the game in which a proof is looked for."""
    for index, (state, played) in enumerate(turns):
        found = None
        if can_solve(state):
            found = _solved(state, played)
        elif index >= len(turns) - _ENDGAME_MOVES and not kit_of(state).hides_hands:
            with suppress(OutOfWork):
                got = result(winners, state.turn) if winners else LOSS
                found = _proved(state, Prover(simplified(state), _WORK), played, got)
        if found:
            yield Moment(index, state.turn, played, *found)


def _solved(state: AnyGame, played: Move) -> tuple[Move, tuple[Step, ...]] | None:
    solution = solution_of(state)
    if solution.move_values[played] == solution.value:
        return None
    better = best_moves(state)[0]
    turned = f"{RESULTS[solution.value]}_to_{RESULTS[solution.move_values[played]]}"
    return better, (
        Step(Message(f"coach.review.{turned}"), substeps=_in_brief(state, played)),
        Step(Message("coach.review.better"), substeps=_in_brief(state, better)),
    )


def _in_brief(state: AnyGame, move: Move) -> tuple[Step, ...]:
    """A moment tells of two moves, so each loses its details, and a deep one its sample reply."""
    reason = why(state, move)
    steps = reason.steps[:-1] if reason.deep and reason.reply else reason.steps
    return tuple(replace(step, substeps=()) for step in steps)


def _proved(
    state: AnyGame, prover: Prover, played: Move, got: int
) -> tuple[Move, tuple[Step, ...]] | None:
    """A move that made sure of more than the player `got`, where the one played did not."""
    opponent, effect = kit_of(state).opponent, kit_of(state).reasons.effect
    for goal in (WIN, TIE):
        if goal <= got or prover.secures(played, goal):
            break
        for move in opponent.by_appeal(state, moves_of(state)):
            if prover.secures(move, goal):
                did, could = (tuple(effect(state, each, "you")) for each in (played, move))
                return move, (
                    Step(Message(f"coach.review.sure_{RESULTS[goal]}"), substeps=did),
                    Step(Message("coach.review.better"), substeps=could),
                )
    return None
