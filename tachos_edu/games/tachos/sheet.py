"""The playing sheet of Tachos."""

from tachos_edu.core.dice import Dice
from tachos_edu.games.tachos.rules import SHEET, Tachos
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
    start = Tachos(players, zeros=2, sheet=SHEET.chosen(booklet.options))
    lines = [named(booklet.word("centre"), cards(start.centre, gap=12), 56)]
    for sheet in start.sheets:
        # Each turn leaves one number fewer, until one is left.
        one_row = (2 * len(sheet) - 1) * (BOX + 4) <= WIDTH - 20
        side = BOX if one_row else 26
        numbers = [card(n, side) if n else _optional_zero(side) for n in sheet]
        turns = [blank(side=side) for _ in sheet[1:]]
        tally = (label(booklet.word("total")), blank(), label(booklet.word("score")), blank())
        top = row(writing_line(booklet.word("name"), 300), row(*tally), gap=24)
        rows = [numbers + turns] if one_row else [numbers, turns]
        written = column(*(row(*each, gap=4) for each in rows), gap=4, align=0)
        lines.append(column(top, written, gap=5))
    return panel(widened(column(*lines, gap=9), WIDTH - 20))


def _optional_zero(side: float) -> Figure:
    @sized(side, side)
    def drawn(pen: Pen, x: float, y: float) -> None:
        pen.ink(GREY, 0.8, dashed=True).box(x, y, side, side, 6)
        pen.ink(FAINT).centred(x + side / 2, y + side / 2, 0, 18)

    return drawn


def fill(booklet: Booklet, dice: Dice) -> None:
    start = Tachos(sheet=SHEET.chosen(booklet.options))
    names = ("zeros", "turn", "short", "end", "stuck", "score")
    booklet.rules(*names, rulings=["stuck"], numbers=start.sheets[0])
    a, b = dice.distinct(2, 1, 5)
    # Were it one of the two crossed out, the example would seem to write it back.
    taken = dice.pick([n for n in range(2, a + b + 1) if n not in (a, b)])
    after = start.play(f"{a}+{b}>{taken}")
    rows = column(
        named(booklet.word("centre"), paper_row(after.centre_row)),
        named(booklet.word("your_sheet"), paper_row(after.sheet_rows[0])),
        align=0,
    )
    booklet.example(rows, sum=Sum((a, b)), total=a + b, taken=taken)
    booklet.add(_board(booklet, 2))
    booklet.turn_page()
    # A longer sheet takes two rows for each player.
    for players in (4, 2) if start == Tachos() else (4,):
        booklet.add(_board(booklet, players))
