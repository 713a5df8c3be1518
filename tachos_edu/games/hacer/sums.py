"""Hacer 10 y 20: the child adds each line, and finds the tile that a tree's line lacks."""

from tachos_edu.core.arithmetic import line_totals, without
from tachos_edu.core.errors import IllegalMove
from tachos_edu.games.hacer import Add, HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import digits_of_line
from tachos_edu.games.plain.sums import at_the_end, while_picking
from tachos_edu.practice.misjudged import fact_of, sum_of

__all__ = ["at_the_end", "before", "claimed", "while_picking"]


def _digits(view: HacerView, move: HacerMove) -> tuple[int, ...]:
    """None of a line that breaks a rule whatever it adds up to."""
    if not isinstance(move, Add | Register):
        return ()
    try:
        view.check(move)
    except IllegalMove as error:
        if not error.reason.key.endswith(("short", "over", "four_make_ten")):
            return ()
    return digits_of_line(view, move)


def before(view: HacerView, move: HacerMove) -> list[str]:
    return [sum_of(*digits)] if (digits := _digits(view, move)) else []


def claimed(view: HacerView, move: HacerMove) -> tuple[str, int] | None:
    if not isinstance(move, Add) or not (digits := _digits(view, move)):
        return None
    last = move.tiles[-1].digit
    goal = min(line_totals(len(digits)), key=lambda goal: abs(goal - sum(digits)))
    return fact_of("tile", goal, *without(digits, [last])), last
