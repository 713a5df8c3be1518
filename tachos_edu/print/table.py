"""The games' own things on paper: tiles, sheets of numbers and positions."""

from collections.abc import Callable, Iterable, Mapping
from math import cos, pi, sin

from tachos_edu.core.pencil import Row
from tachos_edu.games.hacer import Cell, Tile
from tachos_edu.print.figures import Figure, card, label, ringed, row, sized, widened
from tachos_edu.print.pen import BOLD, GREY, WHITE, Pen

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


def crossword(cells: Mapping[Cell, Figure]) -> Figure:
    pitch = max(figure.width for figure in cells.values()) + 2
    rows, columns = (1 + max(cell[n] for cell in cells) for n in (0, 1))

    @sized(columns * pitch - 2, rows * pitch - 2)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for (down, across), figure in cells.items():
            inset = (pitch - 2 - figure.width) / 2
            figure.draw(pen, x + across * pitch + inset, y + down * pitch + inset)

    return drawn


def crossed(number: int, times: int = 1, *, eliminated: bool = False, side: float = 30) -> Figure:
    """A number that play has already marked."""
    face = card(number, side)

    @sized(face.width, face.height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        face.draw(pen, x, y)
        far, pen = face.width - 3, pen.ink(GREY, 2)
        for shift in (0,) if times == 1 else (-4, 4):
            pen.line((x + 3 + shift, y + far), (x + far + shift, y + 3))
        if eliminated:
            pen.line((x + 3, y + 3), (x + far, y + far))

    return drawn


def cards(
    numbers: Iterable[int],
    chosen: Iterable[int] = (),
    mark: Callable[[Figure, bool], Figure] = ringed,
    gap: float = 10,
) -> Figure:
    """A row of numbers. The key marks one copy of each that is `chosen`."""
    left, figures = list(chosen), []
    for number in numbers:
        figures.append(mark(card(number), number in left))
        if number in left:
            left.remove(number)
    return row(*figures, gap=gap)


def paper_row(written: Row) -> Figure:
    return row(*(card(n, 27) if by is None else crossed(n, side=27) for n, by in written), gap=2)


def named(name: str, figure: Figure, width: float = 66) -> Figure:
    return row(widened(label(name), width, align=0), figure, gap=0)
