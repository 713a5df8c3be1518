"""Chapter 7: minimax."""

from tachos_edu.book._moves import keeps_the_value
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Message

_OPENING_QUESTION = Tachos.position([2, 5, 7, 9], [[1, 4, 4], [1, 5]])
_ONE_MOVE_WINS = Tachos.position([1, 3, 5, 9], [[2, 2, 6], [1, 4]])


def _endings() -> list[Tachos]:
    """Both endings and all that follows from them, the nearest to the end first."""
    found = [_OPENING_QUESTION, _ONE_MOVE_WINS]
    for state in found:
        found.extend(map(state.after, state.legal_moves()))
    return list(dict.fromkeys(reversed(found)))


def _margin(state: Tachos) -> int:
    if state.is_over:
        return state.scores[state.turn] - state.scores[1 - state.turn]
    return max(-_margin(state.after(move)) for move in state.legal_moves())


EXERCISES = {
    "table": Exercise(
        4,
        hint=Message("book.thinking_ahead.table.hint"),
        mistakes={
            9: Message("book.thinking_ahead.table.best"),
            6: Message("book.thinking_ahead.table.row"),
            1: Message("book.thinking_ahead.table.worst"),
        },
    ),
    "ending": Exercise(
        accept=lambda move: keeps_the_value(move, _ONE_MOVE_WINS),
        hint=Message("book.thinking_ahead.ending.hint"),
    ),
    "ideal": lambda: Exercise(
        accept=keeps_the_value,
        cases=[state for state in _endings() if not state.is_over],
        hint=Message("book.thinking_ahead.ideal.hint"),
    ),
    "margin": lambda: Exercise(
        _margin, cases=_endings(), hint=Message("book.thinking_ahead.margin.hint")
    ),
}
