"""The solver beside a plain search, at each depth of each game: `python -m benchmarks.solver`.

Every timed call starts with every cache empty and no table loaded. Exits 1 if a goal is missed
or the two disagree. Goals are judged on CPU time, which a busy machine does not inflate.
"""

import argparse
import json
import math
import platform
import subprocess
import sys
import time
import tracemalloc
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

import tachos_edu
from benchmarks.plain_search import OPENINGS, PlainSearch, random_game
from tachos_edu.core.game import AnyGame
from tachos_edu.solver import solve

GOAL_P99_MS, GOAL_FIRST_MS, GOAL_FIRST_MB, GOAL_TABLES_MB = 100, 1000, 100, 5
FRESH_PROCESS = """
import json, sys, time, psutil
from benchmarks.plain_search import OPENINGS
state, process = OPENINGS[sys.argv[1]], psutil.Process()
before, cpu, wall = process.memory_info().rss, time.process_time(), time.perf_counter()
from tachos_edu import solve
solve(state)
cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
print(json.dumps([1e3 * cpu, 1e3 * wall, (process.memory_info().rss - before) / 1e6]))
"""


def empty_caches() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("tachos_edu."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def timed(state: AnyGame) -> tuple[float, float]:
    """CPU and wall milliseconds."""
    cpu, wall = time.process_time(), time.perf_counter()
    solve(state)
    return 1e3 * (time.process_time() - cpu), 1e3 * (time.perf_counter() - wall)


def p99(times: list[float]) -> float:
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def plain(state: AnyGame, cap: float) -> str:
    empty_caches()
    started = time.process_time()
    try:
        values = PlainSearch(cap).move_values(state)
    except TimeoutError:
        return f"> {1e3 * cap:.0f} (cap)"
    spent = time.process_time() - started
    if values != solve(state).move_values:
        sys.exit(f"The plain search disagrees on {state!r}")
    return f"{1e3 * spent:.1f}"


def by_depth(opening: AnyGame, games: int, seed: int) -> dict[str, list[AnyGame]]:
    """Unfinished positions by moves played. Building zeros is a depth of its own."""
    random, depths = Random(seed), defaultdict(list)
    for _ in range(games):
        for depth, state in enumerate(random_game(opening, random)[:-1]):
            depths["zeros" if getattr(state, "building", False) else f"{depth:2}"].append(state)
    return dict(sorted(depths.items()))


def measure_depths(name: str, games: int, cap: float, seed: int) -> float:
    """Prints one game's rows, and returns the worst p99 of any depth."""
    print(f"\n{name}, ms\ndepth     n   median    p99  wall p99  warm median | one position:")
    print(f"{'':51}|  solver  plain search")
    worst = 0.0
    for depth, states in by_depth(OPENINGS[name], games, seed).items():
        cold, wall, warm = [], [], []
        for state in states:
            empty_caches()
            for times, spent in zip((cold, wall), timed(state), strict=True):
                times.append(spent)
            warm.append(timed(state)[0])
        worst = max(worst, p99(cold))
        print(
            f"{depth:>5} {len(states):5} {median(cold):8.1f} {p99(cold):6.1f} {p99(wall):9.1f}"
            f" {median(warm):12.2f} | {cold[0]:7.1f}  {plain(states[0], cap)}",
            flush=True,
        )
    return worst


def measure_first_call(name: str) -> tuple[float, float]:
    command = [sys.executable, "-c", FRESH_PROCESS, name]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[1], timeout=60)
    cpu, wall, megabytes = json.loads(output)
    print(f"{name:13} {cpu:4.0f} ms CPU, {wall:4.0f} ms wall, {megabytes:4.1f} MB more resident")
    return cpu, megabytes


def measure_memory(seed: int) -> None:
    empty_caches()
    random = Random(seed)
    tracemalloc.start()
    for games in range(1, 11):
        for opening in OPENINGS.values():
            for state in random_game(opening, random):
                solve(state)
        if games in (1, 10):
            held, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
            print(f"After {games:2} of each game: {held:.1f} MB held, {peak:.1f} MB at the peak")
    tracemalloc.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="random games of each kind")
    parser.add_argument("--cap", type=float, default=1.5, help="CPU seconds for a plain search")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.platform()}")
    slowest = max(measure_depths(n, options.games, options.cap, options.seed) for n in OPENINGS)
    print("\nImporting the solver and solving the opening, in a fresh process")
    first_ms, first_mb = map(max, zip(*map(measure_first_call, OPENINGS), strict=True))
    print()
    measure_memory(options.seed)
    shipped = (
        sum(
            path.stat().st_size
            for path in Path(tachos_edu.__file__).parent.glob("games/*/tables/*")
        )
        / 1e6
    )
    results = [
        ("Worst p99 of any depth, ms", slowest, GOAL_P99_MS),
        ("First call, ms", first_ms, GOAL_FIRST_MS),
        ("First call, MB", first_mb, GOAL_FIRST_MB),
        ("Tables, MB", shipped, GOAL_TABLES_MB),
    ]
    print()
    for label, reached, goal in results:
        print(f"{label}: {reached:.1f} (goal {goal}){'' if reached <= goal else ' MISSED'}")
    return int(any(reached > goal for _, reached, goal in results))


if __name__ == "__main__":
    sys.exit(main())
