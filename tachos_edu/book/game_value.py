"""Chapter 1: a game is a value."""

from sympy import Symbol

from tachos_edu.book._moves import legal
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Wording

n = Symbol("n")


def _leaves_fewest(move: object) -> bool | Wording:
    if not isinstance(move, str) and move not in Tachos().legal_moves():
        return {
            "es": 'Escribe la jugada entre comillas, así: "1+3>4".',
            "en": 'Write the move in quotation marks, like this: "1+3>4".',
        }
    start = Tachos()
    if (ruling := legal(str(move), start)) is not True:
        return ruling
    left = len(start.play(str(move)).legal_moves())
    return left == min(len(start.after(m).legal_moves()) for m in start.legal_moves()) or {
        "es": f"Esa le deja {left} respuestas. Se le pueden dejar menos.",
        "en": f"That leaves {left} replies. You can leave fewer.",
    }


EXERCISES = {
    "long_game": Exercise(
        290,
        hint={
            "es": "Pídele sus jugadas a Tachos(sheet=9), y cuéntalas con len.",
            "en": "Ask Tachos(sheet=9) for its moves, and count them with len.",
        },
        mistakes={
            360: {
                "es": "Eso da la fórmula, que no sabe que el centro se acaba en el 9.",
                "en": "That is the formula's answer. It does not know that the centre stops at 9.",
            },
            60: {
                "es": "Esas son las del juego corto, con hojas del 1 al 5.",
                "en": "Those are the short game's, with sheets from 1 to 5.",
            },
        },
    ),
    "fewest_replies": Exercise(
        accept=_leaves_fewest,
        hint={
            "es": "Llévate un número que tu rival alcance con cualquier pareja.",
            "en": "Take a number that your opponent can reach with any pair.",
        },
    ),
    "pairs": Exercise(
        n * (n - 1) / 2,
        hint={
            "es": "Cada número puede juntarse con todos los demás.",
            "en": "Each number can join every other one.",
        },
        mistakes={
            n * (n - 1): {
                "es": "Cuentas cada pareja dos veces: 1 con 2, y 2 con 1.",
                "en": "You count each pair twice: 1 with 2, and 2 with 1.",
            },
            n * (n + 1) / 2: {
                "es": "Un número no hace pareja consigo mismo.",
                "en": "A number makes no pair with itself.",
            },
        },
    ),
    "all_games": Exercise(
        241_852_346,
        hint={
            "es": "Dale a games la posición del comienzo.",
            "en": "Give games the starting position.",
        },
        mistakes={
            306_901: {
                "es": "Esas son con hojas del 1 al 4. Las de Tachos llegan al 5.",
                "en": "That is for sheets from 1 to 4. In Tachos they go up to 5.",
            },
        },
        praise={
            "es": "Son 241 852 346 partidas, y las has contado todas.",
            "en": "That is 241,852,346 games, and you have counted every one.",
        },
    ),
}
