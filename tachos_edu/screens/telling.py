"""Words about a match, fitted to who is at the table: "you" is only ever the mover."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from tachos_edu.coach.naming import named
from tachos_edu.core.game import View
from tachos_edu.core.pictures import Towers
from tachos_edu.core.step import Step
from tachos_edu.i18n import Words
from tachos_edu.match import LEVELS, Match, Seat


def told(
    steps: Iterable[Step], mover: int, seats: Sequence[Seat], people: Collection[int]
) -> Iterable[Step]:
    """The coach's steps, with names unless the mover is the only person at this screen."""
    if list(people) == [mover]:
        return steps
    return named(steps, seats[mover].label, seats[(mover + 1) % len(seats)].label)


def result_steps(view: View, seats: Sequence[Seat], t: Words) -> list[Step]:
    from tachos_edu.explain import explain_result

    players = tuple((t(seat.label), seat.number) for seat in seats)
    return [
        replace(step, picture=replace(step.picture, players=players))
        if isinstance(step.picture, Towers)
        else step
        for step in explain_result(view, names=[name for name, _ in players])
    ]


def can_play_out(match: Match, index: int, people: Collection[int]) -> bool:
    return match.states[index].turn in people and not match.states[index + 1].is_over


def against_best_reply(match: Match, index: int, seats: Sequence[Seat]) -> Match:
    """The position after a move, with the perfect opponent playing the other seat."""
    mover = match.states[index].turn
    line = [
        seat if place == mover else replace(seat, level=LEVELS[-1], robot=None)
        for place, seat in enumerate(seats)
    ]
    return Match.from_position(match.states[index + 1], line)
