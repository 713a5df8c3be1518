"""Three and four addends: find the friends first."""

from itertools import combinations

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.hacer import Register, Tile
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.hacer.sheet import hand
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, added, card, column, formula, row
from tachos_edu.print.numbers import boxes, one, some
from tachos_edu.print.pdf_pictures import ten_frames
from tachos_edu.print.pieces import cards


def _friends(digits: tuple[int, ...]) -> list[tuple[int, int]]:
    return [pair for pair in combinations(digits, 2) if sum(pair) == 10]


def _ringed_sum(digits: tuple[int, ...]) -> Figure:
    (friends,) = _friends(digits)
    rest = sum(digits) - 10
    return column(
        cards(digits, friends, gap=14), formula(f"10 + [{rest}] = [{sum(digits)}]"), gap=11
    )


def fill(booklet: Booklet, dice: Dice) -> None:
    shown, *rest = some(7, lambda: dice.several(3, 1, 9), lambda n: len(_friends(n)) == 1, sum)
    ((a, b),) = _friends(shown)
    other = sum(shown) - 10
    example = row(_ringed_sum(shown), ten_frames(TenFrames((a, b, other)), 20), gap=50)
    booklet.opening(example, a=a, b=b, other=other)
    booklet.task("ring", map(_ringed_sum, rest), 3)
    groups = some(2, lambda: dice.several(3, 2, 7), lambda n: 10 < sum(n) < 17, sum)
    counted = (
        column(ten_frames(TenFrames(n), 20), formula(f"{boxes(n)} = [{sum(n)}]")) for n in groups
    )
    booklet.task("count", counted, 2)

    booklet.turn_page()
    fours = some(4, lambda: dice.several(4, 1, 9), lambda n: 16 < sum(n) <= 20 and _friends(n), sum)
    booklet.task("four", (formula(f"{Sum(n)} = [{sum(n)}]") for n in fours), 2)
    totals = dice.shuffled((10, 20, dice.pick((9, 11)), dice.pick((19, 21))))
    booklet.task("good", (_judged(booklet, dice, total) for total in totals), 2)
    _position(booklet, dice)


def _judged(booklet: Booklet, dice: Dice, total: int) -> Figure:
    digits = one(lambda: dice.several(3, 1, 9), lambda n: sum(n) == total)
    return column(
        formula(added(*map(card, digits)), f"= [{total}]"), booklet.verdict(is_good_line(digits))
    )


def _position(booklet: Booklet, dice: Dice) -> None:
    def deal() -> tuple[Tile, ...]:
        counts = zip("RBG", dice.shuffled((3, 3, 2)), strict=True)
        return tuple(
            Tile(colour, n) for colour, count in counts for n in dice.distinct(count, 1, 9)
        )

    def lines(tiles: tuple[Tile, ...]) -> set[tuple[Tile, ...]]:
        moves = Hacer10y20.position([tiles, "K0"]).legal_moves()
        return {tuple(sorted(move.tiles)) for move in moves if isinstance(move, Register)}

    tiles = one(deal, lambda tiles: len(lines(tiles)) == 1)
    (line,) = lines(tiles)
    digits = [piece.digit for piece in line]
    answer = formula(f"{boxes(digits)} = [{sum(digits)}]")
    booklet.position("hacer", column(hand(dice.shuffled(tiles), line), answer, gap=16))
