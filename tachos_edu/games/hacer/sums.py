"""Hacer 10 y 20: the child adds a tree's first line, and finds the tile that any other lacks."""

from tachos_edu.core.errors import IllegalMove
from tachos_edu.games.hacer import HacerMove, HacerView, Register
from tachos_edu.games.hacer.picker import HacerPicker
from tachos_edu.games.plain.sums import at_the_end, claimed
from tachos_edu.practice.misjudged import fact_of, sum_of

__all__ = ["at_the_end", "before", "claimed", "while_picking"]


def while_picking(picker: HacerPicker) -> list[str]:
    draft = picker.draft()
    if draft.goal:
        return [fact_of("tile", draft.goal, *draft.known)]
    # No tile could complete this line, which its sum will show.
    return [sum_of(*draft.known, draft.tiles[-1].digit)] if draft.placed else []


def before(view: HacerView, move: HacerMove) -> list[str]:
    """Nothing about a line that breaks a rule whatever it adds up to."""
    if not isinstance(move, Register):
        return []
    try:
        view.check(move)
    except IllegalMove as error:
        if not error.reason.key.endswith(("short", "over", "four_make_ten")):
            return []
    return [sum_of(*(tile.digit for tile in move.tiles))]
