"""Four table games that teach arithmetic. Importing this loads the games alone."""

from typing import TYPE_CHECKING

from tachos_edu.core.errors import BadOption, IllegalMove, TachosError
from tachos_edu.games import Hacer10y20, Tachos, TachosEnCero, TachosRivales

if TYPE_CHECKING:
    from tachos_edu.solver import solve

__version__ = "0.1.0"
__all__ = [
    "BadOption",
    "Hacer10y20",
    "IllegalMove",
    "Tachos",
    "TachosEnCero",
    "TachosError",
    "TachosRivales",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "solve":
            from tachos_edu.solver import solve

            return solve
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
