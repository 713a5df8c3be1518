"""Looking back over a game. It points out only what can be proved."""

from collections.abc import Sequence
from typing import Any

from tachos_edu.coach.moment import Moment
from tachos_edu.coach.parts import part
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.i18n.messages import Message

__all__ = ["Moment", "missed_line", "review"]


def review(states: Sequence[AnyGame], moves: Sequence[Move]) -> tuple[Moment, ...]:
    """Every player's moments, in order. `states[i]` is the position before `moves[i]`; the
    position after the last move may follow."""
    if len(states) - len(moves) not in (0, 1):
        raise TachosError(Message("coach.review.uneven", states=len(states), moves=len(moves)))
    if not moves:
        return ()
    turns = [(state, state.read_move(move)) for state, move in zip(states, moves, strict=False)]
    moments = part(states[0].slug, "review").moments(turns)
    return tuple(sorted(moments, key=lambda moment: moment.index))


def missed_line(view: Any, move: Move) -> tuple[int, ...] | None:
    """The digits of the easiest good line that the mover passed over, if there was one."""
    digits: tuple[int, ...] | None = part(view.slug, "review").missed_line(view, move)
    return digits
