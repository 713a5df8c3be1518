"""The four games."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from tachos_edu.core.game import AnyGame
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.games.tachos.rules import Tachos

__all__ = ["GAMES", "Hacer10y20", "Tachos", "TachosEnCero", "TachosRivales", "part_for"]

_ALL: list[type[AnyGame]] = [Tachos, TachosEnCero, TachosRivales, Hacer10y20]
GAMES = {game.slug: game for game in _ALL}


def part_for(slug: str, job: str) -> ModuleType:
    name = f"{__name__}.{slug}.{job}"
    own = slug in GAMES and find_spec(name)
    return import_module(name if own else f"{__name__}.plain.{job}")
