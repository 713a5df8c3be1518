"""Chapter 9: robots, and how many games tell skill from luck."""

from itertools import product

from sympy import Rational

from tachos_edu.book._moves import legal
from tachos_edu.core.game import Move
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Message


def _keeps_the_biggest_total(move: Move, state: Tachos) -> bool | Message:
    if (ruling := legal(move, state)) is not True:
        return ruling
    totals = {str(m): sum(state.after(m).sheets[state.turn]) for m in state.legal_moves()}
    kept, best = totals[str(state.read_move(str(move)))], max(totals, key=totals.__getitem__)
    return kept == totals[best] or Message(
        "book.own_robot.biggest_total.smaller", kept=kept, best=best, most=totals[best]
    )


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
        hint=Message("book.own_robot.biggest_total.hint"),
    ),
    "four_of_five": Exercise(
        Rational(6, 32),
        hint=Message("book.own_robot.four_of_five.hint"),
        mistakes={
            Rational(5, 32): Message("book.own_robot.four_of_five.exactly"),
            Rational(4, 5): Message("book.own_robot.four_of_five.share"),
        },
    ),
    "credible": Exercise(
        lambda a, b: (a - b) ** 2 > 4 * (a + b),
        cases=product(range(21), repeat=2),
        hint=Message("book.own_robot.credible.hint"),
        mistakes={
            (lambda a, b: a > b and (a - b) ** 2 > 4 * (a + b)): Message(
                "book.own_robot.credible.second"
            ),
            (lambda a, b: (a - b) ** 2 >= 4 * (a + b)): Message("book.own_robot.credible.limit"),
        },
    ),
    "enough": Exercise(
        400,
        hint=Message("book.own_robot.enough.hint"),
        mistakes={
            100: Message("book.own_robot.enough.hundred"),
            20: Message("book.own_robot.enough.root"),
        },
    ),
}
