"""Odd and even, and the zeros that cannot be made."""

from tachos_edu.core.arithmetic import zero_sum
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import Pairs
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import (
    Figure,
    added,
    blank,
    card,
    column,
    either,
    formula,
    label,
    ringed,
    row,
    struck,
    text,
)
from tachos_edu.print.numbers import exercises, one, some
from tachos_edu.print.pdf_pictures import pairs
from tachos_edu.print.pieces import cards


def _parity(booklet: Booklet, number: int) -> Figure:
    return either(booklet.word("even"), booklet.word("odd"), right=number % 2)


def _paired(booklet: Booklet, number: int) -> Figure:
    return column(
        pairs(Pairs(number)), row(blank(number), _parity(booklet, number), gap=10), gap=10
    )


def fill(booklet: Booklet, dice: Dice) -> None:
    shown, *odd = some(4, lambda: dice.distinct(3, 1, 7), lambda digits: sum(digits) % 2)
    total = sum(shown)
    example = row(formula(f"{Sum(shown)} = [{total}]"), pairs(Pairs(total)), gap=40)
    booklet.opening(example, total=total, digits=shown)
    halves = dice.shuffled(range(2, 8))
    numbers = dice.shuffled(2 * half + n % 2 for n, half in enumerate(halves))
    booklet.task("pair", (_paired(booklet, number) for number in numbers), 2)
    mixed = dice.shuffled(2 * half - n % 2 for n, half in enumerate(dice.shuffled(range(1, 11))))
    booklet.task("evens", [cards(mixed, (n for n in mixed if n % 2 == 0), gap=20)], 1)

    booklet.turn_page()
    first, *possible = some(3, lambda: dice.distinct(3, 1, 8), zero_sum)
    # An even total is needed, but is not enough.
    even = one(lambda: dice.distinct(3, 1, 9), lambda n: not sum(n) % 2 and n[0] + n[1] < n[2])
    lines = []
    for digits in dice.shuffled((*odd[:2], *possible, even)):
        sum_ = formula(added(*map(card, digits)), f"= [{sum(digits)}]")
        zero = row(label(booklet.say("zero")), booklet.verdict(zero_sum(digits)))
        lines.append(row(sum_, _parity(booklet, sum(digits)), zero, gap=34))
    booklet.task("possible", lines, 1)
    spare = exercises(dice, "spare", 4)
    booklet.task("spare", (cards(e.numbers, [int(e.answer)], struck) for e in spare), 2)

    players = []
    for player, digits in enumerate(dice.shuffled((first, odd[2])), start=1):
        name = text(booklet.t("game.player", number=player), 12)
        sum_ = formula(added(*map(card, digits)), f"= [{sum(digits)}]")
        players.append(row(ringed(name, digits == first), sum_, gap=24))
    a, b, c = first
    booklet.position("cero", column(*players, formula(f"[{a}] + [{b}] − [{c}] = 0"), gap=12))
