"""The 110 tiles of Hacer 10 y 20 to cut out, one colour to a page, and the rules."""

from collections.abc import Iterable
from math import cos, pi, sin

from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import COLOURS, Tile
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.hacer.tiles import ALL_TILES
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import (
    Figure,
    column,
    formula,
    grid,
    ringed,
    row,
    sized,
    text,
    widened,
)
from tachos_edu.print.numbers import one
from tachos_edu.print.pen import BOLD, FAINT, WHITE, Pen
from tachos_edu.print.pieces import crossword

# 35 mm
_SIDE = 100
_ACROSS = 5
# Dark enough to stay legible in grey.
COLOUR_OF = {"R": "#c0261f", "B": "#1554b5", "G": "#16753a", "K": "#111111"}
TILE = 40


def shape(pen: Pen, colour: str, x: float, y: float, radius: float) -> None:
    """A red circle, a blue square, a green triangle or a black star."""
    fill = COLOUR_OF[colour]
    pen = pen.ink(fill, 0)
    reaches = {"G": [1.2] * 3, "K": [1.25, 0.52] * 5}.get(colour)
    if reaches:
        y += radius * 0.2 * (colour == "G")
        turns = [2 * pi * n / len(reaches) for n in range(len(reaches))]
        corners = zip(turns, reaches, strict=True)
        pen.shape([(x + radius * r * sin(a), y - radius * r * cos(a)) for a, r in corners], fill)
    elif colour == "B":
        pen.box(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8, fill=fill)
    else:
        pen.circle(x, y, radius, fill)


def tile(piece: Tile) -> Figure:
    @sized(TILE, TILE)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen = pen.ink(COLOUR_OF[piece.colour], 1.3)
        pen.box(x, y, TILE, TILE, 6, WHITE)
        shape(pen, piece.colour, x + 8.5, y + 8.5, 4.2)
        pen.centred(x + TILE / 2 + 2, y + TILE / 2 + 2, piece.digit, 20, BOLD)

    return drawn


def hand(tiles: Iterable[Tile], chosen: Iterable[Tile] = ()) -> Figure:
    ring = set(chosen)
    return row(*(ringed(tile(piece), piece in ring) for piece in tiles), gap=12)


def _cut_out(booklet: Booklet, piece: Tile) -> Figure:
    @sized(_SIDE, _SIDE)
    def drawn(pen: Pen, x: float, y: float) -> None:
        middle = x + _SIDE / 2
        pen.ink(FAINT, 0.5).box(x, y, _SIDE, _SIDE)
        pen = pen.ink(COLOUR_OF[piece.colour], 2)
        pen.box(x + 6, y + 6, _SIDE - 12, _SIDE - 12, 9)
        shape(pen, piece.colour, x + 21, y + 21, 8.5)
        pen.centred(middle, y + 47, piece.digit, 50, BOLD)
        if piece.digit in (6, 9):
            pen.ink(pen.colour, 3).line((middle - 14, y + 72), (middle + 14, y + 72))
        pen.centred(middle, y + 83, booklet.say(f"colour.{piece.colour}"), 10, BOLD)

    return drawn


def fill(booklet: Booklet, dice: Dice) -> None:
    for colour in COLOURS:
        pieces = (_cut_out(booklet, piece) for piece in ALL_TILES if piece.colour == colour)
        booklet.add(widened(text(booklet.say("cut"), 11, WIDTH), WIDTH, align=0))
        booklet.add(grid(pieces, _ACROSS, _ACROSS * _SIDE, gap=0))
        booklet.turn_page()
    names = ("deal", "line", "register", "add", "first", "shape", "wild", "black", "stop", "draw")
    booklet.rules(*names, "clock", "end", rulings=["shape", "black", "stop"])
    a, b = one(lambda: dice.distinct(2, 1, 6), lambda pair: 5 < sum(pair) < 10)
    end, below = 10 - a - b, dice.between(1, 5)
    moves = [f"R{a} R{b} R{end}", f"R: R{below}@1,2 K{10 - end - below}@2,2"]
    (tree,) = Hacer10y20.position(["R0", "B0"], moves).trees
    picture = crossword({cell: tile(piece) for cell, piece in tree.tiles})
    lines = (f"{a} + {b} + {end} = 10", f"{end} + {below} + {10 - end - below} = 10")
    booklet.example(row(picture, column(*map(formula, lines), gap=16), gap=50))
