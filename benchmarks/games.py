"""Random games a second through `tournament`, beside a bare loop over tuples.

The bare loop plays Tachos with no classes and no checks, and builds every child position.
"""

import argparse
import cProfile
import platform
import pstats
import random
import time
from collections.abc import Callable
from itertools import combinations

from tachos_edu import Hacer10y20, Tachos, TachosEnCero, TachosRivales, robot, tournament
from tachos_edu.core.game import AnyGame, Move, View

Numbers = tuple[int, ...]


def bare_game(pick: Callable[[list[tuple[Numbers, ...]]], tuple[Numbers, ...]]) -> bool:
    centre, mine, theirs = tuple(range(1, 10)), (1, 2, 3, 4, 5), (1, 2, 3, 4, 5)
    while centre and len(mine) > 1:
        children = []
        for a, b in dict.fromkeys(combinations(mine, 2)):
            rest = list(mine)
            rest.remove(a)
            rest.remove(b)
            for at, taken in enumerate(centre):
                if taken > a + b:
                    break
                children.append((centre[:at] + centre[at + 1 :], theirs, (*rest, taken)))
            if centre[0] > a + b:
                children.append((centre, theirs, (*rest, 0)))
        centre, mine, theirs = pick(children)
    return (sum(mine) - 1) % 9 > (sum(theirs) - 1) % 9


def own_chance(view: View) -> Move:
    return random.choice(list(view.legal_moves()))


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="of Tachos; fewer of the others")
    parser.add_argument(
        "--profile", action="store_true", help="where Hacer 10 y 20 spends its time"
    )
    args = parser.parse_args()

    def play(state: AnyGame, games: int, player: Callable[[View], Move] | None = None) -> float:
        robots = dict.fromkeys("ab", player or robot(0))
        return seconds(lambda: tournament(state, robots, games, seed=1))

    pick, few = random.Random(1).choice, max(args.games // 10, 1)
    rows = [
        (
            "Tachos, bare loop",
            args.games,
            seconds(lambda: [bare_game(pick) for _ in range(args.games)]),
        ),
        ("Tachos", args.games, play(Tachos(), args.games)),
        ("Tachos, a function of one's own", args.games, play(Tachos(), args.games, own_chance)),
        ("Tachos en Cero", few, play(TachosEnCero(), few)),
        ("Tachos Rivales", args.games, play(TachosRivales(), args.games)),
        ("Hacer 10 y 20", few, play(Hacer10y20(seed=1), few)),
    ]
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    print("| game | games | CPU seconds | games a second |\n|---|---|---|---|")
    for name, games, took in rows:
        print(f"| {name} | {games} | {took:.2f} | {games / took:.0f} |")
    print(f"\nTachos takes {rows[1][2] / rows[0][2]:.2f} of the bare loop's time (goal: 1).")
    if args.profile:
        with cProfile.Profile() as profile:
            play(Hacer10y20(seed=1), few)
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(12)


if __name__ == "__main__":
    main()
