"""A class after a whole year, beside a new one, on the real server.

    python -m benchmarks.school_year [--pupils 30] [--attempts 60000] [--idle 10] [--tenfold]

The year has 30 pieces of set work, a full record for each pupil and a game for every 50 attempts.
Pupils tap about twice a second while the teacher exports, backs up, restores and erases.
`--tenfold` adds a class with ten times the attempts and games. Exits with 1 if a goal is missed.
"""

import argparse
import asyncio
import gc
import json
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.classroom import Tablet, p95
from benchmarks.used_class import used_class
from tachos_edu.school.database import FILE_NAME
from tests.support.classes import class_server, walk

TAB_RATIO, TAP_SECONDS, GROWTH = 3, 0.1, 10
# What the system's count of CPU time cannot tell from nothing, over an idle spell.
CPU_GRAIN = 0.05
# The taps that choose what a tab shows.
VIEWS = ("set_period", "set_view")
now = time.perf_counter


class Measured(NamedTuple):
    seconds: float
    # The p95 of pupils' taps meanwhile.
    tap: float
    bars: int


def time_tabs(teacher):
    """For every tab and each of its views: the time to draw it at first, and the median."""

    def timed(*taps):
        times = []
        for _ in range(7):
            for tap in taps[:-1]:
                teacher.tap(*tap)
            start = now()
            teacher.tap(*taps[-1])
            times.append(now() - start)
        return times[0], median(times)

    found = {}
    for tab in teacher.settle().offers("open_tab"):
        found[tab] = timed(opening := ("open_tab", tab))
        views = [(action, view) for action in VIEWS for view in teacher.offers(action)[1:]]
        found |= {f"{tab} {view[1]}": timed(opening, view) for view in views}
    found["one pupil"] = timed(("open_tab", "live"), ("watch_pupil",))
    return found


async def practise(tablet, taps, dice):
    while True:
        await asyncio.sleep(dice.uniform(0.25, 0.75))
        ways = ("retry", "go_on", "start", "answer")
        onward = next((way for way in ways if tablet.offers(way)), None)
        tap = (onward,) if onward else ("enter", None, str(dice.randrange(1, 10)))
        # An erased pupil has nothing left to tap.
        if tablet.offers(tap[0]):
            taps.append((now(), await tablet.tap(*tap)))


def jobs(teacher):
    """Each kind, as a call that returns when the teacher has the result."""
    kept = {}

    def until_done():
        while teacher.find("class-job"):
            teacher.hear()

    def export(style):
        teacher.tap("open_tab", "results").tap("set_style", style).download("export", "attempts")

    def back_up():
        kept["backup"] = teacher.backup()

    def restore():
        teacher.tap("open_tab", "records").open_backup(kept["backup"])
        while not teacher.offers("replace_all"):
            teacher.hear()
        teacher.download("replace_all")
        until_done()

    def erase():
        teacher.tap("open_tab", "records").tap("ask_to_erase").tap("erase")
        until_done()

    exports = {f"export, {style}": lambda s=style: export(s) for style in ("xlsx", "comma")}
    return {**exports, "backup": back_up, "restore": restore, "erase a pupil": erase}


def bars_shown(messages):
    """How many different lengths the teacher's progress bar had."""
    trees = (json.loads(each["scene"])["tree"] for each in messages if each["type"] == "scene")
    cards = (n for tree in trees for n in walk(tree) if "class-job" in n[1].get("class", ""))
    return len({card[-1][1].get("value") for card in cards})


