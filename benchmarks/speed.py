"""The boards in a real browser, beside a stock Voilà page with one ipywidgets button.

Run from the repository's root, on a quiet machine: python -m benchmarks.speed
"""

import argparse
import os
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from tachos_edu.core.kit import GAMES
from tachos_edu.match import Match
from tests.support.browser import launch
from tests.support.servers import Server, running, tachos_server, wait_until
from tests.support.taps import (
    TABLET,
    control,
    do_sums,
    leave_match,
    make_move,
    open_match,
    played,
    settle,
    stored_match,
    take_the_turn,
    tap,
)

BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda b: setattr(b, "description", str(int(b.description) + 1)))
button"""
BOARD = "/voila/render/es/games/tachos-play.ipynb"
FRAME_MS = 17
TAP_PAUSE = 0.12
# From a click to the end of the frame that shows its answer. A task posted from an animation
# frame runs once that frame is painted.
STOPWATCH = """
window.waits = [];
let clicked = null;
addEventListener("click", (event) => (clicked = event.timeStamp), true);
new MutationObserver((changes) => {
  const answer = ({ attributeName, target }) =>
    attributeName === "data-revision" || (!attributeName && target.matches?.(".jupyter-button"));
  if (clicked === null || !changes.some(answer)) return;
  const since = clicked;
  clicked = null;
  requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => waits.push(performance.now() - since);
    channel.port2.postMessage(0);
  });
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-revision"] });
"""
SHOWN = "(selector) => document.querySelector(selector) && performance.now()"
BYTES = (
    """performance.getEntries().reduce((total, entry) => total + (entry.transferSize ?? 0), 0)"""
)


@contextmanager
def button_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BUTTON)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, Path(folder, "button.ipynb"))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        options = ("--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}")
        # Stock Voilà keeps the kernels of closed pages, which would weigh on later rounds.
        cull = [f"--MappingKernelManager.cull_{name}=10" for name in ("interval", "idle_timeout")]
        voila = (sys.executable, "-m", "voila", "button.ipynb", *options, *cull)
        with running(*voila, cwd=folder) as server:
            yield server


@contextmanager
def visitor(browser: Browser) -> Iterator[Page]:
    context = browser.new_context(viewport=TABLET)
    context.add_init_script(STOPWATCH)
    try:
        yield context.new_page()
    finally:
        context.close()


def load(page: Page, url: str, selector: str) -> tuple[float, int]:
    """Milliseconds until the selector is on screen, and the bytes downloaded over HTTP."""
    page.goto(url, wait_until="commit")
    shown = page.wait_for_function(SHOWN, arg=selector, timeout=60_000).json_value()
    # Lets the last files arrive, and the pool of kernels refill.
    time.sleep(3.5)
    return shown, page.evaluate(BYTES)


def loads(
    browser: Browser, pages: dict[str, tuple[str, str]], rounds: int
) -> dict[str, list[float]]:
    """For each page: first visit in ms and bytes, second visit in ms and bytes."""
    seen: dict[str, list[tuple[float, ...]]] = {name: [] for name in pages}
    for _ in range(rounds + 1):
        for name, (url, selector) in pages.items():
            with visitor(browser) as page:
                leave_match(page, played("tachos", 0))
                seen[name].append((*load(page, url, selector), *load(page, url, selector)))
    # The first round only warms the servers' own caches.
    return {
        name: [median(column) for column in zip(*rows[1:], strict=True)]
        for name, rows in seen.items()
    }


def p95(waits: list[float]) -> float:
    return quantiles(waits, n=20)[-1]


def waits_of(page: Page) -> list[float]:
    time.sleep(0.1)
    waits: list[float] = page.evaluate("waits.splice(0)")
    return waits


def finger(element: Locator) -> None:
    """A click, and then a pause: the driver's polling would compete with what is being timed."""
    # Or two quick taps in one place would be taken for a double tap. A real key would also have
    # the browser draw a focus ring, in the frame that is being timed.
    element.page.evaluate("dispatchEvent(new Event('keydown'))")
    element.hover()
    element.page.mouse.down()
    element.page.mouse.up()
    time.sleep(TAP_PAUSE)


def button_taps(browser: Browser, url: str, count: int) -> list[float]:
    with visitor(browser) as page:
        load(page, url, ".jupyter-button")
        for done in range(count):
            finger(page.locator(".jupyter-button"))
            page.get_by_role("button", name=str(done + 1), exact=True).wait_for()
        return waits_of(page)


def play_on(page: Page, match: Match, random: Random, how: Any = finger) -> None:
    while not match.state.is_over:
        move = random.choice(match.state.legal_moves())
        make_move(page, match.state, move, how)
        match.play(move)
    do_sums(page, how)


def game_taps(browser: Browser, url: str, slug: str, count: int) -> list[float]:
    """Whole games, with every tap that they take: picks, moves, hand-overs and rematches."""
    with visitor(browser) as page:
        open_match(page, url, played(slug, 0))
        time.sleep(3.5)
        random, waits = Random(1), []
        while len(waits) < count:
            play_on(page, stored_match(page, slug), random)
            tap(page, "rematch", how=finger)
            waits += waits_of(page)
        return waits


