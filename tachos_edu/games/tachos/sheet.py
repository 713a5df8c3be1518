"""The playing sheet of Tachos."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import (
    BOX,
    Figure,
    blank,
    card,
    column,
    label,
    panel,
    row,
    sized,
    widened,
    writing_line,
)
from tachos_edu.print.pen import FAINT, GREY, Pen
from tachos_edu.print.pieces import cards, named, paper_row


def _board(booklet: Booklet, players: int) -> Figure:
    start = Tachos(players, zeros=2)
    lines = [named(booklet.word("centre"), cards(start.centre, gap=12), 56)]
    for sheet in start.sheets:
        numbers = [card(n, BOX) if n else _optional_zero() for n in sheet]
        # Each turn leaves one number fewer, until one is left.
        turns = (blank() for _ in sheet[1:])
        tally = (label(booklet.word("total")), blank(), label(booklet.word("score")), blank())
        top = row(writing_line(booklet.word("name"), 300), row(*tally), gap=24)
        lines.append(column(top, row(*numbers, *turns, gap=4), gap=5))
    return panel(widened(column(*lines, gap=9), WIDTH - 20))


def _optional_zero() -> Figure:
    @sized(BOX, BOX)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(GREY, 0.8, dashed=True).box(x, y, BOX, BOX, 6)
        pen.ink(FAINT).centred(x + BOX / 2, y + BOX / 2, 0, 18)

    return drawn


def fill(booklet: Booklet, dice: Dice) -> None:
    booklet.rules("zeros", "turn", "short", "end", "stuck", "score", rulings=["stuck"])
    a, b = dice.distinct(2, 1, 5)
    # Were it one of the two crossed out, the example would seem to write it back.
    taken = dice.pick([n for n in range(2, a + b + 1) if n not in (a, b)])
    after = Tachos().play(f"{a}+{b}>{taken}")
    rows = column(
        named(booklet.word("centre"), paper_row(after.centre_row)),
        named(booklet.word("your_sheet"), paper_row(after.sheet_rows[0])),
        align=0,
    )
    booklet.example(rows, sum=Sum((a, b)), total=a + b, taken=taken)
    booklet.add(_board(booklet, 2))
    booklet.turn_page()
    booklet.add(_board(booklet, 4))
    booklet.add(_board(booklet, 2))
