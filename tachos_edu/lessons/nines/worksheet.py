"""The secret of nine: a score is what is left after the nines."""

from tachos_edu.core.arithmetic import digit_root, digits_of, without
from tachos_edu.core.dice import Dice
from tachos_edu.games.tachos.rules import within_reach
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, blank, card, column, formula, row, struck, widened
from tachos_edu.print.numbers import one, some
from tachos_edu.print.pdf_pictures import dots
from tachos_edu.print.pieces import cards, crossed, crossword, named


def _nines(number: int) -> Figure:
    nines, left = divmod(number, 9)
    digits = digits_of(number)
    sums = column(
        formula(f"{number} = {Sum((9,) * nines)} + [{left}]"),
        formula(f"{number} → {Sum(digits)} = [{sum(digits)}]"),
        align=1,
    )
    return row(dots(number, 9, 19), widened(sums, 230, align=1), gap=30)


def _chart(booklet: Booklet, dice: Dice) -> Figure:
    """Rows of nine, so that each column has one score."""
    hidden = dice.shuffled(range(10, 28))[:5]
    cells = {divmod(n - 1, 9): blank(n) if n in hidden else card(n, 34) for n in range(1, 28)}
    scores = row(*(blank(n, round_=True) for n in range(1, 10)), gap=2)
    return column(crossword(cells), named(booklet.word("score"), scores, 56), align=1)


def _cast(sheet: tuple[int, ...]) -> Figure:
    score = digit_root(sum(sheet))
    return formula(cards(sheet, without(sheet, [score]), struck, gap=5), f"→ [{score}]")


def fill(booklet: Booklet, dice: Dice) -> None:
    shown, *rest = some(
        5, lambda: dice.between(11, 35), lambda n: sum(digits_of(n)) < 9, digit_root
    )
    booklet.opening(_nines(shown), number=shown, count=shown % 9)
    booklet.task("ring", map(_nines, rest[:4]), 1)

    booklet.turn_page()
    booklet.task("chart", [_chart(booklet, dice)], 1)
    lefts = dice.shuffled(range(1, 9))[:4]
    sheets = [dice.shuffled((9, a, 9 - a, left)) for a, left in enumerate(lefts, start=1)]
    booklet.task("cast", map(_cast, sheets), 2)

    kept = dice.between(2, 7)
    # No real sheet passes 15.
    pair = one(lambda: dice.distinct(2, 1, 6), lambda n: 8 <= sum(n) <= 15 - kept)
    reach = max(within_reach(sum(pair), range(1, 10)))
    centre = one(lambda: dice.distinct(5, 1, reach), lambda n: 9 - kept in n[:-1])
    position = column(
        named(booklet.word("centre"), cards(centre, [9 - kept])),
        named(
            booklet.word("your_sheet"),
            row(*map(crossed, pair), card(kept), blank(9 - kept), gap=10),
        ),
        gap=12,
        align=0,
    )
    booklet.position("tachos", position, sum=Sum(pair))
