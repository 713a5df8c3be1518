"""Judging a move that a reader gives as an answer."""

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.i18n import languages
from tachos_edu.i18n.messages import Wording
from tachos_edu.solver import LOSS, TIE, solve

_WORSE = {
    TIE: {
        "es": "Con esa jugada tu rival puede empatar, y hay otra que gana.",
        "en": "After that move your rival can draw, and there is one that wins.",
    },
    LOSS: {
        "es": "Con esa jugada tu rival puede ganarte, y hay otra mejor.",
        "en": "After that move your rival can beat you, and there is a better one.",
    },
}


def legal(move: Move, state: AnyGame) -> bool | Wording:
    """True, or why the rules refuse the move."""
    # Without its quotes, 2+2>3 is a comparison.
    if isinstance(move, bool):
        return {
            "es": "Sin comillas, Python lo lee como una comparación. Pon la jugada entre comillas.",
            "en": "Without quotes, Python reads it as a comparison. Put the move in quotes.",
        }
    try:
        state.play(move)
    except IllegalMove as refusal:
        return {lang: refusal.text(lang) for lang in languages()}
    return True


def keeps_the_value(move: Move, state: AnyGame) -> bool | Wording:
    """True for one of the best moves; otherwise what the move gives away."""
    if (ruling := legal(move, state)) is not True:
        return ruling
    solution = solve(state)
    value = solution.move_values[state.read_move(move)]
    return value == solution.value or _WORSE[value]
