"""The 110 tiles of Hacer 10 y 20 to cut out, one colour to a page, and the rules."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.hacer import COLOURS, Tile
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.hacer.tiles import ALL_TILES
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import Figure, column, formula, grid, row, sized, text, widened
from tachos_edu.print.numbers import one
from tachos_edu.print.pen import BOLD, FAINT, Pen
from tachos_edu.print.table import COLOUR_OF, crossword, shape, tile

# 35 mm
_SIDE = 100
_ACROSS = 5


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
