"""Each opponent level against the one below, in every game and at every player count.

One challenger plays a table of the level below, once from each seat on every deal. A win is a
point, split among those who share it. "Edge" is the challenger's points less an average rival's:
0 for equals, 1 for winning every game. Level 0 plays any legal move at random.
"""

import argparse
import platform
import time
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any

from tachos_edu.coach.opponents import LEVELS, choose_move
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame
from tachos_edu.core.kit import GAMES

Options = dict[str, Any]


def tables(game: type[AnyGame]) -> Iterator[tuple[int, list[Options]]]:
    """Each player count, with the standard game and each single change of an option."""
    counts = next(option.choices for option in game.OPTIONS if option.name == "players")
    others = [option for option in game.OPTIONS if option.name != "players"]
    variants = [{}] + [{option.name: value} for option in others for value in option.choices[1:]]
    for players in counts:
        yield int(players), variants


def play(state: AnyGame, levels: list[int], dice: Dice, slowest: dict[int, float]) -> AnyGame:
    while not state.is_over:
        level, view = levels[state.turn], state.view(state.turn)
        if level == 0:
            state = state.play(dice.pick(view.legal_moves()))
            continue
        started = time.process_time()
        move = choose_move(view, level, dice.below(2**32))
        slowest[level] = max(slowest.get(level, 0), time.process_time() - started)
        state = state.play(move)
    return state


def edge_on_deal(state: AnyGame, level: int, seed: int, slowest: dict[int, float]) -> float:
    players, points = state.players, 0.0
    for seat in range(players):
        levels = [level if other == seat else level - 1 for other in range(players)]
        winners = play(state, levels, Dice.for_coach(seed, str(seat)), slowest).winners
        points += (seat in winners) / len(winners) / players
    return points - (1 - points) / (players - 1)


def interval(edges: list[float]) -> str:
    """The mean and its 95% interval over deals, starred unless the interval is above 0."""
    z, freedom = 1.96, len(edges) - 1
    student = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    mean, margin = fmean(edges), student * stdev(edges) / len(edges) ** 0.5
    return f"{mean:+.2f} ± {margin:.2f}{'' if mean > margin else ' *'}"


def report(game: type[AnyGame], games: int, seed: int) -> None:
    pooled: dict[int, list[float]] = {level: [] for level in LEVELS}
    rows = list(tables(game))
    for players, variants in rows:
        deals, cells = max(games // players, 4), []
        slowest: dict[int, float] = {}
        for level in LEVELS:
            edges = []
            for deal in range(deals):
                number = seed * 10**6 + players * 10**5 + deal
                options = {**game.ON_SCREEN, **variants[deal % len(variants)], "players": players}
                if game.HIDDEN_HANDS:
                    options["seed"] = number
                edges.append(edge_on_deal(game(**options), level, number, slowest))
            pooled[level] += edges
            cells.append(interval(edges))
        worst = f"{1000 * max(slowest.values()):.0f}"
        print("|", " | ".join([game.slug, str(players), str(deals * players), *cells, worst]), "|")
    if len(rows) > 1:
        print(f"| {game.slug} | all | |", " | ".join(map(interval, pooled.values())), "| |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=600, help="games for each cell")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, seed {args.seed}\n")
    pairs = " | ".join(f"{level} v {level - 1}" for level in LEVELS)
    print(f"| game | players | games | {pairs} | slowest answer, CPU ms |")
    print("|---" * (len(LEVELS) + 4) + "|")
    for slug in args.game or GAMES:
        report(GAMES[slug], args.games, args.seed)
    print(f"\n* not shown to be above 0. The run took {time.process_time():.0f} CPU-seconds.")


if __name__ == "__main__":
    main()
