"""Each robot's level against the one below, in every game and at every player count.

One challenger plays a table of the level below, once from each seat on every deal. A win is a
point, split among those who share it. "Edge" is the challenger's points less an average rival's:
0 for equals, 1 for winning every game. Level 0 is pure chance.
"""

import argparse
import platform
import time
from collections.abc import Iterator
from statistics import fmean, stdev

from tachos_edu.coach.opponents import choose_move
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame
from tachos_edu.core.kit import GAMES, AnyKit
from tachos_edu.core.options import Options
from tachos_edu.match import LEVELS

# Rows of their own, since they play very differently.
VARIANTS: dict[str, list[Options]] = {"tachos": [{"sheet": 9}], "rivales": [{"top": 6}]}


def tables(kit: AnyKit, most_players: int) -> Iterator[tuple[str, int, list[Options]]]:
    """Each player count, with the standard game and each single change of another option."""
    apart = {name for options in VARIANTS.get(kit.slug, ()) for name in options}
    changes: list[Options] = [
        {option.name: value}
        for option in kit.options
        for value in option.choices
        if value != option.default and option.name not in apart
    ]
    for players in kit.players.choices:
        if players <= most_players:
            yield kit.slug, players, [{}, *changes]
    for options in VARIANTS.get(kit.slug, ()):
        yield " ".join([kit.slug, *(f"{k}={v}" for k, v in options.items())]), 2, [options]


def play(state: AnyGame, levels: list[int], dice: Dice, slowest: list[float]) -> AnyGame:
    while not state.is_over:
        started = time.process_time()
        move = choose_move(state.view(state.turn), levels[state.turn], dice.below(2**32))
        slowest[0] = max(slowest[0], time.process_time() - started)
        state = state.after(move)
    return state


def edge_on_deal(state: AnyGame, level: int, seed: int, slowest: list[float]) -> float:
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


def report(kit: AnyKit, args: argparse.Namespace) -> None:
    for name, players, variants in tables(kit, args.players):
        deals, cells, slowest = max(args.games // players, 4), [], [0.0]
        for level in args.level or LEVELS:
            edges = []
            for deal in range(deals):
                number = args.seed * 10**6 + players * 10**5 + deal
                start = kit.new_game(players, variants[deal % len(variants)], number)
                edges.append(edge_on_deal(start, level, number, slowest))
            cells.append(interval(edges))
        row = [name, str(players), str(deals * players), *cells, f"{1000 * slowest[0]:.0f}"]
        print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    parser.add_argument("--level", type=int, choices=LEVELS, action="append", help="default: all")
    parser.add_argument("--games", type=int, default=300, help="games for each cell")
    parser.add_argument("--players", type=int, default=6, help="the most at a table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, seed {args.seed}\n")
    pairs = [f"{level} v {level - 1}" for level in args.level or LEVELS]
    print(f"| game | players | games | {' | '.join(pairs)} | slowest answer, CPU ms |")
    print("|---" * (len(pairs) + 4) + "|")
    for slug in args.game or GAMES:
        report(GAMES[slug], args)
    print(f"\n* not shown to be above 0. The run took {time.process_time():.0f} CPU-seconds.")


if __name__ == "__main__":
    main()
