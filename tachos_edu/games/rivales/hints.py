"""Hints for Tachos Rivales, by way of which numbers are greater."""

from tachos_edu.core.pictures import TenFrames, Towers
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.games.plain import hints as plain
from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.i18n.messages import Message

suggest = plain.suggest


def rungs(state: TachosRivales, move: Strike) -> list[Step]:
    mine, theirs = move.mine, move.theirs
    greater = state.targets(mine)
    return [
        Step(Message("rivales.coach.question")),
        Step(Message("rivales.coach.frame"), picture=TenFrames((mine,))),
        Step(
            Message("rivales.coach.first", mine=mine, numbers=greater, count=len(greater)),
            picture=Towers((mine, *greater)),
        ),
        Step(
            Message("rivales.coach.answer", mine=mine, theirs=theirs),
            claims.less(mine, theirs),
            picture=Towers((mine, theirs)),
        ),
    ]
