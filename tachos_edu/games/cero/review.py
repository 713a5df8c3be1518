"""A review of Tachos en Cero: the picks that turned the game, and the zeros left unbuilt."""

from collections.abc import Iterator, Sequence

from tachos_edu.coach.review import Moment
from tachos_edu.core.step import Step
from tachos_edu.explain.zeros import zero_step
from tachos_edu.games.cero.rules import CeroMove, Done, TachosEnCero, Zero
from tachos_edu.games.cero.zeros import reachable, still_to_build, wastes
from tachos_edu.games.plain.review import turning_points
from tachos_edu.i18n.messages import Message


def moments(turns: Sequence[tuple[TachosEnCero, CeroMove]]) -> Iterator[Moment]:
    last, last_move = turns[-1]
    picks = [(state, move) for state, move in turns if state.picking]
    yield from turning_points(picks, last.play(last_move).winners, TachosEnCero.at_best)
    for index, (state, move) in enumerate(turns):
        if state.building and (steps := lost_zeros(state, move)):
            yield Moment(index, state.turn, move, Zero(still_to_build(state, state.turn)[0]), steps)


def lost_zeros(state: TachosEnCero, move: CeroMove) -> tuple[Step, ...]:
    """The zeros that a move of the building phase gives up; nothing if it gives up none."""
    me = state.turn
    possible = still_to_build(state, me)
    shown = tuple(map(zero_step, possible))
    if isinstance(move, Done) and possible:
        return (Step(Message("cero.coach.missed", count=len(possible)), substeps=shown),)
    if isinstance(move, Zero) and wastes(state, move):
        left = len(reachable(state.play(move), me))
        return (
            zero_step(move.sum, Message("cero.coach.wasted", count=left)),
            Step(Message("cero.coach.instead", count=len(reachable(state, me))), substeps=shown),
        )
    return ()
