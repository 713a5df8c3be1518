"""Chapter 8: probabilities in Hacer 10 y 20."""

from math import comb

from sympy import Rational

from tachos_edu.explain.exercise import Exercise

EXERCISES = {
    "black": Exercise(
        Rational(20, 110),
        hint={
            "es": "Divide el número de fichas negras entre el número de fichas.",
            "en": "Divide the number of black tiles by the number of tiles.",
        },
        mistakes={
            Rational(1, 4): {
                "es": "Hay cuatro colores, pero del negro hay menos fichas que de los otros.",
                "en": "There are four colours, but black has fewer tiles than the others.",
            },
            Rational(20, 90): {
                "es": "Abajo van todas las fichas, también las negras.",
                "en": "All the tiles go underneath, the black ones too.",
            },
        },
    ),
    "six": Exercise(
        Rational(3, 20),
        hint={
            "es": "Cuenta los tríos del 1 al 6 que suman 10, y divide entre todos los tríos.",
            "en": "Count the trios from 1 to 6 that make 10, and divide by all the trios.",
        },
        mistakes={
            Rational(3, 10): {
                "es": "Con seis fichas también hay más manos posibles.",
                "en": "With six tiles there are more possible hands too.",
            },
            Rational(2, 20): {
                "es": "Hay una mano buena que usa el 6.",
                "en": "There is a good hand that uses the 6.",
            },
            3: {
                "es": "Esas son las manos favorables. Falta dividir entre las posibles.",
                "en": "Those are the favourable hands. Now divide by the possible ones.",
            },
        },
    ),
    "almost_certain": Exercise(
        17,
        hint={
            "es": "Busca el primer n con el que el deslizador llega al 99 %.",
            "en": "Look for the first n at which the slider reaches 99%.",
        },
        mistakes={
            16: {
                "es": "Con 16 fichas registran unas 98 de cada 100: falta un poco.",
                "en": "With 16 tiles about 98 in 100 register: not quite enough.",
            },
            45: {
                "es": "Con 45 registran todas, pero nos bastan 99 de cada 100.",
                "en": "With 45 they all register, but 99 in 100 is enough for us.",
            },
        },
    ),
    "no_black": Exercise(
        lambda n: Rational(comb(90, n), comb(110, n)),
        cases=range(1, 16),
        hint={
            "es": "Hay 90 fichas que no son negras. ¿De cuántas maneras eliges n de ellas?",
            "en": "There are 90 tiles that are not black. In how many ways can you choose n?",
        },
        mistakes={
            (lambda n: Rational(90, 110) ** n): {
                "es": "Eso valdría si devolvieras cada ficha antes de sacar la siguiente.",
                "en": "That would hold if you put each tile back before drawing the next.",
            },
        },
    ),
}
