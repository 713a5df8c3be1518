"""Reads a PDF back as a person would: words, where they stand, and what is ringed or struck."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO

from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from tachos_edu.print import make_pdf

FONTS = {"Roman": "Vera", "Bold": "VeraBd", "BoldOblique": "VeraBI"}


@dataclass
class Word:
    text: str
    font: str
    size: float
    left: float
    right: float
    # The middle of a digit.
    y: float
    marked: bool = False


class Page:
    def __init__(self, page):
        self.width, self.height = float(page.mediabox.width), float(page.mediabox.height)
        self.words, self.points, self._path, self._marks, self._blue = [], [], [], [], False
        page.extract_text(visitor_operand_before=self._draw, visitor_text=self._write)
        for word in self.words:
            x = (word.left + word.right) / 2
            word.marked = any(a < x < b and c < word.y < d for a, b, c, d in self._marks)

    def _write(self, text, cm, tm, font, size):
        if text := text.strip():
            name = FONTS[font["/BaseFont"].rpartition("-")[2]]
            left, y = cm[4] + tm[4], cm[5] + tm[5] + 0.365 * size
            self.words.append(Word(text, name, size, left, left + stringWidth(text, name, size), y))

    def _draw(self, operator, operands, cm, tm):
        if operator == b"RG":
            self._blue = operands[2] > 0.6 > 0.1 > operands[0] > 0.085
        elif operator in (b"m", b"l", b"c"):
            self._path.append((cm[4] + operands[-2], cm[5] + operands[-1]))
        elif operator == b"re":
            x, y, width, height = operands
            self._path += [(cm[4] + x, cm[5] + y), (cm[4] + x + width, cm[5] + y + height)]
        elif operator in (b"S", b"B", b"B*", b"f", b"f*") and self._path:
            xs, ys = zip(*self._path, strict=True)
            if self._blue:
                self._marks.append((min(xs), max(xs), min(ys), max(ys)))
            elif len(xs) == 2 and ys[0] == ys[1] and round(xs[1] - xs[0], 1) == 20:
                self.words.append(Word("→", "Vera", 18, *xs, ys[0]))
            self.points += self._path
            self._path = []


_made = cache(make_pdf)


def pdf(kind, lang="es", seed=1, paper="a4", answers=False):
    """Made once, however a test spells its arguments."""
    return _made(kind, lang, seed, paper, answers)


@cache
def _read(data):
    return [Page(page) for page in PdfReader(BytesIO(data)).pages]


def pages(kind, **how):
    return _read(pdf(kind, **how))


def words(kind, **how):
    return [word for page in pages(kind, **how) for word in page.words]


def tasks(kind, **how):
    """The words of the example, of each numbered task, and of the game's position."""
    parts = []
    for word in words(kind, **how):
        if word.font == "VeraBd" and word.size in (11, 12):
            parts.append([])
        elif parts and (word.size >= 18 or word.text in ("Sí", "No", "par", "impar")):
            parts[-1] += [word] * (not word.text.startswith("Lección"))
    return parts


def sums(part):
    """Runs of numbers and signs that stand on one line."""
    runs, last = [], None
    for word in part:
        beside = last and abs(word.y - last.y) < 0.5 and word.left > last.left
        if not beside or (word.text.isalnum() and last.text.isalnum()):
            runs.append([])
        runs[-1].append(word.text)
        last = word
    return runs
