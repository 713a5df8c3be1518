"""Positions and goals that several lessons set."""

from functools import reduce

from tachos_edu.core.game import AnyGame
from tachos_edu.course.activities.hosted import Judge
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.tachos.rules import Tachos

# A real long game, one move from its end. Crossing 3 and 4 leaves 1, 6, 8 and 9.
LONG_GAME = reduce(
    Tachos.play,
    ["3+5>8", "6+8>9", "1+2>3", "3+4>7", "4+8>6", "7+9>5", "6+7>4", "1+2>2"],
    Tachos(sheet=9),
)
LAST_MOVE = "3+4>1"


def holding(tiles: str, *trees: str) -> Hacer10y20:
    """The child's hand and trees. The rival's hand is never seen."""
    return Hacer10y20.position([tiles, "B1 B2 G4 G6 K5"], trees)


def building(*digits: int, rival: tuple[int, ...] = (1, 4)) -> TachosEnCero:
    return TachosEnCero.position([], [digits, rival], build=True)


def any_move(_moves: object, _state: object) -> bool:
    return True


def wins(_moves: object, state: AnyGame) -> bool | None:
    return state.winners == (0,) or None


def builds(zeros: int) -> Judge:
    return lambda moves, state: state.scores[0] == zeros or None
