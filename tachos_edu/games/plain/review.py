"""Where a result turned: by the solver, or else by a proof in the last few moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tachos_edu.coach.moment import Moment
from tachos_edu.coach.parts import part
from tachos_edu.coach.reasons import RESULTS, why
from tachos_edu.coach.search import LOSS, TIE, WIN, OutOfWork, Prover, result
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.explain import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import can_solve, solve

_ENDGAME_MOVES, _WORK = 6, 5000


def missed_line(view: Any, move: Move) -> None:
    return None


def moments(turns: Sequence[tuple[AnyGame, Move]]) -> Iterator[Moment]:
    last, last_move = turns[-1]
    return turning_points(turns, last.play(last_move).winners)


def turning_points(
    turns: Sequence[tuple[AnyGame, Move]], winners: tuple[int, ...]
) -> Iterator[Moment]:
    for index, (state, played) in enumerate(turns):
        found = None
        if can_solve(state):
            found = _solved(state, played)
        elif index >= len(turns) - _ENDGAME_MOVES:
            with suppress(OutOfWork):
                found = _proved(state, played, result(winners, state.turn) if winners else LOSS)
        if found:
            yield Moment(index, state.turn, played, *found)


def _solved(state: AnyGame, played: Move) -> tuple[Move, tuple[Step, ...]] | None:
    solution = solve(state)
    if solution.move_values[played] == solution.value:
        return None
    better = part(state.slug, "opponent").by_appeal(state, list(solution.best_moves))[0]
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


def _proved(state: AnyGame, played: Move, got: int) -> tuple[Move, tuple[Step, ...]] | None:
    """A move that made sure of more than the player `got`, where the one played did not."""
    opponent, effect = part(state.slug, "opponent"), part(state.slug, "reasons").effect
    prover = Prover(opponent.model(state), _WORK)

    def secures(move: Move, goal: int) -> bool:
        # With hidden hands, a player can count only on a move that ends the game.
        if state.HIDDEN_HANDS:
            return not move.reveals and result(state.play(move).winners, state.turn) >= goal
        return prover.secures(move, goal)

    for goal in (WIN, TIE):
        if goal <= got or secures(played, goal):
            break
        for move in opponent.by_appeal(state, state.legal_moves()):
            if secures(move, goal):
                return move, (
                    Step(
                        Message(f"coach.review.sure_{RESULTS[goal]}"),
                        substeps=effect(state, played, "you"),
                    ),
                    Step(Message("coach.review.better"), substeps=effect(state, move, "you")),
                )
    return None
