"""Hacer 10 y 20: lay tiles in lines that make 10 or 20."""

from tachos_edu.games.hacer.moves import DRAW, END, TIMEOUT, Add, HacerMove, Register
from tachos_edu.games.hacer.tiles import BLACK, COLOURS, Cell, Tile
from tachos_edu.games.hacer.tree import Tree
from tachos_edu.games.hacer.view import HacerView

__all__ = [
    "BLACK",
    "COLOURS",
    "DRAW",
    "END",
    "TIMEOUT",
    "Add",
    "Cell",
    "HacerMove",
    "HacerView",
    "Register",
    "Tile",
    "Tree",
]
