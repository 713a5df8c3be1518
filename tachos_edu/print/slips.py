"""Slips to cut out: each takes one child, by its QR code, to their homework."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import shorten

import segno

from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import Figure, column, row, sized, text
from tachos_edu.print.pen import BOLD, GREY, INK, Pen, width_of, written

_MARGIN, _NAME = 10, 20
# Blank squares that a scanner needs around the code.
_QUIET = 4
# A longer link has more squares a side, and is printed larger: the slips across and down a page,
# and the code's side.
_LAYOUTS = {69: (2, 4, 140), 101: (1, 3, 194), 177: (1, 2, 300)}


def _code(matrix: Sequence[Sequence[int]], side: float) -> Figure:
    square = side / (len(matrix) + 2 * _QUIET)

    @sized(side, side)
    def drawn(pen: Pen, x: float, y: float) -> None:
        # One path, or a viewer leaves hairlines between the squares.
        path = pen.canvas.beginPath()
        for down, line in enumerate(matrix, _QUIET + 1):
            across = _QUIET
            for dark, run in groupby(line):
                length = len(list(run))
                if dark:
                    path.rect(x + across * square, -y - down * square, length * square, square)
                across += length
        pen.canvas.setFillColor(INK)
        pen.canvas.drawPath(path, stroke=0, fill=1)

    return drawn


def _slip(name: str, body: Figure, width: float) -> Figure:
    size = min(12, 12 * (width - 2 * _MARGIN) / width_of(name, 12, BOLD))

    @sized(width, _NAME + body.height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(GREY, 0.7, dashed=True).box(x, y, width, drawn.height)
        pen.ink().write(x + _MARGIN, y + _NAME - 6, name, size, BOLD)
        body.draw(pen, x + 2, y + _NAME)

    return drawn


def slips(t: Words, work: str, due: str, links: Sequence[tuple[int, str, str]]) -> Booklet:
    """`links` holds each pupil's number on the list, their name, and their link."""
    codes = [segno.make_qr(link, error="m").matrix for _, _, link in links]
    squares = max(map(len, codes))
    across, down, side = next(layout for most, layout in _LAYOUTS.items() if squares <= most)
    width = WIDTH / across
    room, cut = width - side - _MARGIN, []
    how = text(t("homework.slip.how"), 8, room, colour=GREY)
    title = text(shorten(work, 70, placeholder="…"), 9, room)
    words = column(title, text(due, 9, room, BOLD), how, gap=4, align=0)
    for (number, name, _), code in zip(links, codes, strict=True):
        whose = written(name) or t("homework.slip.unwritten", number=number)
        body = row(_code(code, side), words, gap=2)
        cut.append(_slip(whose, body, width))
    booklet = Booklet(t, "homework.slip", Message("homework.slip.title"), None, key=False, pages=[])
    rows = [row(*cut[n : n + across], gap=0) for n in range(0, len(cut), across)]
    for first in range(0, len(rows), down):
        booklet.turn_page()
        booklet.add(column(*rows[first : first + down], gap=0, align=0))
    return booklet
