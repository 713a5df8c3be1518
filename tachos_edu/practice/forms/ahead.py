"""Lesson 10: looking at the end of a game of Tachos before moving."""

from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames
from tachos_edu.practice import mistakes
from tachos_edu.practice.forms.form import Posed, form, require, require_digits


def best_of(kept: int, centre: tuple[int, ...]) -> int:
    """The centre number that scores most beside `kept`."""
    return max(centre, key=lambda number: digit_root(kept + number))


def _kept_and_centre(dice: Dice) -> tuple[int, ...]:
    return dice.between(1, 8), *dice.distinct(4, 1, 9)


def _last_move(kept: int, centre: tuple[int, ...]) -> TenFrames:
    require_digits((kept, *centre), 3, 6)
    require(kept and min(centre) and len(set(centre)) == len(centre))
    # The greatest number is never the best, or there would be nothing to think about.
    require(best_of(kept, centre) != max(centre))
    return TenFrames((kept,), missing=9 - kept)


@form("best_take", "ahead", _kept_and_centre)
def best_take(kept: int, *centre: int) -> Posed:
    frame, best = _last_move(kept, centre), best_of(kept, centre)
    slips = [slip for n in centre for slip in mistakes.bigger_total(n, kept + n, kept + best)]
    formula = f"{kept} + □"
    return Posed(formula, best, frame, slips=slips, values={"kept": kept, "centre": centre})


@form("beat", "ahead", lambda dice: (dice.pick((1, 2, 3, 4, 10, 11, 12)), dice.between(2, 8)))
def beat(kept: int, rival: int) -> Posed:
    require(0 < kept <= 15 and digit_root(kept) <= rival <= 8)
    frame = TenFrames((kept,), missing=rival + 1 - digit_root(kept))
    return Posed(f"{kept} + □", frame.missing, frame, values={"kept": kept, "rival": rival})


@form("block", "ahead", lambda dice: (dice.pick((*range(1, 9), *range(10, 15))),))
def block(kept: int) -> Posed:
    require(0 < kept <= 15 and kept != 9)
    frame = TenFrames((kept,), missing=9 - digit_root(kept))
    return Posed(f"{kept} + □ → 9", frame.missing, frame, values={"kept": kept})
