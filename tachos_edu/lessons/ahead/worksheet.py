"""Thinking ahead: try every way, then prove that a move wins."""

from tachos_edu.core.arithmetic import digit_root, without
from tachos_edu.core.dice import Dice
from tachos_edu.games.tachos.rules import Tachos, Take, within_reach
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
    struck,
    widened,
)
from tachos_edu.print.numbers import one, some
from tachos_edu.print.pdf_pictures import fork
from tachos_edu.print.pieces import cards, named


def _ways(kept: int, centre: tuple[int, ...]) -> Figure:
    best = max(centre, key=lambda n: digit_root(kept + n))
    branches = [
        formula(
            "+",
            widened(ringed(card(n), n == best), 36),
            f"= [{kept + n}] → [{digit_root(kept + n)}]",
        )
        for n in centre
    ]
    return fork(card(kept), branches)


def _choices(dice: Dice, count: int, ways: int) -> list[tuple[int, tuple[int, ...]]]:
    """A kept number, and centre numbers of which the greatest passes 9."""
    return some(
        count,
        lambda: (dice.between(2, 7), dice.distinct(ways, 1, 9)),
        lambda choice: choice[0] + choice[1][0] <= 9 < choice[0] + choice[1][-1],
        lambda choice: choice[0],
    )


def _wins(state: Tachos) -> list[Take]:
    """The moves after which every reply ends the game, and loses."""

    def wins(after: Tachos) -> bool:
        return all(after.play(reply).winners == (0,) for reply in after.legal_moves())

    return [move for move in state.legal_moves() if wins(state.play(move))]


def _sheet(dice: Dice) -> tuple[int, ...]:
    # No real sheet passes 15.
    return one(lambda: dice.distinct(3, 1, 8), lambda sheet: sum(sheet) <= 15)


def _endgame(dice: Dice) -> Tachos:
    def roll() -> Tachos:
        return Tachos.position(dice.distinct(2, 1, 5), [_sheet(dice) for _ in range(2)])

    def short(state: Tachos) -> bool:
        # Every pair reaches both centre numbers, so the game ends after one move each.
        reaches = all(
            state.centre[-1] in within_reach(sum(s[:2]), state.centre) for s in state.sheets
        )
        greedy = Take(state.sheets[0][0], state.sheets[0][1], state.centre[-1])
        return reaches and len(wins := _wins(state)) == 1 and wins != [greedy]

    return one(roll, short)


def fill(booklet: Booklet, dice: Dice) -> None:
    ((kept, (low, high)),) = _choices(dice, 1, 2)
    booklet.opening(_ways(kept, (low, high)), kept=kept, low=low, high=high)
    booklet.task("try", (_ways(*choice) for choice in _choices(dice, 4, 3)), 2)

    booklet.turn_page()
    blocks = []
    for kept in dice.shuffled(range(1, 9))[:4]:
        centre = one(lambda: dice.distinct(4, 1, 9), {9 - kept}.intersection)
        theirs = named(booklet.word("rival"), formula(card(kept), f"+ [{9 - kept}] = 9"), 46)
        middle = named(booklet.word("centre"), cards(centre, [9 - kept], struck), 46)
        blocks.append(column(theirs, middle, align=0))
    booklet.task("block", blocks, 2)
    _position(booklet, _endgame(dice))


def _position(booklet: Booklet, state: Tachos) -> None:
    (move,) = _wins(state)
    after = state.play(move)
    (left,) = after.centre

    def ending(kept: int, taken: int, given: bool) -> Figure:
        first = card(kept) if given else blank(kept)
        return formula(first, f"+ [{taken}] = [{kept + taken}] → [{digit_root(kept + taken)}]")

    position = column(
        named(booklet.word("centre"), cards(state.centre, [move.taken])),
        named(booklet.word("your_sheet"), cards(state.sheets[0], (move.low, move.high), struck)),
        named(booklet.word("rival"), cards(state.sheets[1])),
        gap=12,
        align=0,
    )
    (kept,) = without(state.sheets[0], (move.low, move.high))
    proof = column(
        label(booklet.say("mine")),
        ending(kept, move.taken, given=False),
        label(booklet.say("theirs")),
        *(ending(theirs, left, given=True) for theirs in state.sheets[1]),
        gap=6,
        align=1,
    )
    booklet.position("tachos", row(position, proof, gap=50))
