"""The playing sheet of Tachos en Cero."""

from collections.abc import Iterable

from tachos_edu.core.arithmetic import best_zeros, digits_of
from tachos_edu.core.dice import Dice
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import (
    Figure,
    blank,
    column,
    formula,
    grid,
    label,
    panel,
    row,
    writing_line,
)
from tachos_edu.print.numbers import one
from tachos_edu.print.pieces import cards, named


def _player(booklet: Booklet) -> Figure:
    # The centre adds up to 90, so there are eight picks at most: four each for two players.
    sums = named(booklet.say("sums"), row(*(blank() for _ in range(4)), gap=12), 56)
    score = row(writing_line("", 140), label(booklet.word("score")), blank(), align=1)
    zeros = writing_line(booklet.word("zeros"), 228)
    return column(writing_line(booklet.word("name"), 228), sums, zeros, score, gap=5, align=0)


def _board(booklet: Booklet, players: int) -> Figure:
    numbers = [written.number for written in TachosEnCero().centre_row]
    centre = column(cards(numbers[:9], gap=12), cards(numbers[9:], gap=12), gap=6)
    sheets = grid((_player(booklet) for _ in range(players)), 2, WIDTH - 20, gap=14)
    return panel(column(named(booklet.word("centre"), centre, 56), sheets, gap=6))


def zeros_of(sums: Iterable[int]) -> tuple[Sum, ...]:
    """The most zeros that these sums of Tachos en Cero give."""
    return best_zeros(digit for total in sums for digit in digits_of(total))


def fill(booklet: Booklet, dice: Dice) -> None:
    booklet.rules("turn", "end", "digits", "zero", "score", rulings=["digits", "zero"])

    sums = one(
        lambda: dice.distinct(3, 11, 21),
        lambda sums: [len(zero.terms + zero.minus) for zero in zeros_of(sums)] == [2, 3],
    )
    digits = row(*(cards(digits_of(total), gap=1) for total in sums), gap=10)
    example = row(digits, *(formula(f"{zero} = 0") for zero in zeros_of(sums)), gap=28)
    booklet.example(example, sums=sums, count=len(zeros_of(sums)))
    booklet.add(_board(booklet, 2))
    booklet.turn_page()
    booklet.add(_board(booklet, 4))
    booklet.add(_board(booklet, 2))
