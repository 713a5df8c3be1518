"""Chapter 4: digit reduction."""

from sympy import symbols

from tachos_edu.core.arguments import integer
from tachos_edu.core.arithmetic import digit_root
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Wording

a, b = symbols("a b")
_PRODUCT = 347 * 86


def _fools_the_test(answer: object) -> bool | Wording:
    number = integer(answer)
    if number is None or number < 1:
        return {
            "es": "Escribe un número entero positivo, sin puntos, comas ni comillas.",
            "en": "Write a positive whole number, with no commas or quotation marks.",
        }
    if number == _PRODUCT:
        return {
            "es": "Ese es el resultado correcto. Buscamos uno equivocado.",
            "en": "That is the right result. We want a wrong one.",
        }
    root, wanted = digit_root(number), digit_root(_PRODUCT)
    return root == wanted or {
        "es": f"La prueba lo descubre: su raíz es {root}, y tendría que ser {wanted}.",
        "en": f"The test catches it: its root is {root}, and it should be {wanted}.",
    }


EXERCISES = {
    "blot": Exercise(
        1,
        hint={
            "es": "Las seis cifras tienen que sumar un múltiplo de 9.",
            "en": "The six digits must add up to a multiple of 9.",
        },
        mistakes={
            8: {
                "es": "8 es la raíz de las cifras que se ven. ¿Cuánto le falta para 9?",
                "en": "8 is the root of the visible digits. How far is it from 9?",
            },
        },
    ),
    "quick": Exercise(
        digit_root,
        cases=[*range(1, 200), 999, 2026, 987_654_321],
        hint={
            "es": "Prueba a restar 1 antes de dividir. ¿Qué hay que hacer después?",
            "en": "Try taking 1 off before dividing. What must you do afterwards?",
        },
        mistakes={
            (lambda n: n % 9): {
                "es": "¡Casi! Solo falla con los múltiplos de 9.",
                "en": "Nearly! It only fails for the multiples of 9.",
            },
        },
    ),
    "reversed": Exercise(
        9 * (a - b),
        hint={
            "es": "Al revés, el número tiene b decenas y a unidades.",
            "en": "Reversed, the number has b tens and a ones.",
        },
        mistakes={
            11 * a - 9 * b: {
                "es": "Faltan los paréntesis: hay que restar el segundo número entero.",
                "en": "The brackets are missing: the whole second number must be taken away.",
            },
            0: {
                "es": "a * b es una multiplicación. El número de dos cifras es 10 * a + b.",
                "en": "a * b is a multiplication. The two-digit number is 10 * a + b.",
            },
        },
    ),
    "fool": Exercise(
        accept=_fools_the_test,
        hint={
            "es": "Parte del resultado correcto, y cámbialo sin cambiar la suma de sus cifras.",
            "en": "Start from the right result, and change it without changing its digit sum.",
        },
    ),
}
