"""Tachos: a sum, what it reaches, and the digit root of a sheet."""

from typing import Any

from tachos_edu.core.pictures import Towers
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.digits import reduce
from tachos_edu.explain.equations import compare_step, gap_step
from tachos_edu.explain.sums import frames, sum_steps
from tachos_edu.games.tachos.rules import Tachos, Take, within_reach
from tachos_edu.i18n.messages import Message


def move_steps(state: Tachos, move: Take) -> list[Step]:
    state.play(move)
    total, taken = move.low + move.high, move.taken
    steps = sum_steps((move.low, move.high), room=2)
    if not taken:
        return [*steps, _choices(state, total)]
    key = "just_enough" if taken == total else "enough"
    why = Message(f"tachos.explain.{key}", total=total, number=taken)
    return [*steps, compare_step(total, taken, why)]


def refusal_steps(state: Tachos, reason: Message) -> list[Step]:
    values: dict[str, Any] = dict(reason.values)
    if "sum" not in values:
        return []
    pair, total, number = values["sum"].terms, values["total"], values["number"]
    if reason.key == "tachos.refused.must_take":
        first = Step(reason, claims.at_least(pair, number), (-1,), (), Towers((total, number)))
        return [first, _choices(state, total)]
    picture = frames(*pair, missing=number - total)
    first = Step(reason, claims.less(pair, number), (-2,), picture=picture)
    return [first, gap_step(total, number), _choices(state, total)]


def _choices(state: Tachos, total: int) -> Step:
    reach = within_reach(total, state.centre)
    if reach == [0]:
        why = Message("tachos.explain.out_of_reach", total=total, number=state.centre[0])
        return compare_step(total, state.centre[0], why)
    why = Message("tachos.explain.reaches", total=total, number=reach[-1])
    return compare_step(total, reach[-1], why)


def score_steps(state: Tachos, player: int) -> list[Step]:
    sheet, score = state.sheets[player], state.scores[player]
    if len(sheet) < 2:
        key = "one_left" if sheet else "none_left"
        return [Step(Message(f"tachos.explain.{key}", score=score), picture=frames(score))]
    total = sum(sheet)
    why = Message("tachos.explain.sheet", total=total)
    done = Message("tachos.explain.score", score=score)
    return [
        Step(why, claims.makes(sheet), (-1,), picture=frames(*sheet)),
        *reduce(total),
        Step(done, picture=frames(score)),
    ]
