"""Chapter 10: games that the reader writes, and whether they are fair."""

from functools import cache

from tachos_edu.core.arguments import integer
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Wording

_GOAL = 10


def _is_fair_race(given: object) -> bool | Wording:
    """Judges the jumps of a race that is drawn when someone passes the goal."""
    listed = given if isinstance(given, list | tuple | set) else ()
    jumps = {integer(jump) or 0 for jump in listed}
    if min(jumps, default=0) < 1:
        return {
            "es": "Escribe números enteros mayores que 0, entre paréntesis y con comas.",
            "en": "Write whole numbers greater than 0, in brackets and with commas.",
        }

    @cache
    def value(left: int) -> int:
        return max(-value(left - jump) for jump in jumps) if left > 0 else -(left == 0)

    @cache
    def can_end(left: int, mover_wins: bool) -> bool:
        if left <= 0:
            return left == 0 and not mover_wins
        return any(can_end(left - jump, not mover_wins) for jump in jumps)

    if value(_GOAL):
        es, en = ("empieza", "first") if value(_GOAL) > 0 else ("va segundo", "second")
        return {
            "es": f"Con esos saltos, quien {es} puede ganar siempre.",
            "en": f"With those jumps, the {en} player can always win.",
        }
    return (can_end(_GOAL, True) and can_end(_GOAL, False)) or {
        "es": "Es un empate, pero hay un jugador que no puede ganar ni con ayuda.",
        "en": "It is a draw, but there is a player who cannot win even with help.",
    }


def _makes_two_threats(given: object) -> bool | Wording:
    if integer(given) is None:
        return {"es": "Escribe un solo número, sin comillas.", "en": "Write one number, no quotes."}
    if given not in (1, 3, 4, 6, 9):
        return {
            "es": "En el centro solo quedan el 1, el 3, el 4, el 6 y el 9.",
            "en": "Only 1, 3, 4, 6 and 9 are left in the centre.",
        }
    return given in (4, 9) or {
        "es": "Con ese número no haces dos amenazas a la vez, y tu rival puede defenderse.",
        "en": "That number does not make two threats at once, so your rival can defend.",
    }


EXERCISES = {
    "recipe": Exercise(
        lambda total, final: (final - total) % 3,
        cases=[(t, final) for final in range(1, 21) for t in range(final) if (final - t) % 3],
        hint={
            "es": "Suma lo justo para que lo que falta sea un múltiplo de 3.",
            "en": "Add just enough to leave a multiple of 3 to go.",
        },
        mistakes={
            (lambda total, final: final - total % 3): {
                "es": "Faltan paréntesis: % se calcula antes que la resta.",
                "en": "Brackets are missing: % is done before the subtraction.",
            },
            (lambda total, final: final % 3): {
                "es": "Eso sirve al empezar. Después importa lo que falta, no la meta.",
                "en": "That works at the start. Later it is what is left to go that matters.",
            },
        },
    ),
    "double_threat": Exercise(
        accept=_makes_two_threats,
        hint={
            "es": "Busca un número que amenace un trío con el 2 y otro con el 5.",
            "en": "Look for a number that threatens one trio with the 2 and another with the 5.",
        },
    ),
    "fair": Exercise(
        accept=_is_fair_race,
        hint={
            "es": "Prueba con un salto pequeño y otro grande, sin el 1.",
            "en": "Try one small jump and one big one, leaving out the 1.",
        },
    ),
}