def busiest_table() -> Match:
    """Of 60 six-player games, the position with the largest tree and hand on screen together."""

    def pieces(match: Match, at: int) -> int:
        view = match.states[at].view(match.states[at].turn)
        return len(view.hand) + max((len(tree.tiles) for tree in view.trees), default=0)

    games = [played("hacer", 1000, players=6, seed=seed) for seed in range(60)]
    places = ((game, at) for game in games for at in range(len(game.moves) - 8))
    match, at = max(places, key=lambda place: pieces(*place))
    match.rewind(at)
    return match


def busiest_taps(browser: Browser, url: str, count: int) -> list[float]:
    match = busiest_table()
    with visitor(browser) as page:
        open_match(page, url, match)
        time.sleep(3.5)
        tap(page, "reveal")
        largest = max(match.state.view(None).trees, key=lambda tree: len(tree.tiles)).colour
        random = Random(1)
        for _ in range(count // 4):
            hand = random.choice(page.locator(".hand .tile").all())
            for piece in (
                hand,
                control(page, "touch", f"tab:{largest}"),
                page.locator(".tree [data-action]").first,
                hand,
            ):
                finger(piece)
                settle(page)
        return waits_of(page)


def first_explanation(browser: Browser, url: str, pace: float) -> float:
    """The longest wait in a first move and its first step, from when the board shows."""
    with visitor(browser) as page:
        open_match(page, url, played("tachos", 0))
        for action, target in (
            *(("touch", s) for s in ("sheet:3", "sheet:4", "centre:8")),
            ("next_step", None),
        ):
            time.sleep(pace)
            tap(page, action, target)
        longest = max(waits_of(page))
    time.sleep(3.5)
    return longest


def memory(browser: Browser, server: Server, slug: str) -> tuple[float, float]:
    """A kernel's resident megabytes after one game and after ten, each with a hint."""
    with visitor(browser) as page:
        open_match(
            page, server.url, played(slug, 0, **({"short": True} if slug == "hacer" else {}))
        )
        kernel = server.kernels_by_id()[page.evaluate("document.body.dataset.kernelId")]
        random, sizes = Random(1), []
        for _ in range(10):
            take_the_turn(page)
            tap(page, "hint")
            play_on(page, stored_match(page, slug), random, "click")
            sizes.append(kernel.memory_info().rss / 1e6)
            tap(page, "rematch")
        return sizes[0], sizes[-1]


def report(measure: str, figure: str, goal: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {measure} | {figure} | {goal} | {verdict} |", flush=True)


def report_loads(browser: Browser, button: str, cold: str, warm: str, rounds: int) -> None:
    board = ".piece[data-action]"
    pages = {
        "button": (button, ".jupyter-button"),
        "cold": (cold + BOARD, board),
        "warm": (warm + BOARD, board),
    }
    got = loads(browser, pages, rounds)
    base = got["button"][0]
    report("request to the button", f"{base:.0f} ms")
    for name, most in (("cold", 1.3), ("warm", 1)):
        took = got[name][0]
        report(
            f"request to the board, {name} kernel",
            f"{took:.0f} ms, {took / base:.2f} ×",
            f"under {most} ×",
            took < most * base,
        )
    for name in ("button", "warm"):
        _, first, again, second = got[name]
        figure = f"{first / 1000:.0f} kB, then {second / 1000:.0f} kB in {again:.0f} ms"
        report(f"first and second visit, {'board' if name == 'warm' else name}", figure)


def report_taps(browser: Browser, button: str, warm: str, count: int) -> None:
    waits = button_taps(browser, button, count)
    base = p95(waits)
    report("tap to paint p95, button", f"{base:.0f} ms (median {median(waits):.0f})")
    for name in (*GAMES, "busiest table"):
        waits = (
            game_taps(browser, warm, name, count)
            if name in GAMES
            else busiest_taps(browser, warm, count)
        )
        figure = f"{p95(waits):.0f} ms (median {median(waits):.0f}, {len(waits)} taps)"
        report(
            f"tap to paint p95, {name}",
            figure,
            f"{base + FRAME_MS:.0f} ms",
            p95(waits) <= base + FRAME_MS,
        )


def main() -> None:
    parts = ("loads", "taps", "explanation", "memory")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--rounds", type=int, default=5, help="visits to each page")
    parser.add_argument("--taps", type=int, default=200, help="taps on each page, at least")
    args = parser.parse_args()
    with (
        button_server() as button,
        tachos_server("serve", "--warm", 0) as cold,
        tachos_server("serve") as warm,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        wait_until(warm.kernels, "the warm kernels")
        print(f"Chromium {browser.version}, {os.cpu_count()} cores\n")
        print("| measure | figure | goal | |\n|---|---|---|---|")
        if "loads" in args.only:
            report_loads(browser, button.url, cold.url, warm.url, args.rounds)
        if "taps" in args.only:
            report_taps(browser, button.url, warm.url, args.taps)
        for name, server in (("warm", warm), ("cold", cold)) if "explanation" in args.only else ():
            for pace in (0.3, 0):
                longest = max(first_explanation(browser, server.url, pace) for _ in range(3))
                measure = f"first explanation, {name} kernel, {pace} s between taps"
                report(measure, f"{longest:.0f} ms", "300 ms", longest <= 300)
        for slug in GAMES if "memory" in args.only else ():
            one, ten = memory(browser, warm, slug)
            report(
                f"kernel after 1 and 10 games, {slug}",
                f"{one:.1f} and {ten:.1f} MB",
                "within 10%",
                ten <= 1.1 * one,
            )


if __name__ == "__main__":
    main()
