"""Making ten: with counters, by splitting, on a line, and in the head."""

from itertools import combinations

from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import Hops, TenFrames
from tachos_edu.games.cero.rules import passes_ten
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, blank, card, column, formula, row, struck
from tachos_edu.print.numbers import boxes, one
from tachos_edu.print.pdf_pictures import bond, number_line, ten_frames
from tachos_edu.print.pieces import cards, named


def _counters(a: int, b: int) -> tuple[Figure, Figure]:
    frames = ten_frames(TenFrames((a,), missing=b), 21)
    return frames, formula(f"{a} + {b} = 10 + [{a + b - 10}] = [{a + b}]")


def _split(a: int, b: int) -> Figure:
    parts = bond(card(b, 34), blank(10 - a), blank(a + b - 10))
    sum_ = row(card(a, 34), formula("+"), gap=8)
    return column(row(sum_, parts, gap=-16, align=0), formula(f"{a} + {b} = [{a + b}]"))


def _hops(a: int, b: int) -> Figure:
    line = number_line(Hops(a, (10 - a, a + b - 10)), 20, 350, first=5)
    return row(line, formula(f"{a} + {b} = [{a + b}]"), gap=30, align=1)


def fill(booklet: Booklet, dice: Dice) -> None:
    sums = dice.shuffled((a, b) for a in range(6, 10) for b in range(11 - a, a))
    # In the example, the two parts of the second number differ, and neither is 1.
    a, b = next((a, b) for a, b in sums if 1 not in (10 - a, a + b - 10) and b != 2 * (10 - a))
    others = [pair for pair in sums if pair != (a, b)]
    # The frames start from 6, 7, 8 and 9 counters, once each.
    drawn = list({pair[0]: pair for pair in others}.values())
    others = [pair for pair in others if pair not in drawn]
    booklet.opening(row(*_counters(a, b), gap=26), a=a, b=b, fill=10 - a, rest=a + b - 10)
    booklet.task("draw", (column(*_counters(*pair)) for pair in drawn), 2)
    booklet.task("split", (_split(*pair) for pair in others[:3]), 3)

    booklet.turn_page()
    booklet.task("hop", (_hops(*pair) for pair in others[3:6]), 1)
    booklet.task("head", (formula(f"{b} + {a} = [{a + b}]") for a, b in (*others[6:], (a, b))), 3)

    def passing(centre: tuple[int, ...]) -> list[tuple[int, int]]:
        return [pair for pair in combinations(centre, 2) if passes_ten(pair)]

    centre = one(lambda: dice.distinct(4, 1, 9), lambda centre: len(passing(centre)) == 1)
    (pair,) = passing(centre)
    numbers = named(booklet.word("centre"), cards(dice.shuffled(centre), pair, struck))
    booklet.position("cero", column(numbers, formula(f"{boxes(pair)} = [{sum(pair)}]"), gap=14))
