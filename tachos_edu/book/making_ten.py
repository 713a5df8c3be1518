"""Chapter 3: making ten."""

import re

from sympy import Symbol

from tachos_edu.explain.exercise import Exercise
from tachos_edu.explain.working import check_working
from tachos_edu.i18n.messages import Wording

n = Symbol("n")


def _goes_by_ten(working: object) -> bool | Wording:
    if not isinstance(working, str) or "=" not in working:
        return {
            "es": 'Escribe el desarrollo entre comillas, con sus signos igual: "7 + 6 = …".',
            "en": 'Write the working in quotation marks, with its equals signs: "7 + 6 = …".',
        }
    if (wrong := check_working(working).first_wrong) is not None:
        return {
            "es": f"El «=» número {wrong + 1} no es verdad: sus dos lados no valen lo mismo.",
            "en": f'"=" number {wrong + 1} is not true: its two sides are not worth the same.',
        }
    sides = "".join(working.split()).split("=")
    if (sides[0], sides[-1]) != ("7+6", "13"):
        return {
            "es": "Todo es verdad, pero tiene que empezar por 7 + 6 y acabar en el resultado.",
            "en": "It is all true, but it must start with 7 + 6 and end with the result.",
        }
    return "10" in re.findall(r"\d+", working) or {
        "es": "Todo es verdad, pero no pasa por el 10.",
        "en": "It is all true, but it does not go by way of 10.",
    }


EXERCISES = {
    "box": Exercise(
        60,
        hint={
            "es": "Lo que pierde un sumando lo gana el otro.",
            "en": "What one addend loses, the other gains.",
        },
        mistakes={
            95: {
                "es": "95 es todo el lado izquierdo. A la derecha hay además un 35.",
                "en": "95 is the whole left side. On the right there is a 35 as well.",
            },
            130: {
                "es": "Has sumado los tres números, pero el 35 está en el otro plato.",
                "en": "You added all three numbers, but the 35 is in the other pan.",
            },
            56: {
                "es": "Les has quitado 2 a los dos, y ahora ese lado pesa menos.",
                "en": "You took 2 from both, and now that side is lighter.",
            },
        },
    ),
    "working": Exercise(
        accept=_goes_by_ten,
        hint={
            "es": "Parte el 6 en lo que le falta al 7 y lo que sobra.",
            "en": "Split the 6 into what the 7 needs and what is left.",
        },
    ),
    "ninety_nine": Exercise(
        n - 1,
        hint={
            "es": "¿De dónde sale la ficha que convierte el 99 en 100?",
            "en": "Where does the counter that turns 99 into 100 come from?",
        },
        mistakes={
            n + 1: {
                "es": "Les has dado 1 a los dos. Eso sirve al restar, no al sumar.",
                "en": "You gave 1 to both. That works when subtracting, not when adding.",
            },
        },
    ),
    "next_ten": Exercise(
        lambda number: 10 - number % 10,
        cases=range(1, 121),
        hint={
            "es": "Busca el amigo del 10 de la última cifra.",
            "en": "Find the last digit's friend of 10.",
        },
        mistakes={
            (lambda number: 10 - number): {
                "es": "Eso solo sirve hasta el 9. Después hay que mirar la última cifra.",
                "en": "That only works up to 9. After that you must look at the last digit.",
            },
            (lambda number: number % 10): {
                "es": "Eso es lo que sobra de la decena anterior, no lo que falta.",
                "en": "That is how far it is past the last ten, not how far from the next.",
            },
        },
    ),
}
