"""The games, as immutable states. No I/O, clock, widget or SymPy."""

from importlib import import_module
from types import ModuleType

from tachos_edu.games.cero import TachosEnCero
from tachos_edu.games.game import AnyGame, Game, Move, Option
from tachos_edu.games.hacer import Hacer10y20
from tachos_edu.games.rivales import TachosRivales
from tachos_edu.games.tachos import Tachos

GAMES: dict[str, type[AnyGame]] = {
    game.slug: game for game in (Tachos, TachosEnCero, TachosRivales, Hacer10y20)
}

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


def part_for(package: str, slug: str) -> ModuleType:
    """A layer's module for one game, found by name, so that no layer lists the games."""
    return import_module(f"{package}.{slug}")
