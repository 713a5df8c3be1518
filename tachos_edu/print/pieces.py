"""What games are played with, on paper: rows of numbers, crossings and grids."""

from collections.abc import Callable, Iterable, Mapping

from tachos_edu.core.pencil import Row
from tachos_edu.print.figures import Figure, card, label, ringed, row, sized, widened
from tachos_edu.print.pen import GREY, Pen


def crossword(cells: Mapping[tuple[int, int], Figure]) -> Figure:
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
