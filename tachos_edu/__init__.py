"""Four table games that teach arithmetic. Importing this loads their rules alone."""

from importlib import import_module
from typing import TYPE_CHECKING

from tachos_edu import lessons  # noqa: F401 - lists them, and loads none
from tachos_edu.core.errors import BadOption, IllegalMove, TachosError
from tachos_edu.core.game import Game
from tachos_edu.core.notation import from_notation
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.games.tachos.rules import Tachos

if TYPE_CHECKING:
    from tachos_edu.coach.robot import robot
    from tachos_edu.explain import Exercise, check
    from tachos_edu.hosts.classroom.rows import class_attempts
    from tachos_edu.robots.played import load_game, play_game
    from tachos_edu.robots.tournament import tournament
    from tachos_edu.solver import solve

__version__ = "0.2.0"
__all__ = [
    "BadOption",
    "Exercise",
    "Game",
    "Hacer10y20",
    "IllegalMove",
    "Tachos",
    "TachosEnCero",
    "TachosError",
    "TachosRivales",
    "check",
    "class_attempts",
    "from_notation",
    "load_game",
    "play_game",
    "robot",
    "solve",
    "tournament",
]

_ON_FIRST_USE = {
    "Exercise": "explain",
    "check": "explain",
    "class_attempts": "hosts.classroom.rows",
    "load_game": "robots.played",
    "play_game": "robots.played",
    "robot": "coach.robot",
    "solve": "solver",
    "tournament": "robots.tournament",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
