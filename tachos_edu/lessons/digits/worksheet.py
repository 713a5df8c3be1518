"""Tens and ones, and adding digits down to a score."""

from tachos_edu.core.arithmetic import digit_root, digits_of, without
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import played_out
from tachos_edu.core.pictures import TensAndOnes
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import (
    Figure,
    blank,
    card,
    column,
    formula,
    label,
    ringed,
    row,
    text,
    widened,
)
from tachos_edu.print.numbers import boxes, one, some
from tachos_edu.print.pdf_pictures import tens_and_ones
from tachos_edu.print.pieces import paper_row


def _reduced(number: int) -> str:
    """24 → 2 + 4 = 6, going on while there are two digits."""
    chain = str(number)
    while number > 9:
        digits = digits_of(number)
        number = sum(digits)
        chain += f" → {boxes(digits)} = [{number}]"
    return chain


def _counted(booklet: Booklet, number: int) -> Figure:
    places = zip(("tens", "ones"), divmod(number, 10), strict=True)
    digits = row(*(column(blank(n), label(booklet.word(name)), gap=2) for name, n in places))
    return column(tens_and_ones(TensAndOnes(number)), digits)


def fill(booklet: Booklet, dice: Dice) -> None:
    once = dice.shuffled(n for n in range(11, 46) if sum(digits_of(n)) < 10 and n % 10)
    # Equal digits would not show which one counts the tens.
    shown = next(n for n in once if n % 11)
    example = row(tens_and_ones(TensAndOnes(shown), 6), formula(_reduced(shown)), gap=40)
    booklet.opening(example, number=shown, **TensAndOnes(shown).in_words)
    # A number beside its mirror image, since 12 and 21 are easily swapped.
    a, b = dice.distinct(2, 1, 4)
    numbers = (
        10 * a + b,
        10 * b + a,
        *some(2, lambda: 10 * dice.between(1, 4) + dice.between(5, 9)),
    )
    booklet.task("count", (_counted(booklet, n) for n in numbers), 4)
    booklet.task("once", (formula(_reduced(n)) for n in without(once, [shown])[:6]), 2)

    booklet.turn_page()
    twice = dice.shuffled(n for n in range(19, 60) if sum(digits_of(n)) > 9)[:3]
    booklet.task("twice", (formula(_reduced(n)) for n in twice), 1)
    rivals = one(lambda: _rivals(dice), _go_both_ways)
    booklet.task("winner", (_duel(booklet, *totals) for totals in rivals), 3)
    _position(booklet, dice)


def _rivals(dice: Dice) -> list[tuple[int, ...]]:
    return some(
        3,
        lambda: dice.shuffled((dice.between(3, 9), dice.between(10, 17))),
        lambda n: (n[0] - n[1]) % 9,
        max,
    )


def _go_both_ways(rivals: list[tuple[int, ...]]) -> bool:
    """Or the sheet would teach that the smaller total always wins, or the greater."""
    return len({max(totals, key=digit_root) == max(totals) for totals in rivals}) == 2


def _duel(booklet: Booklet, *totals: int) -> Figure:
    best = max(totals, key=digit_root)
    sides = (column(ringed(card(n, 34), n == best), blank(digit_root(n)), gap=10) for n in totals)
    names = column(label(booklet.word("total")), label(booklet.word("score")), gap=30, align=1)
    return row(names, *sides, gap=12)


def _position(booklet: Booklet, dice: Dice) -> None:
    def surprising(state: Tachos) -> bool:
        totals = [sum(sheet) for sheet in state.sheets]
        return len(state.winners) == 1 and totals[state.winners[0]] < max(totals)

    state, sheets = one(lambda: played_out(Tachos(zeros=2), dice)[-1], surprising), []
    for player, written in enumerate(state.sheet_rows):
        name = text(booklet.t("game.player", number=player + 1), 12)
        total = column(label(booklet.word("total")), blank(sum(state.sheets[player])), gap=1)
        score = column(label(booklet.word("score")), blank(state.scores[player]), gap=1)
        line = row(total, formula("→"), score, align=1)
        who = column(ringed(name, player in state.winners), paper_row(written), align=0)
        sheets.append(row(widened(who, 376, align=0), line, gap=0, align=1))
    booklet.position("tachos", column(*sheets, gap=14))
