"""The rules of Tachos en Cero, each on a small board."""

from collections.abc import Sequence

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.games.cero.zeros import reachable
from tachos_edu.i18n.messages import Message
from tachos_edu.screens.trial import Challenge


def _two_zeros(moves: Sequence[Move], state: AnyGame) -> bool | None:
    in_reach = isinstance(state, TachosEnCero) and len(reachable(state, 0)) > 1
    return in_reach and (state.scores[0] == 2 or None)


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
        _two_zeros,
    ),
}
