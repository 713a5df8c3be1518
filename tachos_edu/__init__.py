"""Four table games that teach arithmetic. Importing this loads their rules alone."""

from importlib import import_module
from typing import TYPE_CHECKING

from tachos_edu.core.errors import BadOption, IllegalMove, TachosError
from tachos_edu.core.game import Game
from tachos_edu.core.notation import from_notation
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.games.tachos.rules import Tachos

if TYPE_CHECKING:
    from tachos_edu.explain import Exercise, check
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
    "from_notation",
    "solve",
]

_ON_FIRST_USE = {
    "Exercise": "explain",
    "check": "explain",
    "solve": "solver",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
