"""Chapter 2: friends of 10 and 20."""

from itertools import combinations, product

from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Wording

_HAND = (0, 1, 3, 4, 4, 6, 9)


def _all_in_hand(answer: object) -> bool | Wording:
    if not isinstance(answer, list | tuple | set) or not all(
        isinstance(trio, list | tuple) and len(trio) == 3 for trio in answer
    ):
        return {
            "es": "Escribe una lista de tríos, así: [(2, 3, 5), (1, 1, 8)].",
            "en": "Write a list of triples, like this: [(2, 3, 5), (1, 1, 8)].",
        }
    held, given = set(combinations(_HAND, 3)), {tuple(sorted(trio)) for trio in answer}
    for trio in sorted(given):
        if (total := sum(trio)) != 10:
            return {"es": f"{trio} suma {total}.", "en": f"{trio} makes {total}."}
        if trio not in held:
            return {
                "es": f"No tienes las fichas para {trio}.",
                "en": f"You do not hold the tiles for {trio}.",
            }
    return given == {trio for trio in held if sum(trio) == 10} or {
        "es": "Vas bien, pero falta alguno.",
        "en": "So far so good, but there are more.",
    }


EXERCISES = {
    "in_hand": Exercise(
        accept=_all_in_hand,
        hint={
            "es": "Ve con orden, y no olvides que el 0 también es una ficha.",
            "en": "Be orderly, and remember that 0 is a tile too.",
        },
    ),
    "four_tiles": Exercise(
        41,
        hint={
            "es": "ways(20, 4) da la lista. Solo falta contarla.",
            "en": "ways(20, 4) gives the list. You need only count it.",
        },
        mistakes={
            633: {
                "es": "Has contado cada orden por separado.",
                "en": "You have counted each order separately.",
            },
            8: {"es": "Esas son las de tres fichas.", "en": "Those are the ones with three tiles."},
        },
    ),
    "third": Exercise(
        lambda a, b: 20 - a - b,
        cases=[(a, b) for a, b in product(range(10), repeat=2) if a + b > 10],
        hint={
            "es": "Las tres fichas juntas tienen que sumar 20.",
            "en": "The three tiles together must make 20.",
        },
        mistakes={
            (lambda a, b: 20 - a + b): {
                "es": "Quitas a, pero añades b. Hay que quitar las dos.",
                "en": "You take a away but add b. Both must be taken away.",
            },
            (lambda a, b: 10 - a - b): {
                "es": "Esta vez hay que llegar a 20.",
                "en": "This time the goal is 20.",
            },
        },
    ),
    "dice": Exercise(
        27,
        hint={
            "es": "Un dado es x + x² + … + x⁶. Multiplica tres.",
            "en": "A die is x + x² + … + x⁶. Multiply three of them.",
        },
        mistakes={
            6: {
                "es": "Esos son los tríos sin orden. Aquí cada dado tiene su color.",
                "en": "Those are the triples in no order. Here each die has its own colour.",
            },
            63: {
                "es": "Eso es con fichas del 0 al 9. Un dado va del 1 al 6.",
                "en": "That is for tiles from 0 to 9. A die runs from 1 to 6.",
            },
            18: {
                "es": "¿Has dejado fuera el 6? range(1, 6) se detiene en el 5.",
                "en": "Did you leave out the 6? range(1, 6) stops at 5.",
            },
        },
    ),
}
