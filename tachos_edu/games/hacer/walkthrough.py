"""The rules of Hacer 10 y 20, each on a small board."""

from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.i18n.messages import Message
from tachos_edu.screens.trial import Challenge

_RIVAL = "B1 B2 G4 G6 K5"

RULES = {
    "register": Challenge(
        Hacer10y20.position(["R2 R3 R5 R9 B4", _RIVAL]),
        Message("hacer.try.register"),
        ("R2 R3 R5",),
    ),
    "add": Challenge(
        Hacer10y20.position(["R1 R4 R6 B9", _RIVAL], ["R3 R5 R2"]),
        Message("hacer.try.add"),
        ("R: R1@1,0 R6@2,0",),
    ),
    "wild": Challenge(
        Hacer10y20.position(["G7 B4 K4", _RIVAL], ["G9 G5 G6"]),
        Message("hacer.try.wild"),
        ("G: G7@1,0 K4@2,0",),
    ),
    "draw": Challenge(
        Hacer10y20.position(["R9 B8 G1", _RIVAL], ["R3 R5 R2"]),
        Message("hacer.try.draw"),
        ("draw",),
    ),
    "win": Challenge(
        Hacer10y20.position(["B5 B8 G3 G6", _RIVAL], ["B7 B1 B2", "G1 G4 G5"]),
        Message("hacer.try.win"),
        ("B: B5@1,0 B8@2,0", "G: G3@1,0 G6@2,0"),
        lambda moves, state: state.winners == (0,) or None,
    ),
}
