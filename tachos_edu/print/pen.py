"""Draws on a PDF page, in points, with y growing downwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import atan2, cos, sin
from typing import Self
from unicodedata import combining, normalize

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

# Bitstream Vera comes with ReportLab and is embedded. It has − and ≤, but no arrow or box.
REGULAR, BOLD, HAND = "Vera", "VeraBd", "VeraBI"
_FONTS = {name: TTFont(name, f"{name}.ttf") for name in (REGULAR, BOLD, HAND)}
for _font in _FONTS.values():
    registerFont(_font)

INK, GREY, FAINT, SHADE, WHITE = "#111111", "#555555", "#a8a8a8", "#eeeeee", "#ffffff"
# What the child would write. It is also slanted, for a printer with no colour.
PENCIL = "#17479e"
Point = tuple[float, float]


def width_of(text: str, size: float, font: str = REGULAR) -> float:
    return stringWidth(text, font, size)


def can_write(letter: str) -> bool:
    return ord(letter) in _FONTS[REGULAR].face.charToGlyph


def written(name: str) -> str:
    """Without the accents that the typeface lacks; empty if it lacks a letter."""
    plain = "".join(
        letter if can_write(letter) else normalize("NFKD", letter)[0]
        for letter in normalize("NFC", name)
        if not combining(letter)
    )
    return plain if all(map(can_write, plain)) else ""


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    # Whether answers are written in: on a key, and in a worked example.
    solved: bool = False
    colour: str = INK
    weight: float = 1.0
    dashed: bool = False

    def ink(self, colour: str = INK, weight: float = 1.0, *, dashed: bool = False) -> Self:
        return replace(self, colour=colour, weight=weight, dashed=dashed)

    @property
    def pencil(self) -> Self:
        return self.ink(PENCIL, 1.8)

    def _ready(self, fill: str | None) -> dict[str, int]:
        self.canvas.setStrokeColor(HexColor(self.colour))
        self.canvas.setLineWidth(self.weight)
        self.canvas.setDash([3, 3] if self.dashed else [])
        if fill:
            self.canvas.setFillColor(HexColor(fill))
        return {"stroke": int(self.weight > 0), "fill": int(bool(fill))}

    def write(self, x: float, y: float, text: str, size: float, font: str = REGULAR) -> None:
        """From x rightwards, with the middle of a digit at y."""
        self.canvas.setFillColor(HexColor(self.colour))
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, -y - size * 0.365, text)

    def centred(self, x: float, y: float, text: object, size: float, font: str = REGULAR) -> None:
        self.write(x - width_of(str(text), size, font) / 2, y, str(text), size, font)

    def box(
        self, x: float, y: float, w: float, h: float, radius: float = 0, fill: str | None = None
    ) -> None:
        if radius:
            self.canvas.roundRect(x, -y - h, w, h, radius, **self._ready(fill))
        else:
            self.canvas.rect(x, -y - h, w, h, **self._ready(fill))

    def circle(self, x: float, y: float, radius: float, fill: str | None = None) -> None:
        self.canvas.circle(x, -y, radius, **self._ready(fill))

    def line(self, *points: Point) -> None:
        self.shape(points, closed=False)

    def shape(self, points: Sequence[Point], fill: str | None = None, closed: bool = True) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        if closed:
            path.close()
        self.canvas.drawPath(path, **self._ready(fill))

    def arrow(self, *points: Point) -> None:
        self.line(*points)
        (x0, y0), (x, y) = points[-2:]
        angle = atan2(y - y0, x - x0)
        barbs = [(x - 6 * cos(angle + turn), y - 6 * sin(angle + turn)) for turn in (-0.5, 0.5)]
        self.line(barbs[0], (x, y), barbs[1])

    def hop(self, start: float, end: float, y: float, rise: float) -> None:
        """An arched arrow."""
        parts = [n / 20 for n in range(21)]
        self.arrow(*((start + (end - start) * p, y - rise * 4 * p * (1 - p)) for p in parts))
