"""Chapter 9: robots, and how many games tell skill from luck."""

from itertools import product

from sympy import Rational

from tachos_edu.book._moves import legal
from tachos_edu.core.game import Move
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Wording


def _keeps_the_biggest_total(move: Move, state: Tachos) -> bool | Wording:
    if (ruling := legal(move, state)) is not True:
        return ruling
    totals = {str(m): sum(state.after(m).sheets[state.turn]) for m in state.legal_moves()}
    kept, best = totals[str(state.read_move(str(move)))], max(totals, key=totals.__getitem__)
    return kept == totals[best] or {
        "es": f"Esa jugada deja un total de {kept}, y {best} deja {totals[best]}.",
        "en": f"That move leaves a total of {kept}, and {best} leaves {totals[best]}.",
    }


EXERCISES = {
    "biggest_total": Exercise(
        accept=_keeps_the_biggest_total,
        cases=[
            Tachos.position([1, 4], [[2, 3], [1, 2]]),
            Tachos.position([2, 3, 9], [[1, 2, 9], [4, 5]]),
            Tachos.position([3, 6], [[4, 5], [1, 2, 8]], turn=1),
            Tachos.position([2, 7], [[1, 8], [3, 4, 5, 9]], turn=1),
            Tachos.position([1, 5, 6], [[2, 4, 7, 8, 9], [3, 3]]),
        ],
        hint={
            "es": "El total tras la jugada m es sum(pos.after(m).sheets[pos.turn]).",
            "en": "The total after the move m is sum(pos.after(m).sheets[pos.turn]).",
        },
    ),
    "four_of_five": Exercise(
        Rational(6, 32),
        hint={
            "es": "Hay 32 historias. Cuenta las que acaban 4 a 1 o 5 a 0.",
            "en": "There are 32 stories. Count those that end 4 to 1 or 5 to 0.",
        },
        mistakes={
            Rational(5, 32): {
                "es": "Eso es ganar exactamente 4. «Al menos 4» incluye ganar las 5.",
                "en": "That is winning exactly 4. “At least 4” includes winning all 5.",
            },
            Rational(4, 5): {
                "es": "Esa es la parte de las partidas que ganó, no la probabilidad de lograrlo.",
                "en": "That is the share of games that it won, not the probability of doing so.",
            },
        },
    ),
    "credible": Exercise(
        lambda a, b: (a - b) ** 2 > 4 * (a + b),
        cases=product(range(21), repeat=2),
        hint={
            "es": "La ventaja es abs(a - b), y tiene que ser mayor que 2 por la raíz de a + b.",
            "en": "The lead is abs(a - b), and it must be greater than 2 times the root of a + b.",
        },
        mistakes={
            (lambda a, b: a > b and (a - b) ** 2 > 4 * (a + b)): {
                "es": "El mejor también puede ser el segundo robot.",
                "en": "The better robot may be the second one.",
            },
            (lambda a, b: (a - b) ** 2 >= 4 * (a + b)): {
                "es": "Igualar el límite no basta: usa >, no >=.",
                "en": "Reaching the limit is not enough: use >, not >=.",
            },
        },
    ),
    "enough": Exercise(
        400,
        hint={
            "es": "Tras n partidas, la ventaja es n / 10. Compárala con 2 por la raíz de n.",
            "en": "After n games the lead is n / 10. Compare it with 2 times the root of n.",
        },
        mistakes={
            100: {
                "es": "Con 100 partidas la ventaja es 10, y la regla pide 20.",
                "en": "After 100 games the lead is 10, and the rule asks for 20.",
            },
            20: {
                "es": "Esa es la raíz de n. Falta multiplicarla por sí misma.",
                "en": "That is the root of n. Now multiply it by itself.",
            },
        },
    ),
}
