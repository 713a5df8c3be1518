"""Figures: things of a known size that draw themselves, and ways to put them together."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from reportlab.lib.utils import simpleSplit

from tachos_edu.print.pen import (
    BOLD,
    FAINT,
    GREY,
    HAND,
    INK,
    PENCIL,
    REGULAR,
    SHADE,
    WHITE,
    Pen,
    width_of,
)

# 12 mm: room for a six-year-old's numeral.
BOX = 34
DIGIT = 18
_APART = 36
Draw = Callable[[Pen, float, float], None]


@dataclass(frozen=True)
class Figure:
    width: float
    height: float
    # Given the top left corner.
    draw: Draw


def sized(width: float, height: float) -> Callable[[Draw], Figure]:
    return lambda draw: Figure(width, height, draw)


def space(width: float, height: float = 0) -> Figure:
    return Figure(width, height, lambda pen, x, y: None)


def row(*figures: Figure, gap: float = 8, align: float = 0.5) -> Figure:
    """`align` is 0 for the top, 1 for the bottom."""
    height = max(figure.height for figure in figures)

    @sized(sum(figure.width + gap for figure in figures) - gap, height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for figure in figures:
            figure.draw(pen, x, y + (height - figure.height) * align)
            x += figure.width + gap

    return drawn


def column(*figures: Figure, gap: float = 8, align: float = 0.5) -> Figure:
    """`align` is 0 for the left, 1 for the right."""
    width = max(figure.width for figure in figures)

    @sized(width, sum(figure.height + gap for figure in figures) - gap)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for figure in figures:
            figure.draw(pen, x + (width - figure.width) * align, y)
            y += figure.height + gap

    return drawn


def widened(figure: Figure, width: float, align: float = 0.5) -> Figure:
    if figure.width > width + 0.01:
        raise ValueError(f"A figure {figure.width:.0f} wide does not fit in {width:.0f}.")
    return column(figure, space(width), gap=0, align=align)


def grid(figures: Iterable[Figure], columns: int, width: float, gap: float = 18) -> Figure:
    cells = list(figures)
    rows = (_ruled(cells[n : n + columns], width / columns) for n in range(0, len(cells), columns))
    return column(*rows, gap=gap)


def _ruled(figures: list[Figure], pitch: float) -> Figure:
    """A row of cells, with a rule between those so close that they would read as one sum."""
    cells = row(*(widened(figure, pitch) for figure in figures), gap=0, align=1)
    crowded = any(pitch - (a.width + b.width) / 2 < _APART for a, b in pairwise(figures))

    @sized(cells.width, cells.height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        cells.draw(pen, x, y)
        for n in range(1, len(figures) if crowded else 0):
            pen.ink(FAINT, 0.8).line((x + n * pitch, y), (x + n * pitch, y + cells.height))

    return drawn


def text(
    words: str, size: float = 12, width: float = 1000, font: str = REGULAR, colour: str = INK
) -> Figure:
    # A sum stays on one line. ReportLab breaks even at a no-break space, so ~ stands in for it.
    glued = re.sub(r"(?<=[0-9]) ([+−=]) (?=[0-9])", r"~\1~", words)
    lines = [re.sub("~([+−=])~", r" \1 ", line) for line in simpleSplit(glued, font, size, width)]
    leading = size * 1.35

    @sized(max(width_of(line, size, font) for line in lines), leading * len(lines))
    def drawn(pen: Pen, x: float, y: float) -> None:
        for number, line in enumerate(lines):
            pen.ink(colour).write(x, y + leading * (number + 0.5), line, size, font)

    return drawn


def label(words: str) -> Figure:
    return text(words, 10, colour=GREY)


def writing_line(words: str, width: float) -> Figure:
    @sized(width, 24)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.write(x, y + 17, words, 11)
        pen.ink(GREY, 0.7).line((x + width_of(words, 11) + 5, y + 23), (x + width, y + 23))

    return drawn


def panel(figure: Figure, fill: str | None = None, margin: float = 10) -> Figure:
    @sized(figure.width + 2 * margin, figure.height + 2 * margin)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(GREY if fill else FAINT).box(x, y, drawn.width, drawn.height, 8, fill)
        figure.draw(pen, x + margin, y + margin)

    return drawn


def solved(figure: Figure) -> Figure:
    """With its answers written in, as in a worked example."""
    return replace(figure, draw=lambda pen, x, y: figure.draw(replace(pen, solved=True), x, y))


def marked(figure: Figure, mark: Draw) -> Figure:
    """With something more, which only the key shows."""

    def draw(pen: Pen, x: float, y: float) -> None:
        figure.draw(pen, x, y)
        if pen.solved:
            mark(pen.pencil, x, y)

    return replace(figure, draw=draw)


def ringed(figure: Figure, chosen: bool = True) -> Figure:
    """Something that the child may ring; the key does if it is `chosen`."""
    w, h = figure.width + 8, figure.height + 8
    ring = marked(figure, lambda pen, x, y: pen.box(x - 4, y - 4, w, h, min(w, h) / 2.6))
    return ring if chosen else figure


def struck(figure: Figure, chosen: bool = True) -> Figure:
    w, h = figure.width, figure.height
    stroke = marked(figure, lambda pen, x, y: pen.line((x + 2, y + h - 2), (x + w - 2, y + 2)))
    return stroke if chosen else figure


def either(*words: str, right: int) -> Figure:
    """Words to choose from."""
    figures = (widened(text(word, 13), width_of(word, 13) + 8) for word in words)
    return row(*(ringed(figure, n == right) for n, figure in enumerate(figures)), gap=14)


def blank(answer: object = "", *, round_: bool = False, side: float = BOX) -> Figure:
    """A box for a number, or a circle for a sign."""
    wide = side + 13 * max(0, len(str(answer)) - 2)

    @sized(wide, side)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(INK, 1.1).box(x, y, wide, side, side / 2 if round_ else 3, WHITE)
        if pen.solved and answer != "":
            pen.ink(PENCIL).centred(x + wide / 2, y + side / 2, answer, DIGIT, HAND)

    return drawn


def card(number: object, side: float = 30) -> Figure:
    """A given number, shaded so that it is not taken for a box to fill."""

    @sized(side, side)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(GREY, 0.8).box(x, y, side, side, 6, SHADE)
        pen.ink().centred(x + side / 2, y + side / 2, number, DIGIT, BOLD)

    return drawn


def _token(token: str) -> Figure:
    if token[0] in "[(":
        return blank(token[1:-1], round_=token[0] == "(", side=BOX if token[0] == "[" else 30)
    if token == "→":
        return Figure(
            26, BOX, lambda pen, x, y: pen.arrow(*((x + n, y + BOX / 2) for n in (3, 23)))
        )
    return text(token, DIGIT)


def formula(*parts: str | Figure) -> Figure:
    """In `7 + [3] = 10` a box hides the 3, and in `4 (<) 7` a circle hides the sign."""
    nested = (map(_token, part.split()) if isinstance(part, str) else [part] for part in parts)
    return row(*(figure for figures in nested for figure in figures), gap=5)


def added(*parts: Figure) -> Figure:
    """Figures with + between them."""
    return formula(*[piece for part in parts for piece in ("+", part)][1:])
