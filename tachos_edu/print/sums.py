"""Sums and words that nobody has measured: they take as many columns and pages as they need."""

from collections.abc import Sequence

from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.i18n.messages import Message, own_words
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import DIGIT, Figure, blank, row, text, widened
from tachos_edu.print.pen import can_write

# Its words if it has any, its symbols with one □, and what goes in the box.
Problem = tuple[Message | None, tuple[str, ...], int]
_APART, _NARROWEST_WORDS, _TALLEST = 30, 150, 300


def _said(booklet: Booklet, message: Message) -> str:
    words = booklet.t(message).replace("□", "__")
    if lacking := next((c for c in words if not c.isspace() and not can_write(c)), ""):
        raise BadOption("print.no_letter", letter=quoted(lacking), text=quoted(words))
    return words


def _fitting(figure: Figure, width: float, what: str) -> Figure:
    if figure.width > width or figure.height > _TALLEST:
        raise BadOption("print.too_large", text=quoted(what))
    return figure


def _problem(booklet: Booklet, words: Message | None, symbols: Sequence[str], box: int) -> Figure:
    answer = str(box).replace("-", "−")
    sum_ = row(*(blank(answer) if s == "□" else text(s, DIGIT) for s in symbols), gap=5)
    if words is None:
        return _fitting(sum_, WIDTH, " ".join(symbols))
    room, said = WIDTH - _APART - sum_.width, _said(booklet, words)
    _fitting(sum_, WIDTH - _APART - _NARROWEST_WORDS, " ".join(symbols))
    return row(widened(_fitting(text(said, 12, room), room, said), room, align=0), sum_, gap=28)


def lay_out(booklet: Booklet, tasks: Sequence[tuple[Message, Sequence[Problem]]]) -> None:
    booklet.title = own_words(" ".join(_said(booklet, booklet.title).split()))
    booklet.runs_on = True
    booklet.name_line()
    for instruction, problems in tasks:
        words = _said(booklet, instruction)
        _fitting(text(words, 13, WIDTH - 28), WIDTH - 28, words)
        figures = [_problem(booklet, *problem) for problem in problems]
        widest = max(figure.width for figure in figures)
        columns = max(1, min(3, int(WIDTH // (widest + _APART))))
        booklet.numbered(words, (widened(figure, widest, align=0) for figure in figures), columns)
