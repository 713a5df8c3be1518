"""Chapter 5: making zero."""

from itertools import product

from tachos_edu.core.arguments import integer
from tachos_edu.core.arithmetic import zero_sum
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Wording


def _numbers(answer: object) -> list[int]:
    """Empty unless the answer is a list of whole numbers."""
    items = list(map(integer, answer)) if isinstance(answer, list | tuple) else []
    return [] if None in items else [item for item in items if item is not None]


def _makes_zero(answer: object) -> bool | Wording:
    terms = _numbers(answer)
    if sorted(map(abs, terms)) != [1, 3, 4, 7, 9]:
        return {
            "es": "La lista lleva 1, 3, 4, 7 y 9, una vez cada uno, entre corchetes y con comas.",
            "en": "The list holds 1, 3, 4, 7 and 9, once each, in square brackets with commas.",
        }
    plus, minus = sum(n for n in terms if n > 0), -sum(n for n in terms if n < 0)
    return plus == minus or {
        "es": f"Sumas {plus} y restas {minus}: la balanza no está en equilibrio.",
        "en": f"You add {plus} and take away {minus}: the balance is not level.",
    }


def _breaks_the_claim(answer: object) -> bool | Wording:
    digits = _numbers(answer)
    if len(digits) != 4 or not all(0 <= digit <= 9 for digit in digits):
        return {
            "es": "Escribe una lista de cuatro cifras del 0 al 9, así: [1, 2, 3, 4].",
            "en": "Write a list of four digits from 0 to 9, like this: [1, 2, 3, 4].",
        }
    total, top = sum(digits), max(digits)
    if total % 2:
        return {
            "es": f"Suman {total}, que es impar. La afirmación habla de sumas pares.",
            "en": f"They make {total}, which is odd. The claim is about even sums.",
        }
    if 2 * top > total:
        return {
            "es": f"El {top} pasa de la mitad de {total}. La afirmación no habla de ese caso.",
            "en": f"The {top} is more than half of {total}. The claim leaves that case out.",
        }
    return not zero_sum(digits) or {
        "es": f"Esas sí dan cero: se pueden repartir en {total // 2} y {total // 2}.",
        "en": f"Those do make zero: they can be split into {total // 2} and {total // 2}.",
    }


EXERCISES = {
    "signs": Exercise(
        accept=_makes_zero,
        hint={
            "es": "Cada plato tiene que llevar la mitad del total.",
            "en": "Each pan must hold half the total.",
        },
    ),
    "rescue": Exercise(
        {1, 3, 5, 7},
        hint={
            "es": "¿Qué resultados se consiguen con 1, 2 y 4?",
            "en": "Which results can you get from 1, 2 and 4?",
        },
        mistakes=[
            (
                {1, 3, 5, 7, 9},
                {
                    "es": "Con el 9 la suma es par, pero la paridad no basta.",
                    "en": "With the 9 the sum is even, but parity is not enough.",
                },
            ),
        ],
    ),
    "three": Exercise(
        lambda a, b, c: 2 * max(a, b, c) == a + b + c,
        cases=product(range(1, 10), repeat=3),
        hint={
            "es": "Una de las tres tiene que ser la suma de las otras dos.",
            "en": "One of the three must be the sum of the other two.",
        },
        mistakes={
            (lambda a, b, c: a + b == c): {
                "es": "La cifra mayor no siempre es la última.",
                "en": "The largest digit does not always come last.",
            },
            (lambda a, b, c: (a + b + c) % 2 == 0): {
                "es": "Una suma par es necesaria, pero no basta.",
                "en": "An even sum is needed, but it is not enough.",
            },
        },
    ),
    "counterexample": Exercise(
        accept=_breaks_the_claim,
        hint={"es": "Prueba solo con cifras pares.", "en": "Try even digits only."},
    ),
}
