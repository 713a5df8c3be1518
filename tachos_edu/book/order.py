"""Chapter 6: inequalities, and the small games of Tachos Rivales."""

from itertools import combinations

from tachos_edu.book._moves import keeps_the_value
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.rivales.rules import TachosRivales

EXERCISES = {
    "openings": Exercise(
        190,
        hint={
            "es": "Cuenta las casillas con el signo < en una tabla de 20 por 20.",
            "en": "Count the places with a < sign in a table of 20 by 20.",
        },
        mistakes={
            400: {
                "es": "Esa es la tabla entera. Solo son jugadas las casillas con a < b.",
                "en": "That is the whole table. Only the places with a < b are moves.",
            },
            380: {
                "es": "Quitaste la diagonal, pero quedan los dos triángulos: a < b y a > b.",
                "en": "You took out the diagonal, but both triangles are left: a < b and a > b.",
            },
            210: {
                "es": "Has contado la diagonal, pero un número no elimina a su igual.",
                "en": "You counted the diagonal, but a number cannot eliminate its equal.",
            },
            200: {
                "es": "Quita la diagonal antes de dividir entre 2.",
                "en": "Take out the diagonal before you halve.",
            },
        },
    ),
    "eliminate": Exercise(
        lambda a, rival: [b for b in rival if a < b],
        cases=[
            (a, list(rival))
            for a in range(1, 10)
            for size in (1, 3)
            for rival in combinations(range(1, 10), size)
        ],
        hint={
            "es": "Quédate con los números de rival que son mayores que a.",
            "en": "Keep the numbers in rival that are greater than a.",
        },
        mistakes={
            (lambda a, rival: [b for b in rival if a <= b]): {
                "es": "Un número no elimina a su igual: usa <, no <=.",
                "en": "A number cannot eliminate its equal: use <, not <=.",
            },
            (lambda a, rival: [b for b in rival if a > b]): {
                "es": "El signo está al revés: el pequeño elimina al grande.",
                "en": "The sign is the wrong way round: the small one eliminates the big one.",
            },
        },
    ),
    "punish": Exercise(
        accept=lambda move: keeps_the_value(move, TachosRivales(top=4).play("1x3").play("2x4")),
        hint={
            "es": "Tachar un número que ya está tachado no te quita puntos.",
            "en": "Crossing a number that is already crossed costs you no points.",
        },
    ),
    "replies": Exercise(
        lambda n, b: n * (n - 1) // 2 - (n - b),
        cases=[(n, b) for n in range(3, 10) for b in range(2, n + 1)],
        hint={
            "es": "Pierdes una jugada por cada número mayor que b.",
            "en": "You lose one move for each number greater than b.",
        },
        mistakes={
            (lambda n, b: n * (n - 1) // 2 - n - b): {
                "es": "Faltan unos paréntesis: hay que restar (n - b) entero.",
                "en": "Brackets are missing: take away the whole of (n - b).",
            },
        },
    ),
}
