"""The rules of Tachos, each on a small board."""

from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Message
from tachos_edu.screens.trial import Challenge

RULES = {
    "take": Challenge(
        Tachos.position([3, 5, 7], [[1, 2, 3], [1, 2, 3]]),
        Message("tachos.try.take", number=5),
        ("2+3>5",),
        lambda moves, state: str(moves[0]).endswith(">5"),
    ),
    "smaller": Challenge(
        Tachos.position([6, 8, 9], [[3, 4], [1, 2]]),
        Message("tachos.try.smaller"),
        ("3+4>6",),
    ),
    "zero": Challenge(
        Tachos.position([7, 8, 9], [[1, 2], [3, 4]]),
        Message("tachos.try.zero"),
        ("1+2>0",),
    ),
    "score": Challenge(
        Tachos.position([4], [[1, 5, 7], [3, 5]]),
        Message("tachos.try.score"),
        ("1+7>4",),
        lambda moves, state: state.winners == (0,),
    ),
}
