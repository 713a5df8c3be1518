"""The rules of Tachos en Cero, each on a small board."""

from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.i18n.messages import Message
from tachos_edu.screens.trial import Challenge

RULES = {
    "pick": Challenge(
        TachosEnCero.position([2, 3, 4, 5, 6, 7, 8, 9], [[], []]),
        Message("cero.try.pick"),
        ("5+7",),
    ),
    "ten": Challenge(
        TachosEnCero.position([1, 2, 4, 5, 6, 9], [[], []]),
        Message("cero.try.ten"),
        ("4+6",),
        refusal="exactly_ten",
    ),
    "zero": Challenge(
        TachosEnCero.position([], [[1, 2, 3], [1, 4]], build=True),
        Message("cero.try.zero"),
        ("1+2-3=0",),
        lambda moves, state: state.scores[0] == 1,
    ),
    "most": Challenge(
        TachosEnCero.position([], [[1, 1, 2, 3, 5, 8], [1, 4]], build=True),
        Message("cero.try.most", count=2),
        ("1-1=0", "2+3-5=0"),
        lambda moves, state: state.scores[0] == 2 or None,
    ),
}
