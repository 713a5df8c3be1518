"""Chapter 7: minimax."""

from tachos_edu.book._moves import keeps_the_value
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos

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
        hint={
            "es": "Busca el mínimo de cada fila, y después el máximo de esos tres.",
            "en": "Find the minimum of each row, and then the maximum of those three.",
        },
        mistakes={
            9: {
                "es": "Si juegas A, tu rival no te regala el 9: elige la respuesta 2.",
                "en": "If you play A, your rival will not hand you the 9: they choose reply 2.",
            },
            6: {
                "es": "Dentro de la fila no eliges tú, sino tu rival.",
                "en": "Within a row it is your rival who chooses, not you.",
            },
            1: {
                "es": "Eso es lo peor de la tabla, pero la fila la eliges tú.",
                "en": "That is the worst in the table, but you choose the row.",
            },
        },
    ),
    "ending": Exercise(
        accept=lambda move: keeps_the_value(move, _ONE_MOVE_WINS),
        hint={
            "es": "Piensa qué dos números te quedarán para tu última jugada.",
            "en": "Think which two numbers you will have left for your last move.",
        },
    ),
    "ideal": lambda: Exercise(
        accept=keeps_the_value,
        cases=[state for state in _endings() if not state.is_over],
        hint={
            "es": "Lo que vale la jugada m para ti es -minimax(pos.play(m)), con el signo menos.",
            "en": "What the move m is worth to you is -minimax(pos.play(m)), with the minus sign.",
        },
    ),
    "margin": lambda: Exercise(
        _margin,
        cases=_endings(),
        hint={
            "es": "Al final, resta los puntos del rival a los de quien tiene el turno. "
            "Antes, elige el máximo de -margin(pos.play(m)).",
            "en": "At the end, take the rival's points from those of the player to move. "
            "Before that, choose the maximum of -margin(pos.play(m)).",
        },
    ),
}
