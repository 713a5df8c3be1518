"""Hints for Tachos en Cero: for a pick, for a zero, and for when no zero is left."""

from tachos_edu.core.pictures import Balance
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.sums import frames
from tachos_edu.games.cero.reasons import standing
from tachos_edu.games.cero.rules import CeroMove, Done, Pick, TachosEnCero, Zero
from tachos_edu.games.cero.zeros import still_to_build
from tachos_edu.games.plain import hints as plain
from tachos_edu.i18n.messages import Message, Sum


def suggest(state: TachosEnCero) -> CeroMove:
    if not state.building:
        return plain.suggest(state)
    zeros = still_to_build(state, state.turn)
    return Zero(zeros[0]) if zeros else Done()


def rungs(state: TachosEnCero, move: CeroMove) -> list[Step]:
    if isinstance(move, Pick):
        return _to_pick(state, move)
    return _to_zero(move) if isinstance(move, Zero) else _to_done(state.unused(state.turn))


def _to_pick(state: TachosEnCero, move: Pick) -> list[Step]:
    numbers, total = move.numbers, sum(move.numbers)
    first = numbers[0]
    return [
        Step(Message(f"cero.coach.question_{state.digits}")),
        Step(
            Message("cero.coach.frame", count=len(numbers), total=total),
            claims.greater(total, 10),
            picture=frames(total),
        ),
        Step(
            Message("cero.coach.first", first=first, total=total),
            claims.missing((first,), total),
            picture=frames(first, missing=total - first),
        ),
        Step(
            Message("cero.coach.answer", numbers=numbers, total=total),
            claims.makes(numbers),
            substeps=(standing(state.play(move), state.turn, "you"),),
            picture=frames(*numbers),
        ),
    ]


def _to_zero(move: Zero) -> list[Step]:
    half = sum(move.sum.terms)
    return [
        Step(Message("cero.coach.zero_question")),
        Step(
            Message("cero.coach.zero_frame", count=len(move.digits), half=half),
            claims.makes(Sum((half,), (half,))),
            picture=frames(half, struck=half),
        ),
        Step(Message("cero.coach.zero_first", first=move.digits[0], count=len(move.digits) - 1)),
        Step(
            Message("cero.coach.zero_answer", sum=move.sum),
            claims.equal(move.sum, 0),
            picture=Balance(move.sum.terms, move.sum.minus),
        ),
    ]


def _to_done(free: tuple[int, ...]) -> list[Step]:
    left = Message("cero.coach.left", digits=free, count=len(free))
    return [
        Step(Message("cero.coach.zero_question")),
        Step(left if free else Message("cero.coach.none_left"), picture=frames(*free)),
        Step(Message(f"cero.coach.{'no_balance' if len(free) > 1 else 'needs_two'}")),
        Step(Message("cero.coach.done")),
    ]
