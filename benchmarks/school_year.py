"""A class after a whole year, beside a new one, on the real server.

    python -m benchmarks.school_year [--pupils 30] [--attempts 60000] [--idle 20] [--tenfold]

The year has 30 pieces of set work, a full record for each pupil and a game for every 50 attempts.
Pupils tap about twice a second while the teacher exports, backs up and restores. `--tenfold` adds
a class with ten times the attempts and games. Exits with 1 if a goal is missed.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks.classroom import Tablet, p95
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.practice import SKILLS
from tachos_edu.school.database import Database
from tachos_edu.school.games import new_match
from tachos_edu.school.route import Route
from tachos_edu.school.sample import add_sample_attempts
from tachos_edu.school.school import School
from tests.support.classes import class_server

DAYS, WORK, ATTEMPTS_A_GAME = 300, 30, 50
TAB_RATIO, TAP_SECONDS, GROWTH = 3, 0.1, 10
# What the system's count of CPU time cannot tell from nothing, over an idle spell.
CPU_GRAIN = 0.05
now = time.perf_counter


def make_class(folder, pupils, attempts):
    with closing(Database.open(folder)) as database:
        school, first = School(database), datetime.now() - timedelta(DAYS - 1, hours=1)
        school.roll.add_class("Sample", [f"Muestra {n:03}" for n in range(pupils)])
        if not attempts:
            return
        routes = [
            *(Route("lesson", str(number)) for number in LESSONS),
            *(Route("practice", skill) for skill in SKILLS),
        ]
        played = new_match("tachos", 2)
        opening = school.games.add_position(1, played)
        while not played.state.is_over:
            played.play(played.state.legal_moves()[0])
        moves = list(enumerate(map(str, played.moves)))
        with database.transaction():
            for n in range(WORK):
                due = date.today() + timedelta(7 - n * DAYS // WORK)
                row = (
                    str(routes[n % len(routes)]),
                    str(due),
                    attempts - (n + 1) * attempts // WORK,
                )
                database.change("INSERT INTO work VALUES (NULL, 1, ?, 0, ?, ?, 1, '')", *row)
            for n in range(attempts // ATTEMPTS_A_GAME):
                number = school.games.seat(opening, [n % pupils + 1, (n + 1) % pupils + 1]).parts[1]
                database.change("UPDATE matches SET is_over = 1 WHERE id = ?", number)
                sql = f"INSERT INTO moves VALUES ({number}, ?, ?)"
                database.connection.executemany(sql, moves)
            add_sample_attempts(school, 1, attempts, DAYS, first)
            for pupil in range(1, pupils + 1):
                record = school.results.record(pupil)
                for logged in school.results.of_pupil(pupil, 400)[::-1]:
                    record.add(logged.attempt)
                school.store(pupil, "record.guest", record.dumps(own=True), None)
                school.work.count_again(pupil)


def time_tabs(teacher):
    """The median time to draw each tab, and the Results tab for every period."""

    def timed(*taps):
        times = []
        for _ in range(7):
            teacher.tap("open_tab", "groups")
            for tap in taps[:-1]:
                teacher.tap(*tap)
            start = now()
            teacher.tap(*taps[-1])
            times.append(now() - start)
        return median(times)

    found = {tab: timed(("open_tab", tab)) for tab in teacher.offers("open_tab")}
    for period in teacher.tap("open_tab", "results").offers("set_period")[1:]:
        found[f"results, {period}"] = timed(("open_tab", "results"), ("set_period", period))
    found["knows, sums"] = timed(("open_tab", "knows"), ("set_view", "sums"))
    return found


async def practise(tablet, taps, dice):
    while True:
        await asyncio.sleep(dice.uniform(0.25, 0.75))
        ways = ("retry", "go_on", "start", "answer")
        onward = next((way for way in ways if tablet.offers(way)), None)
        tap = (onward,) if onward else ("enter", None, str(dice.randrange(1, 10)))
        taps.append((now(), await tablet.tap(*tap)))


def transfers(teacher):
    """Each kind, as a call that returns when the teacher has the result."""
    kept = {}

    def export(style):
        teacher.tap("open_tab", "results").tap("set_style", style).download("export", "attempts")

    def back_up():
        kept["backup"] = teacher.backup()

    def restore():
        teacher.tap("open_tab", "records").open_backup(kept["backup"])
        while not teacher.offers("replace_all"):
            teacher.hear()
        teacher.download("replace_all")
        while teacher.find("class-job"):
            teacher.hear()

    exports = {f"export, {style}": lambda s=style: export(s) for style in ("xlsx", "comma")}
    return {**exports, "backup": back_up, "restore": restore}


async def measure(room, pupils, idle):
    server, teacher = psutil.Process(room.server.process.pid), room.teacher()
    code, tablets = teacher.text_of("class-digits"), [Tablet(room.url) for _ in range(pupils)]
    for tablet in tablets:
        await tablet.open()
        await tablet.tap("enter_code", value=code)
        await tablet.tap("claim")
    found = {"tabs": await asyncio.to_thread(time_tabs, teacher), "transfers": {}}
    teacher.tap("open_tab", "live")
    await asyncio.sleep(1)
    before = sum(server.cpu_times()[:2])
    await asyncio.sleep(idle)
    found["idle"] = sum(server.cpu_times()[:2]) - before
    teacher.send_all("practice", "making_ten")
    await asyncio.sleep(1)
    taps, found["memory"] = [], 0
    tapping = [asyncio.create_task(practise(t, taps, Random(n))) for n, t in enumerate(tablets)]
    for name, transfer in transfers(teacher).items():
        start, running = now(), asyncio.create_task(asyncio.to_thread(transfer))
        while not running.done():
            found["memory"] = max(found["memory"], server.memory_info().rss / 1e6)
            await asyncio.wait([running], timeout=0.05)
        running.result()
        end = now()
        # For taps that were held up, and to have some from a transfer that is over at once.
        await asyncio.sleep(1)
        during = [wait for at, wait in taps if at + wait >= start and at <= end + 0.5]
        found["transfers"][name] = (end - start, p95(during), len(during))
    for task in tapping:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    return found


def run(label, pupils, attempts, idle):
    with tempfile.TemporaryDirectory() as folder:
        make_class(Path(folder), pupils, attempts)
        with class_server(folder, "--pupils", 200) as room:
            found = asyncio.run(measure(room, pupils, idle))
    tabs = ", ".join(f"{tab} {seconds * 1000:.1f}" for tab, seconds in found["tabs"].items())
    print(f"{label}: {attempts} attempts\n  tabs, ms: {tabs}")
    print(f"  idle: {found['idle']:.2f} CPU s in {idle:g} s; at most {found['memory']:.0f} MB")
    for name, (seconds, slow, count) in found["transfers"].items():
        print(f"  {name}: {seconds:.1f} s; {count} taps, p95 {slow * 1000:.0f} ms", flush=True)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=30, choices=range(4, 201), metavar="N")
    parser.add_argument("--attempts", type=int, default=60_000)
    parser.add_argument("--idle", type=float, default=20, help="seconds with nobody tapping")
    parser.add_argument("--tenfold", action="store_true")
    args = parser.parse_args()
    print(f"{psutil.cpu_count()} cores; load average {psutil.getloadavg()[0]:.1f}")
    new = run("A new class", args.pupils, 0, args.idle)
    year = run("A year", args.pupils, args.attempts, args.idle)
    ratio = max(year["tabs"].values()) / max(new["tabs"].values())
    print(f"The slowest tab takes {ratio:.1f} times as long")
    met = {
        "tabs": ratio <= TAB_RATIO,
        "idle": year["idle"] <= new["idle"] + CPU_GRAIN,
        "taps": all(slow < TAP_SECONDS for _, slow, _ in year["transfers"].values()),
    }
    if args.tenfold:
        ten = run("Ten years", args.pupils, 10 * args.attempts, args.idle)
        growth = {
            name: ten["transfers"][name][0] / own[0] for name, own in year["transfers"].items()
        }
        growth["memory"] = ten["memory"] / year["memory"]
        growth["tabs"] = max(ten["tabs"].values()) / max(year["tabs"].values())
        print("Growth:", ", ".join(f"{name} {times:.1f}" for name, times in growth.items()))
        met["growth"] = max(growth.values()) <= GROWTH
    missed = [goal for goal, holds in met.items() if not holds]
    print(f"Goals missed: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
