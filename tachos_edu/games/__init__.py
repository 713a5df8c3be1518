"""The games, as immutable states. No I/O, clock, widget or SymPy."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from tachos_edu.games.cero import TachosEnCero
from tachos_edu.games.game import AnyGame, Game, Move, Option
from tachos_edu.games.hacer import Hacer10y20
from tachos_edu.games.rivales import TachosRivales
from tachos_edu.games.tachos import Tachos

for _found in iter_modules(__path__):
    import_module(f"{__name__}.{_found.name}")

# Every game in this package, by slug: a new module here is a new game.
_ALL: list[type[AnyGame]] = Game.__subclasses__()
GAMES = {game.slug: game for game in sorted(_ALL, key=lambda game: game.SHELF)}

__all__ = [
    "GAMES",
    "AnyGame",
    "Game",
    "Hacer10y20",
    "Move",
    "Option",
    "Tachos",
    "TachosEnCero",
    "TachosRivales",
    "part_for",
]


def part_for(package: str, slug: str, otherwise: str = "") -> ModuleType:
    """A layer's module for one game, found by name, so that no layer lists the games.
    `otherwise` names the module that serves a game with none of its own."""
    name = f"{package}.{slug}"
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not otherwise or not f"{name}.".startswith(f"{error.name}."):
            raise
        return import_module(f"{package}.{otherwise}")
