"""Tachos en Cero: sums past 10, their digits, and the zeros that those make."""

from collections.abc import Sequence
from typing import Any

from tachos_edu.core.arithmetic import best_zeros
from tachos_edu.core.pictures import Balance, TensAndOnes, Towers
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.sums import frames, sum_steps, total_step
from tachos_edu.explain.zeros import balance_step, hops_of, zero_step
from tachos_edu.games.cero.rules import CeroMove, Pick, TachosEnCero, Zero, greatest_pick
from tachos_edu.i18n.messages import Message, Sum


def move_steps(state: TachosEnCero, move: CeroMove) -> list[Step]:
    state.play(move)
    if isinstance(move, Pick):
        return _pick(state, move.numbers)
    if isinstance(move, Zero):
        return [balance_step(move.sum), zero_step(move.sum)]
    built = len(state.zeros[state.turn])
    return [
        Step(Message("cero.explain.done", count=built), picture=frames(built)),
        _against_best(state, state.turn, with_zeros=False),
    ]


def _pick(state: TachosEnCero, numbers: tuple[int, ...]) -> list[Step]:
    total, digits = sum(numbers), state.digits_from(numbers)
    past = Message("cero.explain.past_ten", total=total)
    earned = Message(f"cero.explain.digits_{state.digits}", total=total, digits=digits)
    last = Step(earned, picture=frames(*digits))
    if state.digits == "sums":
        parts = claims.equal(total, (total - total % 10, total % 10))
        last = Step(earned, parts, (0,), picture=TensAndOnes(total))
    return [
        *sum_steps(numbers, room=3),
        Step(past, claims.greater(total, 10), (1,), picture=frames(10, total - 10)),
        last,
    ]


def refusal_steps(state: TachosEnCero, reason: Message) -> list[Step]:
    values: dict[str, Any] = dict(reason.values)
    match reason.key.removeprefix("cero.refused."):
        case "exactly_ten" | "too_small":
            numbers = values["sum"].terms
            gap = claims.missing_number(claims.missing(numbers, 11))
            first = Step(reason, claims.makes(numbers), (-1,), (), frames(*numbers, missing=gap))
            enough = claims.greater((sum(numbers), gap), 10)
            why = Message("cero.explain.eleven", count=gap)
            return [first, Step(why, enough, (2,), picture=frames(sum(numbers), gap))]
        case "not_zero":
            signed = values["sum"]
            first = Step(reason, claims.makes(signed), (-1,), picture=hops_of(signed))
            return [first, balance_step(signed), *_why_no_zero(signed)]
        case "below_zero":
            signed = values["sum"]
            claim = claims.less(signed.terms, signed.minus)
            picture = Balance(signed.terms, signed.minus)
            return [
                Step(reason, claim, (2 * len(signed.terms) - 1,), (), picture),
                *_why_no_zero(signed),
            ]
        case "no_picks_left" if state.centre:
            top = greatest_pick(state.centre)
            return [Step(reason, claims.at_most(top, 10), (-2,), picture=frames(*top))]
        case "how_many":
            count = values["count"]
            claim = claims.less(count, 2) if count < 2 else claims.greater(count, 4)
            return [Step(reason, claim, (0,), picture=frames(count))]
    return []


def _why_no_zero(signed: Sum) -> list[Step]:
    digits = signed.terms + signed.minus
    if sum(digits) % 2 == 0:
        return []
    return [total_step(digits, Message("cero.explain.odd_total", total=sum(digits)))]


def _zero_steps(zeros: Sequence[Sum]) -> tuple[Step, ...]:
    return tuple(
        zero_step(zero, Message("cero.explain.zero", digits=zero.terms + zero.minus))
        for zero in zeros
    )


def _against_best(state: TachosEnCero, player: int, with_zeros: bool) -> Step:
    built, best = len(state.zeros[player]), best_zeros(state.held[player])
    if built == len(best):
        return Step(Message(f"cero.explain.{'the_most' if best else 'impossible'}"))
    why = Message("cero.explain.could_be", count=len(best))
    shown = _zero_steps(best) if with_zeros else ()
    picture = frames(built, missing=len(best) - built)
    return Step(why, claims.less(built, len(best)), (-1,), shown, picture)


def score_steps(state: TachosEnCero, player: int) -> list[Step]:
    digits, score = state.held[player], state.scores[player]
    if not digits:
        return [Step(Message("cero.explain.no_digits"))]
    own_work = state.build and not state.picking
    zeros = state.zeros[player] if own_work else best_zeros(digits)
    held = Message("cero.explain.held", digits=digits, count=len(digits))
    steps = [
        Step(held, substeps=_zero_steps(zeros), picture=Towers(digits)),
        Step(Message("cero.explain.score", count=score), picture=frames(score)),
    ]
    # The best arrangement would give the answer away to a player who is still building.
    if own_work and player < state.finished:
        steps.append(_against_best(state, player, with_zeros=True))
    return steps
