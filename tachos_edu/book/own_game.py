"""Chapter 10: games that the reader writes, and whether they are fair."""

from functools import cache

from tachos_edu.core.arguments import integer
from tachos_edu.explain.exercise import Exercise
from tachos_edu.i18n.messages import Message

_GOAL = 10


def _is_fair_race(given: object) -> bool | Message:
    """Judges the jumps of a race that is drawn when someone passes the goal."""
    listed = given if isinstance(given, list | tuple | set) else ()
    jumps = {integer(jump) or 0 for jump in listed}
    if min(jumps, default=0) < 1:
        return Message("book.own_game.fair.jumps")

    @cache
    def value(left: int) -> int:
        return max(-value(left - jump) for jump in jumps) if left > 0 else -(left == 0)

    @cache
    def can_end(left: int, mover_wins: bool) -> bool:
        if left <= 0:
            return left == 0 and not mover_wins
        return any(can_end(left - jump, not mover_wins) for jump in jumps)

    if value(_GOAL):
        return Message(f"book.own_game.fair.{'first' if value(_GOAL) > 0 else 'second'}_wins")
    return (can_end(_GOAL, True) and can_end(_GOAL, False)) or Message(
        "book.own_game.fair.cannot_win"
    )


def _makes_two_threats(given: object) -> bool | Message:
    if integer(given) is None:
        return Message("book.own_game.double_threat.not_a_number")
    if given not in (1, 3, 4, 6, 9):
        return Message("book.own_game.double_threat.not_there")
    return given in (4, 9) or Message("book.own_game.double_threat.one_threat")


EXERCISES = {
    "recipe": Exercise(
        lambda total, final: (final - total) % 3,
        cases=[(t, final) for final in range(1, 21) for t in range(final) if (final - t) % 3],
        hint=Message("book.own_game.recipe.hint"),
        mistakes={
            (lambda total, final: final - total % 3): Message("book.own_game.recipe.brackets"),
            (lambda total, final: final % 3): Message("book.own_game.recipe.start"),
        },
    ),
    "double_threat": Exercise(
        accept=_makes_two_threats, hint=Message("book.own_game.double_threat.hint")
    ),
    "fair": Exercise(accept=_is_fair_race, hint=Message("book.own_game.fair.hint")),
}
