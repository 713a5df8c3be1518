"""Friends of 10: fill frames, join friends, split 10."""

from itertools import combinations

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.hacer import Tile
from tachos_edu.games.hacer.sheet import hand
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, blank, card, column, formula, row
from tachos_edu.print.numbers import boxes, one
from tachos_edu.print.pdf_pictures import bond, matching, ten_frames


def _frame(have: int) -> tuple[Figure, Figure]:
    return ten_frames(TenFrames((have,), 10 - have)), formula(f"{have} + [{10 - have}] = 10")


def fill(booklet: Booklet, dice: Dice) -> None:
    shown, *rest = dice.shuffled(range(1, 10))
    booklet.opening(row(*_frame(shown), gap=40), have=shown, count=10 - shown)
    booklet.task("frames", (column(*_frame(have)) for have in rest[:6]), 3)
    # One of each pair, so that no two friends share a row.
    top = dice.shuffled([dice.pick((n, 10 - n)) for n in range(6)])
    bottom = dice.shuffled(10 - n for n in top)
    links = [bottom.index(10 - n) for n in top]
    booklet.task(
        "join", [matching([card(n, 34) for n in top], [card(n, 34) for n in bottom], links)], 1
    )

    booklet.turn_page()
    parts = dice.shuffled(range(11))[:8]
    bonds = (bond(card(10, 34), *dice.shuffled((card(n, 34), blank(10 - n)))) for n in parts)
    booklet.task("split", bonds, 4)
    taken = dice.shuffled(range(1, 10))[:3]
    frames = (ten_frames(TenFrames((0, 10), struck=n)) for n in taken)
    sums = (formula(f"10 − {n} = [{10 - n}]") for n in taken)
    booklet.task("take", map(column, frames, sums), 3)
    _position(booklet, dice)


def _position(booklet: Booklet, dice: Dice) -> None:
    def lines(digits: tuple[int, ...]) -> list[tuple[int, ...]]:
        return [three for three in combinations(digits, 3) if is_good_line(three)]

    digits = one(
        lambda: (0, *dice.distinct(4, 1, 9)), lambda n: [line[0] for line in lines(n)] == [0]
    )
    (line,) = lines(digits)
    tiles = hand((Tile("R", n) for n in dice.shuffled(digits)), (Tile("R", n) for n in line))
    booklet.position("hacer", column(tiles, formula(f"{boxes(line[1:])} + 0 = 10"), gap=16))