async def measure(room, pupils, idle):
    server, teacher = psutil.Process(room.server.process.pid), room.teacher()
    code, tablets = teacher.text_of("class-digits"), [Tablet(room.url) for _ in range(pupils)]
    for tablet in tablets:
        await tablet.open()
        await tablet.tap("enter_code", value=code)
        await tablet.tap("claim")
    tabs = await asyncio.to_thread(time_tabs, teacher)
    shown = (f"{tab} {usual * 1e3:.0f} ({first * 1e3:.0f})" for tab, (first, usual) in tabs.items())
    print(f"  tabs, ms (the first time): {', '.join(shown)}")
    found = {"slowest": max(usual for _, usual in tabs.values()), "jobs": {}}
    teacher.tap("open_tab", "live")
    await asyncio.sleep(1)
    before = sum(server.cpu_times()[:2])
    await asyncio.sleep(idle)
    found["idle"] = sum(server.cpu_times()[:2]) - before
    print(f"  idle: {found['idle']:.2f} CPU s in {idle:g} s")
    teacher.send_all("practice", "making_ten")
    await asyncio.sleep(1)
    taps, found["memory"] = [], 0
    tapping = [asyncio.create_task(practise(t, taps, Random(n))) for n, t in enumerate(tablets)]
    await asyncio.sleep(1)
    for name, work in jobs(teacher).items():
        teacher.heard.clear()
        start, running = now(), asyncio.create_task(asyncio.to_thread(work))
        while not running.done():
            found["memory"] = max(found["memory"], server.memory_info().rss / 1e6)
            await asyncio.wait([running], timeout=0.05)
        running.result()
        end = now()
        # For taps that were held up, and to have some from a job that is over at once.
        await asyncio.sleep(1)
        during = [wait for at, wait in taps if at + wait >= start and at <= end + 0.5]
        found["jobs"][name] = job = Measured(end - start, p95(during), bars_shown(teacher.heard))
        waits = f"{len(during)} taps, p95 {job.tap * 1e3:.0f} ms, max {max(during) * 1e3:.0f}"
        shown = f"{waits}; {job.bars} bars; {found['memory']:.0f} MB so far"
        print(f"  {name}: {job.seconds:.2f} s; {shown}", flush=True)
    for task in tapping:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    return found


def run(label, pupils, attempts, idle):
    with tempfile.TemporaryDirectory() as folder:
        file = shutil.copy(used_class(pupils, attempts), Path(folder, FILE_NAME))
        # Or the server's first write would wait for this copy to reach the disk.
        with file.open("r+b") as copy:
            os.fsync(copy)
        print(f"{label}: {attempts} attempts, {file.stat().st_size / 1e6:.0f} MB", flush=True)
        with class_server(folder, "--pupils", 200) as room:
            return asyncio.run(measure(room, pupils, idle))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=30, choices=range(4, 201), metavar="N")
    parser.add_argument("--attempts", type=int, default=60_000)
    parser.add_argument("--idle", type=float, default=10, help="seconds with nobody tapping")
    parser.add_argument("--tenfold", action="store_true")
    args = parser.parse_args()
    # The driver's own pauses would count as the server's.
    gc.disable()
    print(f"{psutil.cpu_count()} cores; load average {psutil.getloadavg()[0]:.1f}")
    new = run("A new class", args.pupils, 0, args.idle)
    year = run("A year", args.pupils, args.attempts, args.idle)
    ratio = year["slowest"] / new["slowest"]
    print(f"The slowest tab takes {ratio:.1f} times as long")
    met = {
        "tabs": ratio <= TAB_RATIO,
        "idle": year["idle"] <= new["idle"] + CPU_GRAIN,
        "taps": all(job.tap < TAP_SECONDS for job in year["jobs"].values()),
        "progress": all(job.bars for job in year["jobs"].values()),
    }
    if args.tenfold:
        ten = run("Ten times that", args.pupils, 10 * args.attempts, 0)
        growth = {
            name: ten["jobs"][name].seconds / own.seconds for name, own in year["jobs"].items()
        }
        growth |= {
            "memory": ten["memory"] / year["memory"],
            "tabs": ten["slowest"] / year["slowest"],
        }
        print("Growth:", ", ".join(f"{name} {times:.1f}" for name, times in growth.items()))
        met["growth"] = max(growth.values()) <= GROWTH
    missed = [goal for goal, holds in met.items() if not holds]
    print(f"Goals missed: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
