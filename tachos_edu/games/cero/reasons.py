"""What a move does in Tachos en Cero: the digits it earns, and the zeros that they can make."""

from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.zeros import zero_step
from tachos_edu.games.cero.rules import CeroMove, Pick, TachosEnCero, Zero
from tachos_edu.games.cero.zeros import reachable
from tachos_edu.i18n.messages import Message


def final_scores(state: TachosEnCero) -> tuple[int, ...] | None:
    if state.picking:
        return None
    return tuple(len(reachable(state, player)) for player in range(state.players))


def effect(state: TachosEnCero, move: CeroMove, who: str) -> list[Step]:
    if isinstance(move, Pick):
        digits = state.digits_from(move.numbers)
        why = Message(f"cero.coach.{who}_pick", numbers=move.numbers, digits=digits)
        step = Step(why, claims.makes(move.numbers))
    elif isinstance(move, Zero):
        step = zero_step(move.sum, Message("cero.coach.build", digits=move.digits))
    else:
        step = Step(Message("cero.coach.stop"))
    return [step, standing(state.play(move), state.turn, who)]


def standing(state: TachosEnCero, player: int, who: str) -> Step:
    zeros = reachable(state, player)
    if player < state.finished:
        key = "built"
    elif zeros:
        key = "most"
    else:
        key = "none"
    why = Message(f"cero.coach.{who}_{key}", count=len(zeros))
    each = (zero_step(z, Message("cero.explain.zero", digits=z.terms + z.minus)) for z in zeros)
    return Step(why, substeps=tuple(each))
