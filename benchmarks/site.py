"""The static site's times and bytes against its four goals, beside Pyodide alone.

python -m benchmarks.site [RUNS [FOLDER]]

The site is built in FOLDER/site, unless it is there from an earlier run.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tachos_edu.cli import main
from tachos_edu.hosts.site import runtime
from tests.publishing.static import file_server
from tests.support.browser import launch

BARE = """<link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./bare/pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""
BOARD = "site/es/tachos-play.html"
LATER = ("home", "cero-play", "lesson-1", "practice", "tachos-rules")
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
FOLLOW = """(href) => new Promise((resolve) => {
  const [start, top] = [performance.now(), document.documentElement];
  const done = () => requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
  new MutationObserver(() => "ready" in top.dataset && done()).observe(top, { attributes: true });
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
})"""
# From the board to the first explanation, a tap on nothing is sent as soon as the last is answered.
LISTEN = """{
  const post = Worker.prototype.postMessage;
  window.waits = [];
  Worker.prototype.postMessage = function (message) {
    post.call(this, message);
    if (!message.warm) return;
    let sent;
    const tap = () => {
      sent = performance.now();
      post.call(this, { page: 1, view: 0, message: { type: "tap" } });
    };
    this.addEventListener("message", ({ data }) => {
      if (!data.includes('"dropped"')) return;
      waits.push((performance.now() - sent) / 1000);
      if (!("warm" in document.documentElement.dataset)) tap();
    });
    tap();
  };
}"""
ALONE, EXPLAINED = "Pyodide alone, s", "first visit: first explanation, s"
PICTURE, TURN = "first visit: picture, s", "a later page, the slowest of five, s"
BYTES, RATIO = "first visit: gzipped MB before the explanation", "explanation / Pyodide alone"
GOALS = {PICTURE: 0.5, TURN: 0.2, RATIO: 1.5, BYTES: 9}


def timed(page, url, *marks):
    """The seconds from the request to each mark."""
    start, seconds = time.perf_counter(), []
    page.goto(url, wait_until="commit")
    for mark in marks:
        page.wait_for_selector(f"html[data-{mark}]", state="attached", timeout=180_000)
        seconds.append(time.perf_counter() - start)
    return seconds


def one_run(playwright, server):
    with tempfile.TemporaryDirectory() as profile, launch(playwright, profile) as browser:
        yield ALONE, (alone := timed(browser.new_page(), f"{server.url}/bare.html", "ready")[0])
    yield "Pyodide alone, gzipped MB", server.take_count()[1] / 1e6
    with tempfile.TemporaryDirectory() as profile, launch(playwright, profile) as browser:
        page = browser.new_page()
        page.add_init_script(LISTEN)
        board, warm, offline = timed(page, f"{server.url}/{BOARD}", "ready", "warm", "offline")
        yield PICTURE, page.evaluate(PAINTED)
        yield "first visit: board, s", board
        yield EXPLAINED, warm
        yield RATIO, warm / alone
        yield "a tap while SymPy loads: median wait, s", median(waits := page.evaluate("waits"))
        yield "a tap while SymPy loads: longest wait, s", max(waits)
        # The page asks for the service worker once it can explain.
        yield BYTES, server.take_count(before="offline.js")[1] / 1e6
        yield "first visit: ready to go offline, s", offline
        turns = {name: page.evaluate(FOLLOW, f"{name}.html") for name in LATER}
        yield from ((f"a later page: {name}, s", seconds) for name, seconds in turns.items())
        yield TURN, max(turns.values())
        board, warm = timed(page, f"{server.url}/{BOARD}", "ready", "warm")
        yield "later visit: board, s", board
        yield "later visit: first explanation, s", warm
    server.take_count()


def measure(runs, name):
    results = {}
    with file_server(name) as server:
        if not Path(name, "site").exists():
            main(["site", str(Path(name, "site")), "--lang", "en"])
        Path(name, "bare.html").write_text(BARE)
        Path(name, "bare").mkdir(exist_ok=True)
        for file, data in runtime.files(None, print).items():
            Path(name, "bare", file).write_bytes(data)
        with sync_playwright() as playwright:
            for _ in range(runs):
                for measured, value in one_run(playwright, server):
                    results.setdefault(measured, []).append(value)
    print(f"Medians of {runs}; {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    for measured, values in results.items():
        value, goal = median(values), GOALS.get(measured)
        verdict = f"goal {goal}: {'met' if value <= goal else 'MISSED'}" if goal else ""
        print(f"{measured:50} {value:6.2f}  {verdict}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(int(sys.argv[1]) if sys.argv[1:] else 3, sys.argv[2] if sys.argv[2:] else scratch)
