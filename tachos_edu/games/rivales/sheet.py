"""The playing sheet of Tachos Rivales."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.rivales.rules import TOP, TachosRivales
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import (
    Figure,
    blank,
    card,
    column,
    label,
    panel,
    row,
    widened,
    writing_line,
)
from tachos_edu.print.pieces import crossed


def _board(booklet: Booklet) -> Figure:
    start, lines = TachosRivales(top=TOP.chosen(booklet.options)), []
    for player in range(start.players):
        numbers = row(*(card(n, 36) for n in start.clean(player)), gap=11)
        score = column(label(booklet.word("score")), blank(side=36), gap=2)
        sheet = column(writing_line(booklet.word("name"), 412), numbers, gap=6)
        lines.append(row(sheet, score, gap=36, align=1))
    return panel(widened(column(*lines, gap=2), WIDTH - 20))


def fill(booklet: Booklet, dice: Dice) -> None:
    names = ("turn", "twice", "spent", "end", "score", "none")
    booklet.rules(*names, rulings=["spent", "none"])
    mine, theirs = dice.distinct(2, 1, TOP.chosen(booklet.options))
    marks = (
        (crossed(mine), "once"),
        (crossed(theirs, eliminated=True), "eliminated"),
        (crossed(mine, 2), "twice"),
    )
    legend = row(*(row(mark, label(booklet.say(name))) for mark, name in marks), gap=24)
    booklet.example(legend, mine=mine, theirs=theirs)
    for _ in range(2):
        booklet.add(_board(booklet))
    booklet.turn_page()
    for _ in range(4):
        booklet.add(_board(booklet))
