"""Chapter 8: probabilities in Hacer 10 y 20."""

from math import comb

from sympy import Rational

from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Message

EXERCISES = {
    "black": Exercise(
        Rational(20, 110),
        hint=Message("book.chance.black.hint"),
        mistakes={
            Rational(1, 4): Message("book.chance.black.colours"),
            Rational(20, 90): Message("book.chance.black.not_all"),
        },
    ),
    "six": Exercise(
        Rational(3, 20),
        hint=Message("book.chance.six.hint"),
        mistakes={
            Rational(3, 10): Message("book.chance.six.fewer_hands"),
            Rational(2, 20): Message("book.chance.six.with_six"),
            3: Message("book.chance.six.favourable"),
        },
    ),
    "almost_certain": Exercise(
        17,
        hint=Message("book.chance.almost_certain.hint"),
        mistakes={
            16: Message("book.chance.almost_certain.short"),
            45: Message("book.chance.almost_certain.certain"),
        },
    ),
    "no_black": Exercise(
        lambda n: Rational(comb(90, n), comb(110, n)),
        cases=range(1, 16),
        hint=Message("book.chance.no_black.hint"),
        mistakes={(lambda n: Rational(90, 110) ** n): Message("book.chance.no_black.put_back")},
    ),
}
