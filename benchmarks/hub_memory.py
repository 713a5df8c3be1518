"""The memory of a pupil on a real local JupyterHub, beside that of the hub alone. Linux and npm.

python -m benchmarks.hub_memory [PUPILS]
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.publishing import installs
from tests.publishing.hub import local_hub, sign_in
from tests.publishing.visits import follow, play_a_move, start_game
from tests.support.browser import launch
from tests.support.servers import wait_until
from tests.support.taps import stored_match, tap


def report(name, processes, summary):
    sizes = [process.memory_full_info() for process in processes]
    rss, pss, uss = (summary([getattr(s, k) for s in sizes]) / 2**20 for k in ("rss", "pss", "uss"))
    cpu = summary([sum(process.cpu_times()[:2]) for process in processes])
    print(f"{name:36}{rss:6.0f}{pss:6.0f}{uss:6.0f}{cpu:8.1f}", flush=True)


def play(page, hub, pupil):
    sign_in(page, hub, pupil)
    follow(page, "tachos-play")
    start_game(page)
    tap(page, "hint")
    while not stored_match(page, "tachos").state.is_over:
        play_a_move(page, "tachos")
    tap(page, "explain_score")


def measure(folder, count):
    pupils = [f"sample{number}" for number in range(count)]
    wheel = installs.build(folder).wheel
    with local_hub(folder, wheel, pupils, "--compile-bytecode") as hub, sync_playwright() as driver:
        browser = launch(driver)
        for pupil in pupils:
            play(browser.new_page(), hub, pupil)
        wait_until(lambda: len(hub.kernels()) == count, "one kernel for each pupil")
        kernels = hub.kernels()
        servers = [kernel.parent() for kernel in kernels]
        shared = {psutil.Process(hub.process.pid), *hub.descendants()} - {*kernels, *servers}
        print(f"{f'{count} pupils, MiB':36}   RSS   PSS   USS   CPU s")
        report("hub, proxy and culler", shared, sum)
        report("a pupil's server", servers, median)
        report("a pupil's kernel, after a game", kernels, median)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 3)
