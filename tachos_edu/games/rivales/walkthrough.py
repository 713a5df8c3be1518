"""The rules of Tachos Rivales, each on a small board."""

from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.i18n.messages import Message
from tachos_edu.screens.trial import Challenge

RULES = {
    "strike": Challenge(TachosRivales(), Message("rivales.try.strike"), ("2x7",)),
    "greater": Challenge(
        TachosRivales(), Message("rivales.try.greater"), ("5x5",), refusal="equal"
    ),
    "twice": Challenge(
        TachosRivales.position([{1: 0, 2: 1, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 0}, range(1, 9)]),
        Message("rivales.try.twice", number=2),
        ("2x8",),
        lambda moves, state: str(moves[0]).startswith("2x"),
    ),
    "score": Challenge(
        TachosRivales.position([{2: 1, 5: 0}, {1: 2, 2: 2, 6: 1, 8: 0}]),
        Message("rivales.try.score"),
        ("2x8",),
        lambda moves, state: state.winners == (0,),
    ),
}
