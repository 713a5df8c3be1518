"""The static site's time to a first board and its bytes, beside Pyodide alone.

python -m benchmarks.site [RUNS]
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
from tachos_edu.hosts.site.runtime import VERSION
from tests.publishing.static import file_server
from tests.support.browser import launch

BARE = f"""<link rel="icon" href="data:,"><script type="module">
import {{ loadPyodide }} from "./site/pyodide-{VERSION}/pyodide.js";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""
BOARD = "site/es/tachos-play.html"


def browser_cpu():
    return sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True))


def timed(page, url, *marks):
    """The seconds and the browser's CPU seconds from the request to each mark."""
    start, cpu = time.perf_counter(), browser_cpu()
    page.goto(url, wait_until="commit")
    for mark in marks:
        page.wait_for_selector(f"html[data-{mark}]", state="attached", timeout=180_000)
        yield mark, time.perf_counter() - start, browser_cpu() - cpu


def one_run(playwright, server):
    alone = [("Pyodide alone, first visit", "bare.html", ["ready"])]
    game = [(f"game, {which} visit", BOARD, ["ready", "warm"]) for which in ("first", "later")]
    for visits in (alone, game):
        with tempfile.TemporaryDirectory() as profile, launch(playwright, profile) as browser:
            page = browser.new_page()
            for name, path, marks in visits:
                for mark, seconds, cpu in list(timed(page, f"{server.url}/{path}", *marks)):
                    yield f"{name}: {mark}, s and CPU s", (seconds, cpu)
                yield f"{name}: MB, plain and gzipped", [n / 1e6 for n in server.take_count()]


def measure(runs):
    results = {}
    with tempfile.TemporaryDirectory() as name, file_server(name) as server:
        main(["site", str(Path(name, "site")), "--lang", "en"])
        Path(name, "bare.html").write_text(BARE)
        with sync_playwright() as playwright:
            for _ in range(runs):
                for measured, values in one_run(playwright, server):
                    results.setdefault(measured, []).append(values)
    print(f"Medians of {runs}; {os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}")
    print("ready: the board is drawn. warm: SymPy has loaded behind it.")
    for measured, values in results.items():
        print(f"{measured:55}", *(f"{median(column):6.1f}" for column in zip(*values, strict=True)))


if __name__ == "__main__":
    measure(int(sys.argv[1]) if sys.argv[1:] else 3)
