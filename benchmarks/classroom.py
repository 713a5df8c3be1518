"""A class on the real server, over its real protocol, beside a Voilà kernel for each page.

    python benchmarks/classroom.py [--pupils 30] [--seconds 20] [--kernels 30]

The pupils join together. They then play each game in pairs, play the strongest robot, and
practise, each tapping about twice a second, with the teacher's page and the projector open.
Times are from sending a tap to receiving its scene: no Wi-Fi and no painting. Exits with 1 if a
goal is missed.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.kernel_pages import open_pages
from tachos_edu.core.kit import GAMES
from tests.support.classes import class_server, copy_of_match, route, text_in, walk
from tests.support.servers import tachos_server
from tests.support.sums import taps_to_answer

GOALS = {"board": 30, "tap": 0.2, "follow": 0.5, "memory": 4000}
THINKING = (0.25, 0.75)
RELOADS = 10
now = time.perf_counter
dice = Random(1)


class Tablet:
    def __init__(self, url, cookies=""):
        self.url, self.cookies = url, cookies
        self.news = asyncio.Event()
        self.revision, self.scenes = None, 0

    async def open(self, path="/socket"):
        if not self.cookies:
            http = AsyncHTTPClient()
            page = await http.fetch(self.url)
            self.cookies = "; ".join(c.split(";")[0] for c in page.headers.get_list("Set-Cookie"))
            await asyncio.gather(*(http.fetch(f"{self.url}/class.{end}") for end in ("css", "js")))
        request = HTTPRequest(f"ws{self.url[4:]}{path}", headers={"Cookie": self.cookies})
        self.socket = await websocket_connect(
            request, on_message_callback=self._hear, compression_options={}
        )
        await self._ask(type="hello")

    def _hear(self, text):
        message = json.loads(text or '{"type": "closed"}')
        if message["type"] == "scene":
            frame = json.loads(message["scene"])
            self.revision, self.tree, self.heard_at = frame["revision"], frame["tree"], now()
            self.scenes += 1
        elif message["type"] == "dropped":
            self.dropped, self.heard_at = True, now()
        self.news.set()

    async def until(self, check):
        async with asyncio.timeout(60):
            while not check():
                self.news.clear()
                await self.news.wait()

    async def _ask(self, **message):
        before, self.sent_at, self.dropped = self.revision, now(), False
        await self.socket.write_message(json.dumps({**message, "revision": before}))
        # A tap that crosses a new scene, as in a restore, is dropped.
        await self.until(lambda: self.revision != before or self.dropped)
        return self.heard_at - self.sent_at

    def offers(self, action):
        return [node for node in walk(self.tree) if node[1].get("data-action") == action]

    async def tap(self, action, target=None, value=None):
        target = self.offers(action)[0][1]["data-target"] if target is None else str(target)
        return await self._ask(type="tap", action=action, target=target, value=value)

    async def think_and_tap(self, *tap):
        await asyncio.sleep(dice.uniform(*THINKING))
        return await self.tap(*tap)

    async def skip_demonstration(self):
        if self.offers("seen"):
            await self.tap("seen")

    async def join(self, code, name):
        await self.open()
        await self.tap("enter_code", value=code)
        mine = next(node for node in self.offers("claim") if text_in(node).endswith(name))
        await self.tap("claim", mine[1]["data-target"])
        await self.skip_demonstration()
        assert any(node[1].get("class") == "class-table" for node in walk(self.tree))


def script(match):
    """A whole game as (seat, taps), worked out before the clock starts."""
    turns = []
    while not match.state.is_over and len(turns) < 60:
        move = dice.choice(match.state.legal_moves())
        turns.append((match.state.turn, route(match, move)))
        match.play(move)
    return turns


async def do_sums(tablet, taps):
    while asked := [n for n in walk(tablet.tree) if n[1].get("class") == "asking"]:
        for tap in taps_to_answer(text_in(asked[0])):
            taps.append(await tablet.think_and_tap(*tap))


async def play(table, turns, taps, follows):
    for seat, spots in turns:
        mover, other = table[seat], table[1 - seat]
        for spot in spots:
            seen = other.scenes
            taps.append(await mover.think_and_tap("touch", spot))
            await do_sums(mover, taps)
        await other.until(lambda other=other, seen=seen: other.scenes > seen)
        follows.append(other.heard_at - mover.sent_at)


async def play_robot(tablet, slug, taps):
    """Asks for hints and taps what they light up, or now and then anything."""
    while True:
        await tablet.tap("start_game", slug)
        await tablet.skip_demonstration()
        await tablet.tap("go", f"game:{slug}")
        taps.append(await tablet.tap("play_robot", 4))
        while timed := next((a for a in ("think", "act", "hint") if tablet.offers(a)), None):
            spots = [node[1] for node in tablet.offers("touch")]
            lit = [s for s in spots if "lit" in s["class"].split() and "picked" not in s["class"]]
            if timed == "hint" and (lit or dice.random() < 0.2):
                taps.append(await tablet.think_and_tap("touch", (lit or spots)[0]["data-target"]))
            else:
                taps.append(await tablet.think_and_tap(timed))
            await do_sums(tablet, taps)
        taps.append(await tablet.think_and_tap("replay"))
        await tablet.tap("go", "home")


async def practise(tablet, taps):
    while True:
        onward = next((a for a in ("retry", "go_on", "start") if tablet.offers(a)), None)
        tap = (onward,) if onward else ("enter", None, str(dice.randrange(1, 10)))
        taps.append(await tablet.think_and_tap(*tap))


async def for_a_while(seconds, jobs):
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job)


def cost(server):
    """Megabytes and CPU seconds of a server and its children. Shared pages count once on Linux."""
    processes = [psutil.Process(server.process.pid), *server.descendants()]
    sizes = (each.memory_full_info() for each in processes)
    memory = sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6
    return memory, sum(sum(each.cpu_times()[:2]) for each in processes)


def p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def spread(times):
    if not times:
        return ""
    return f"{quantiles(times)[1] * 1000:6.0f}{p95(times) * 1000:6.0f}{max(times) * 1000:6.0f}"


async def run_class(room, count, seconds):
    def teach(*taps):
        teacher = room.teacher()
        for name, *arguments in taps:
            result = getattr(teacher, name)(*arguments)
        room.close_pages()
        return result

    code = room.make_class(["Ana Muestra"] * count).code
    names = [f"Ana Muestra ({number})" for number in range(1, count + 1)]
    teach(
        ("tap", "open_tab", "groups"),
        ("tap", "set_view", "tables"),
        ("tap", "by_lot", 2),
        ("send_all", "game", "hacer"),
    )
    for page in ("teacher", "projector"):
        await Tablet(room.url, room.teacher_cookies).open(f"/{page}/socket")
    tablets, start = [Tablet(room.url) for _ in names], now()
    await asyncio.gather(*(t.join(code, name) for t, name in zip(tablets, names, strict=True)))
    worst = {"board": now() - start, "tap": 0, "follow": 0}
    memory, cpu = cost(room.server)
    print(f"One process, {count} pupils: all have a board in {worst['board']:.1f} s;", end=" ")
    print(f"{memory:.0f} MB; {cpu:.1f} CPU s since it started")
    print(f"{'ms':10}{'taps':>6}   p50   p95   max   other: p50   p95   max   CPU ms a tap")

    for phase in (*GAMES, "robots", "practice"):
        taps, follows = [], []
        if phase in GAMES:
            school = await asyncio.to_thread(teach, ("send_all", "game", phase), ("stored",))
            matches = {copy_of_match(school, name) for name in names}
            tables = [([tablets[p - 1] for p in m.people], script(m)) for m in matches]
            jobs = [play(table, turns, taps, follows) for table, turns in tables]
        elif phase == "robots":
            await asyncio.to_thread(teach, ("tap", "release"))
            jobs = [play_robot(t, [*GAMES][n % len(GAMES)], taps) for n, t in enumerate(tablets)]
        else:
            await asyncio.to_thread(teach, ("send_all", "practice", "making_ten"))
            jobs = [practise(tablet, taps) for tablet in tablets]
        await asyncio.sleep(1)
        await asyncio.gather(*(tablet.skip_demonstration() for tablet in tablets))
        cpu = cost(room.server)[1]
        await for_a_while(seconds, jobs)
        each = (cost(room.server)[1] - cpu) / len(taps) * 1000
        print(f"{phase:10}{len(taps):6}{spread(taps)}{spread(follows):>25}{each:15.1f}", flush=True)
        worst["tap"] = max(worst["tap"], p95(taps))
        worst["follow"] = max(worst["follow"], p95(follows) if follows else 0)

    before = cost(room.server)[0]
    for _ in range(RELOADS):
        tablets = [Tablet(room.url, tablet.cookies) for tablet in tablets]
        await asyncio.gather(*(tablet.open() for tablet in tablets))
    worst["memory"] = cost(room.server)[0]
    print(f"{before:.0f} MB at the end; {worst['memory']:.0f} MB after {RELOADS} reloads each")
    return worst


async def run_baseline(server, count):
    seconds, _sockets = await open_pages(server.url, count)
    # The kernels go on to load SymPy, which the first move needs.
    before, (memory, cpu) = 0, cost(server)
    while cpu - before > 0.5:
        await asyncio.sleep(1)
        before, (memory, cpu) = cpu, cost(server)
    print(f"A kernel a page, {count} pages: all have a screen in {seconds:.1f} s;", end=" ")
    print(f"{memory:.0f} MB; {cpu:.1f} CPU s since it started")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pupils", type=int, default=30, choices=range(2, 201, 2), metavar="N")
    parser.add_argument("--seconds", type=float, default=20, help="of each activity")
    parser.add_argument("--kernels", type=int, default=30, help="pages in the baseline")
    args = parser.parse_args()
    print(f"{psutil.cpu_count()} cores; load average {psutil.getloadavg()[0]:.1f}")
    with tempfile.TemporaryDirectory() as folder, class_server(folder, "--pupils", 200) as room:
        worst = asyncio.run(run_class(room, args.pupils, args.seconds))
    print(f"Load average {psutil.getloadavg()[0]:.1f}")
    if args.kernels:
        with tachos_server("serve", "--warm", "0") as server:
            asyncio.run(run_baseline(server, args.kernels))
    missed = [goal for goal, most in GOALS.items() if worst[goal] > most]
    print(f"Goals missed: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
