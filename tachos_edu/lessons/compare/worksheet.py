"""Greater, less, "no greater than" and "more than 10"."""

from tachos_edu.core.arithmetic import sign_between
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.games.tachos.rules import within_reach
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, column, formula, row
from tachos_edu.print.numbers import one, some
from tachos_edu.print.pdf_pictures import ten_frames, tower
from tachos_edu.print.pieces import cards, crossed, named


def _towers(a: int, b: int) -> Figure:
    return column(
        row(tower(a), tower(b), gap=31), formula(f"{a} ({sign_between(a, b)}) {b}"), gap=5
    )


def _reach(a: int, b: int) -> Figure:
    centre = cards(range(1, 10), within_reach(a + b, range(1, 10)), gap=11)
    return row(formula(f"{a} + {b} = [{a + b}]"), centre, gap=30)


def fill(booklet: Booklet, dice: Dice) -> None:
    low, high = dice.distinct(2, 2, 7)
    towers = row(tower(low, high), tower(high, high), gap=6)
    signs = (f"{low} (<) {high}", f"{high} (>) {low}", f"{low} (=) {low}")
    booklet.opening(row(towers, *map(formula, signs), gap=50), low=low, high=high)
    less, more = some(2, lambda: dice.distinct(2, 1, 9)), dice.distinct(2, 1, 9)[::-1]
    compared = dice.shuffled((*less, more, (dice.between(3, 9),) * 2))
    booklet.task("towers", (_towers(*pair) for pair in compared), 4)
    totals = dice.shuffled(range(3, 9))[:3]
    booklet.task("reach", (_reach(a := dice.between(1, n - 1), n - a) for n in totals), 1)

    booklet.turn_page()
    tens = [(a, 10 - a) for a in dice.distinct(2, 2, 8)]
    sums = dice.shuffled(tens + [(a := dice.between(3, 7), n - a) for n in (8, 9, 11, 12)])
    against = (
        column(
            ten_frames(TenFrames(n), 18, 2), formula(f"{Sum(n)} ({sign_between(sum(n), 10)}) 10")
        )
        for n in sums
    )
    booklet.task("ten", against, 2)
    least = dice.shuffled(range(2, 10))[:6]
    booklet.task("least", (formula(f"{n} + [{11 - n}] > 10") for n in least), 3)

    mine = dice.between(3, 6)
    theirs = sorted({mine, *one(lambda: dice.distinct(6, 1, 9), lambda n: n[0] < mine < n[-2])})
    targets = TachosRivales.position([[mine], theirs]).targets(mine)
    sheets = column(
        named(booklet.word("you"), crossed(mine)),
        named(booklet.word("rival"), cards(theirs, targets)),
        gap=14,
        align=0,
    )
    booklet.position("rivales", sheets, mine=mine)
