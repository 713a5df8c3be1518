"""Tachos Rivales: which number is greater, and which is left clean."""

from typing import Any

from tachos_edu.core.pictures import Towers
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.equations import compare_step
from tachos_edu.games.rivales.rules import Mark, Strike, TachosRivales
from tachos_edu.i18n.messages import Message


def move_steps(state: TachosRivales, move: Strike) -> list[Step]:
    after, me, rival = state.play(move), state.turn, 1 - state.turn
    why = Message("rivales.explain.strike", mine=move.mine, theirs=move.theirs)
    spent = after.marks[me][move.mine - 1] == Mark.SPENT
    mark = Message(f"rivales.explain.{'spent' if spent else 'crossed'}", number=move.mine)
    steps = [compare_step(move.theirs, move.mine, why), Step(mark)]
    for player, key in ((rival, "rival_drops"), (me, "own_drops")):
        old, new = state.scores[player], after.scores[player]
        if new < old:
            steps.append(
                compare_step(old, new, Message(f"rivales.explain.{key}", old=old, new=new))
            )
    return steps


def refusal_steps(state: TachosRivales, reason: Message) -> list[Step]:
    values: dict[str, Any] = dict(reason.values)
    if "theirs" not in values:
        return []
    mine = values["mine"]
    first = compare_step(values["theirs"], mine, reason)
    targets = state.targets(mine)
    if not targets:
        return [first, Step(Message("rivales.explain.no_target", mine=mine))]
    why = Message("rivales.explain.targets", mine=mine, numbers=targets, count=len(targets))
    return [first, Step(why, claims.greater(targets[0], mine), (0,), (), Towers((mine, *targets)))]


def score_steps(state: TachosRivales, player: int) -> list[Step]:
    clean = state.clean(player)
    if not clean:
        return [Step(Message("rivales.explain.none_clean"))]
    if len(clean) == 1:
        return [Step(Message("rivales.explain.one_clean", score=clean[0]), picture=Towers(clean))]
    highest = Message("rivales.explain.score", score=clean[-1])
    return [
        Step(Message("rivales.explain.clean", numbers=clean), picture=Towers(clean)),
        compare_step(clean[-1], clean[-2], highest),
    ]
