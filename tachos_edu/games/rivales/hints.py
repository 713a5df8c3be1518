"""Hints for Tachos Rivales, by way of which numbers are greater."""

from tachos_edu.core.pictures import TenFrames, Towers
from tachos_edu.explain import Step, claims
from tachos_edu.games.plain.hints import suggest
from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.i18n.messages import Message

__all__ = ["count_parts", "rungs", "suggest"]


def count_parts(move: Strike) -> int:
    return 2


def rungs(state: TachosRivales, move: Strike) -> list[Step]:
    mine, theirs = move.mine, move.theirs
    greater = tuple(number for number in state.alive(1 - state.turn) if number > mine)
    return [
        Step(Message("coach.rivales.question")),
        Step(Message("coach.rivales.frame"), picture=TenFrames((mine,))),
        Step(
            Message("coach.rivales.first", mine=mine, numbers=greater, count=len(greater)),
            picture=Towers((mine, *greater)),
        ),
        Step(
            Message("coach.rivales.answer", mine=mine, theirs=theirs),
            claims.less(mine, theirs),
            picture=Towers((mine, theirs)),
        ),
    ]
