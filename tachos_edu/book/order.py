"""Chapter 6: inequalities, and the small games of Tachos Rivales."""

from itertools import combinations

from tachos_edu.book._moves import keeps_the_value
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.i18n.messages import Message

EXERCISES = {
    "openings": Exercise(
        190,
        hint=Message("book.order.openings.hint"),
        mistakes={
            400: Message("book.order.openings.table"),
            380: Message("book.order.openings.triangles"),
            210: Message("book.order.openings.diagonal"),
            200: Message("book.order.openings.halved"),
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
        hint=Message("book.order.eliminate.hint"),
        mistakes={
            (lambda a, rival: [b for b in rival if a <= b]): Message("book.order.eliminate.equal"),
            (lambda a, rival: [b for b in rival if a > b]): Message(
                "book.order.eliminate.reversed"
            ),
        },
    ),
    "punish": Exercise(
        accept=lambda move: keeps_the_value(move, TachosRivales(top=4).play("1x3").play("2x4")),
        hint=Message("book.order.punish.hint"),
    ),
    "replies": Exercise(
        lambda n, b: n * (n - 1) // 2 - (n - b),
        cases=[(n, b) for n in range(3, 10) for b in range(2, n + 1)],
        hint=Message("book.order.replies.hint"),
        mistakes={(lambda n, b: n * (n - 1) // 2 - n - b): Message("book.order.replies.brackets")},
    ),
}
