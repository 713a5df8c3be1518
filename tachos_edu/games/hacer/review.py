"""A review of Hacer 10 y 20: the tens and twenties that were there when a turn ended."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tachos_edu.coach.moment import Moment
from tachos_edu.games.hacer import Add, HacerMove, HacerView, Register
from tachos_edu.games.hacer.hints import line_step
from tachos_edu.games.hacer.lines import Line, digits_of_line, hand_without, hardness, tiles_used
from tachos_edu.games.hacer.rules import Hacer10y20


def _passed_over(view: HacerView, move: HacerMove) -> list[Line]:
    if isinstance(move, Add) or view.seat != view.turn:
        return []
    if isinstance(move, Register):
        # Only what could have been added first, with the registration still to come.
        rest = replace(view, hand=hand_without(view.hand, move.tiles))
        return list(rest.additions()) if rest.hand else []
    return [*view.additions(), *view.registrations()]


def _easiest(view: HacerView, lines: list[Line]) -> Line:
    return min(lines, key=lambda line: hardness(view, line))


def missed_line(view: HacerView, move: HacerMove) -> tuple[int, ...] | None:
    lines = _passed_over(view, move)
    return digits_of_line(view, _easiest(view, lines)) if lines else None


def moments(turns: Sequence[tuple[Hacer10y20, HacerMove]]) -> Iterator[Moment]:
    seen: set[object] = set()
    for index, (state, move) in enumerate(turns):
        me = state.turn
        view = state.view(me)
        # Tiles that stay in a hand would be missed again at every turn.
        new = [line for line in _passed_over(view, move) if (me, tiles_used(line)) not in seen]
        seen.update((me, tiles_used(line)) for line in new)
        if new:
            line = _easiest(view, new)
            yield Moment(index, me, move, line, (line_step(view, line, "missed"),))
