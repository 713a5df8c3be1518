"""Pages of figures, under a heading. A4 and Letter get the same figures on the same pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO

from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas

from tachos_edu.core.options import Options
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.print.figures import (
    Figure,
    column,
    either,
    grid,
    label,
    panel,
    row,
    sized,
    solved,
    text,
    widened,
    writing_line,
)
from tachos_edu.print.pen import BOLD, GREY, HAND, INK, PENCIL, REGULAR, WHITE, Pen, width_of

# What fits inside half-inch margins on the narrower paper.
WIDTH = 522
_MARGIN, _FOOTER, _LEAST_GAP, _MOST_STRETCH = 36, 22, 12, 44
_PAPER = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_INSIDE = WIDTH - 24
_HEADING = 28
# What fits under the heading on the shorter paper.
_HEIGHT = pagesizes.LETTER[1] - 2 * _MARGIN - _HEADING - _FOOTER


def _badge(number: int) -> Figure:
    @sized(20, 18)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.circle(x + 10, y + 9, 9.5, INK)
        pen.ink(WHITE).centred(x + 10, y + 9, number, 11, BOLD)

    return drawn


@dataclass
class Booklet:
    t: Words
    # Where its own texts lie in the catalogues.
    texts: str
    title: Message
    # None if the sheet is always the same.
    seed: int | None
    key: bool
    options: Options = field(default_factory=dict)
    # Whether a full page is turned. Otherwise it is a fault in the layout.
    runs_on: bool = False
    # Each figure, with the share of a page's spare room that goes above it.
    pages: list[list[tuple[Figure, float]]] = field(default_factory=lambda: [[]])
    _tasks: int = 0

    def say(self, name: str, /, **values: Value) -> str:
        """One of this kind's own texts."""
        return self.t(f"{self.texts}.{name}", **values)

    def word(self, name: str, /, **values: Value) -> str:
        """A text that the kinds share."""
        return self.t(f"print.word.{name}", **values)

    def verdict(self, true: object) -> Figure:
        return either(self.word("yes"), self.word("no"), right=not true)

    def add(self, figure: Figure, stretch: float = 1) -> None:
        page = self.pages[-1]
        page.append((widened(figure, WIDTH), stretch if page else 0))

    def turn_page(self) -> None:
        self.pages.append([])

    def _boxed(
        self, heading: str, words: str, figure: Figure, fill: str | None, stretch: float
    ) -> None:
        top = column(text(heading, 12, font=BOLD), text(words, 12, _INSIDE), gap=2, align=0)
        inside = column(top, widened(figure, _INSIDE), gap=14, align=0)
        self.add(panel(inside, fill, 12), stretch)

    def example(self, figure: Figure, /, **values: Value) -> None:
        self._boxed(self.word("example"), self.say("example", **values), solved(figure), None, 0.2)

    def name_line(self, name: str = "") -> None:
        """Without a name, the child writes it."""
        if self.key:
            self.add(widened(label(self.word("key_note")), WIDTH, align=0))
            return
        who = writing_line(self.word("name"), 340)
        if name.strip():
            size = min(15, 15 * 339 / width_of(name, 15, BOLD))
            who = widened(text(name, size, font=BOLD), 340, align=0)
        self.add(row(who, writing_line(self.word("date"), 166), gap=16, align=1))

    def opening(self, figure: Figure, /, **values: Value) -> None:
        """The start of a worksheet: a line for the name, and the worked example."""
        self.name_line()
        self.example(figure, **values)

    def task(self, name: str, figures: Iterable[Figure], columns: int, /, **values: Value) -> None:
        self.numbered(self.say(name, **values), figures, columns)

    def numbered(self, words: str, figures: Iterable[Figure], columns: int) -> None:
        self._tasks += 1
        heading = row(_badge(self._tasks), text(words, 13, WIDTH - 28), align=0)
        cells = list(figures)
        rows = [grid(cells[n : n + columns], columns, WIDTH) for n in range(0, len(cells), columns)]
        self._make_room(heading, rows[0])
        self.add(widened(heading, WIDTH, align=0))
        for line in rows:
            self.flow(line, 0.15 if line is rows[0] else 0.5)

    def flow(self, figure: Figure, stretch: float = 1) -> None:
        """Add it here, or on a new page if this one is full."""
        self._make_room(figure)
        self.add(figure, stretch)

    def _make_room(self, *figures: Figure) -> None:
        on_page = (*(figure for figure, _ in self.pages[-1]), *figures)
        if self.runs_on and sum(_LEAST_GAP + figure.height for figure in on_page) > _HEIGHT:
            self.turn_page()

    def position(self, slug: str, figure: Figure, /, **values: Value) -> None:
        """A question about a position in a game."""
        heading = self.word("play", game=Message(f"{slug}.title"))
        self._boxed(heading, self.say("game", **values), figure, "#f8f8f8", 1)

    def rules(self, *names: str, rulings: Iterable[str] = (), **values: Value) -> None:
        """Numbered rules. A ruling, which settles what the paper game leaves open, is starred."""
        starred, lines = set(rulings), []
        for number, name in enumerate(names, start=1):
            rule = self.say(f"rule.{name}", **values)
            words = text(self.word("starred", rule=rule) if name in starred else rule, 11, 494)
            lines.append(row(_badge(number), words, align=0))
        note = text(self.word("ruling"), 9, WIDTH, colour=GREY)
        heading = text(self.say("players"), 12, font=BOLD)
        self.add(widened(column(heading, *lines, note, gap=6, align=0), WIDTH, align=0))

    def _heading(self, pen: Pen) -> float:
        title, note = self.t(self.title), self.word("key") if self.key and self._tasks else ""
        room = WIDTH - width_of(note, 13, HAND) - 16
        pen.write(0, 10, title, min(20, 20 * room / width_of(title, 20, BOLD)), BOLD)
        if note:
            pen.ink(PENCIL).write(room + 16, 12, note, 13, HAND)
        pen.ink(INK, 1.5).line((0, 27), (WIDTH, 27))
        return _HEADING

    def pdf(self, paper: str) -> bytes:
        return bound([self], paper)

    def draw(self, canvas: Canvas, width: float, height: float) -> None:
        for number, figures in enumerate(self.pages, start=1):
            canvas.translate((width - WIDTH) / 2, height - _MARGIN)
            canvas.setLineCap(1)
            canvas.setLineJoin(1)
            pen, bottom = Pen(canvas, solved=self.key), height - 2 * _MARGIN
            y = self._heading(pen)
            spare = bottom - _FOOTER - y - sum(_LEAST_GAP + figure.height for figure, _ in figures)
            if spare < 0:
                raise ValueError(f"Page {number} of {self.texts} is {-spare:.0f} points too full.")
            extra = min(spare / max(sum(share for _, share in figures), 1), _MOST_STRETCH)
            for figure, share in figures:
                y += _LEAST_GAP + extra * share
                figure.draw(pen, 0, y)
                y += figure.height
            which = "plain_footer" if self.seed is None else "footer"
            footer = self.word(which, seed=self.seed or 0, page=number, pages=len(self.pages))
            pen.ink(GREY).centred(WIDTH / 2, bottom - 4, footer, 8)
            canvas.showPage()


def bound(booklets: Sequence[Booklet], paper: str) -> bytes:
    """One file, under the first one's title."""
    file, first, size = BytesIO(), booklets[0], _PAPER[paper]
    canvas = Canvas(
        file,
        size,
        invariant=True,
        # Or the file would name Helvetica, which is not embedded. The stub's type is wrong.
        initialFontName=REGULAR,  # type: ignore[arg-type]
        lang=first.t.lang,
    )
    canvas.setTitle(first.t(first.title))
    canvas.setAuthor("Tachos Edu")
    canvas.setSubject(first.texts)
    for booklet in booklets:
        booklet.draw(canvas, *size)
    canvas.save()
    return file.getvalue()
