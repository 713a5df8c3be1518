"""Every robot against every other."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from tachos_edu.core.arguments import refused, whole
from tachos_edu.core.game import AnyGame, checked_game
from tachos_edu.core.kit import kit_of
from tachos_edu.core.progress_line import ProgressLine
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.match import RobotFunction
from tachos_edu.robots.played import NamedRobot, seeded, turns

MOST_GAMES = 1_000_000
MOST_ROBOTS = 50


@dataclass(frozen=True, repr=False)
class Standings:
    """`wins` counts each robot's wins, and `draws` the games that nobody won alone."""

    wins: dict[str, int]
    draws: int
    # For each pair: the first robot's wins, the draws, and the second's wins.
    _pairs: dict[tuple[str, str], tuple[int, int, int]]
    _t: Words

    def __repr__(self) -> str:
        t = self._t
        lines = (t("robots.wins", name=name, count=count) for name, count in self.wins.items())
        return "\n".join([*lines, t("robots.drawn", count=self.draws)])

    def _repr_html_(self) -> str:
        from tachos_edu.render.plots import chart_html
        from tachos_edu.render.scene import h

        t = self._t
        heads = (
            h("th", t(f"robots.column.{name}"))
            for name in ("robot", "rival", "won", "drawn", "lost")
        )
        rows = (
            h("tr", (h("td", str(cell)) for cell in (*pair, *counts)))
            for pair, counts in self._pairs.items()
        )
        table = h("table", h("thead", h("tr", heads)), h("tbody", rows), lang=t.lang)
        bars = {
            **{f" {name}": n for name, n in self.wins.items()},
            t("robots.column.drawn"): self.draws,
        }
        return table.html() + chart_html(bars, t("robots.chart"), t)


def _winner(start: AnyGame, first: NamedRobot, second: NamedRobot) -> str | None:
    seats = (second, first) if start.turn else (first, second)
    end = start
    for _, end in turns(start, seats):  # noqa: B007 - only the last position matters
        pass
    winners = end.winners
    return seats[winners[0]][0] if len(winners) == 1 else None


def tournament(
    state: AnyGame,
    robots: Mapping[str, RobotFunction],
    games: int = 100,
    seed: int | None = None,
    lang: str = DEFAULT_LANGUAGE,
) -> Standings:
    """Each pair of robots plays `games` games for two from `state`, and takes turns to start.

    A game that starts with a deal is dealt anew each time. One `seed` gives one result. A long
    tournament shows its progress, and the result draws itself as a table and a chart.

    >>> from tachos_edu import Tachos, robot
    >>> result = tournament(Tachos(), {"best": robot(4), "chance": robot(0)}, games=20, seed=1)
    >>> result.wins["best"] > 15, sum(result.wins.values()) + result.draws
    (True, 20)
    """
    kit = kit_of(checked_game(state))
    if state.players != 2:
        raise refused(state, "state", "robots.wanted.two")
    named = [*robots.items()] if isinstance(robots, Mapping) else []
    sound = all(isinstance(name, str) and callable(function) for name, function in named)
    if not sound or not 2 <= len(named) <= MOST_ROBOTS:
        raise refused(robots, "robots", "robots.wanted.named", most=MOST_ROBOTS)
    games, t = whole(games, "games", 1, MOST_GAMES), Words(lang)
    pairs = [*combinations(named, 2)]
    wins, results = dict.fromkeys(robots, 0), {}
    kit.forget()
    with seeded(seed), ProgressLine() as progress:
        for done, pair in enumerate(pairs):
            (first, _), (second, _) = pair
            tally = {first: 0, None: 0, second: 0}
            for game in range(games):
                start = kit.dealt_again(state, int(random.random() * 2**52))
                tally[_winner(start, pair[game % 2], pair[1 - game % 2])] += 1
                progress.show(
                    "robots.progress", done=done * games + game + 1, all=len(pairs) * games
                )
            results[first, second] = tally[first], tally[None], tally[second]
            wins[first] += tally[first]
            wins[second] += tally[second]
    return Standings(wins, len(pairs) * games - sum(wins.values()), results, t)
