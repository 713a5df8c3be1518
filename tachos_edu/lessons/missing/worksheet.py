"""The missing tile, and "=" as a balance."""

from itertools import combinations

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.hacer import Tile
from tachos_edu.games.hacer.sheet import TILE, hand, tile
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, added, blank, card, column, formula, label, row, text
from tachos_edu.print.numbers import boxes, one, some
from tachos_edu.print.pdf_pictures import balance, ten_frames
from tachos_edu.print.pieces import crossword


def _balanced(a: int, b: int, c: int) -> Figure:
    return balance(added(card(a), card(b)), added(blank(a + b - c), card(c)))


def _missing(a: int, b: int) -> Figure:
    gap = 10 - a - b
    return column(ten_frames(TenFrames((a, b), gap)), formula(f"{a} + {b} + [{gap}] = 10"))


def _cross(dice: Dice, total: int, middle: int) -> Figure:
    """A row and a column that share their middle tile."""
    (left, right), (top, bottom) = some(
        2, lambda: dice.several(2, 1, 9), lambda ends: sum(ends) + middle == total, frozenset
    )
    cells = {(1, 0): card(left, 34), (1, 1): blank(middle), (1, 2): card(right, 34)}
    return crossword({**cells, (0, 1): card(top, 34), (2, 1): blank(bottom)})


def fill(booklet: Booklet, dice: Dice) -> None:
    (a, b, c), *rest = some(
        9, lambda: dice.several(3, 1, 8), lambda n: n[2] < n[0] + n[1] <= 10 and n[2] not in n[:2]
    )
    booklet.opening(_balanced(a, b, c), left=Sum((a, b)), total=a + b, right=Sum((a + b - c, c)))
    known = some(3, lambda: dice.several(2, 1, 5), lambda n: 3 < sum(n) < 10, sum)
    booklet.task("frames", (_missing(*pair) for pair in known), 3)
    booklet.task("balance", (_balanced(*numbers) for numbers in rest[:4]), 2)

    booklet.turn_page()
    judged = []
    for (a, b, c), true in zip(rest[4:], dice.shuffled((True, True, False, False)), strict=True):
        # The false ones read "=" as "the answer comes next".
        equation = formula(f"{a} + {b} = {a + b - c if true else a + b} + {c}")
        judged.append(row(equation, booklet.verdict(true), gap=16))
    booklet.task("true", judged, 2)
    middles = (*dice.distinct(2, 1, 5), dice.between(6, 9))
    crosses = (
        column(_cross(dice, total, middle), text(booklet.say("makes", total=total)))
        for total, middle in zip((10, 10, 20), middles, strict=True)
    )
    booklet.task("cross", crosses, 3)
    _position(booklet, dice)


def _position(booklet: Booklet, dice: Dice) -> None:
    trunk = one(lambda: dice.several(3, 1, 7), lambda digits: sum(digits) == 10)

    def fitting(digits: tuple[int, ...]) -> list[tuple[int, int]]:
        return [pair for pair in combinations(digits, 2) if is_good_line((trunk[0], *pair))]

    def unique(digits: tuple[int, ...]) -> bool:
        return [trunk[0] + sum(pair) for pair in fitting(digits)] == [10]

    digits = one(lambda: dice.distinct(4, 0, 9), unique)
    (pair,) = fitting(digits)
    cells = {(0, n): tile(Tile("B", digit)) for n, digit in enumerate(trunk)}
    tree = crossword(
        {**cells, (1, 0): blank(pair[0], side=TILE), (2, 0): blank(pair[1], side=TILE)}
    )
    tiles = hand((Tile("B", n) for n in digits), (Tile("B", n) for n in pair))
    answer = formula(f"{trunk[0]} + {boxes(pair)} = 10")
    mine = column(label(booklet.word("your_tiles")), tiles, answer, gap=12)
    booklet.position("hacer", row(tree, mine, gap=60))
