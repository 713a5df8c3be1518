"""Chapter 2: friends of 10 and 20."""

from itertools import combinations, product

from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Message

_HAND = (0, 1, 3, 4, 4, 6, 9)


def _all_in_hand(answer: object) -> bool | Message:
    if not isinstance(answer, list | tuple | set) or not all(
        isinstance(trio, list | tuple) and len(trio) == 3 for trio in answer
    ):
        return Message("book.friends.in_hand.not_triples")
    held, given = set(combinations(_HAND, 3)), {tuple(sorted(trio)) for trio in answer}
    for trio in sorted(given):
        if (total := sum(trio)) != 10:
            return Message("book.friends.in_hand.other_total", trio=str(trio), total=total)
        if trio not in held:
            return Message("book.friends.in_hand.not_held", trio=str(trio))
    every = {trio for trio in held if sum(trio) == 10}
    return given == every or Message("book.friends.in_hand.more")


EXERCISES = {
    "in_hand": Exercise(accept=_all_in_hand, hint=Message("book.friends.in_hand.hint")),
    "four_tiles": Exercise(
        41,
        hint=Message("book.friends.four_tiles.hint"),
        mistakes={
            633: Message("book.friends.four_tiles.ordered"),
            8: Message("book.friends.four_tiles.three"),
        },
    ),
    "third": Exercise(
        lambda a, b: 20 - a - b,
        cases=[(a, b) for a, b in product(range(10), repeat=2) if a + b > 10],
        hint=Message("book.friends.third.hint"),
        mistakes={
            (lambda a, b: 20 - a + b): Message("book.friends.third.added"),
            (lambda a, b: 10 - a - b): Message("book.friends.third.goal"),
        },
    ),
    "dice": Exercise(
        27,
        hint=Message("book.friends.dice.hint"),
        mistakes={
            6: Message("book.friends.dice.unordered"),
            63: Message("book.friends.dice.tiles"),
            18: Message("book.friends.dice.range"),
        },
    ),
}
