"""Judging a move that a reader gives as an answer."""

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import LOSS, TIE, solve

_WORSE = {TIE: Message("book.move.tie"), LOSS: Message("book.move.loss")}


def legal(move: Move, state: AnyGame) -> bool | Message:
    """True, or why the rules refuse the move."""
    # Without its quotes, 2+2>3 is a comparison.
    if isinstance(move, bool):
        return Message("book.move.no_quotes")
    try:
        state.play(move)
    except IllegalMove as refusal:
        return refusal.reason
    return True


def keeps_the_value(move: Move, state: AnyGame) -> bool | Message:
    """True for one of the best moves; otherwise what the move gives away."""
    if (ruling := legal(move, state)) is not True:
        return ruling
    solution = solve(state)
    value = solution.move_values[state.read_move(move)]
    return value == solution.value or _WORSE[value]
