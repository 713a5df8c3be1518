"""A review of Hacer 10 y 20: the tens and twenties that were there when a turn ended."""

from collections.abc import Iterator, Sequence

from tachos_edu.coach.review import Moment
from tachos_edu.games.hacer import HacerMove
from tachos_edu.games.hacer.hints import line_step
from tachos_edu.games.hacer.lines import easiest, passed_over, tiles_used
from tachos_edu.games.hacer.rules import Hacer10y20


def moments(turns: Sequence[tuple[Hacer10y20, HacerMove]]) -> Iterator[Moment]:
    seen: set[object] = set()
    for index, (state, move) in enumerate(turns):
        me = state.turn
        view = state.view(me)
        # Tiles that stay in a hand would be missed again at every turn.
        new = [line for line in passed_over(view, move) if (me, tiles_used(line)) not in seen]
        seen.update((me, tiles_used(line)) for line in new)
        if new:
            line = easiest(view, new)
            yield Moment(index, me, move, line, (line_step(view, line, "missed"),))
