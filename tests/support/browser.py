"""Finds a browser, watches its pages, and opens notebooks in it.

`python -m tests.support.browser` starts the browser once, or says how to get one.
"""

import os
import re
import shutil
import sys
from contextlib import ExitStack, suppress
from functools import cache, partial
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect, sync_playwright

from run import CHROMIUM

LOCAL_HOSTS = ("127.0.0.1", "localhost")
LOAD_MS = 90_000

_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_APPS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
THRIFT = (
    # With no memory for tiles, pages are laid out and take taps as ever, but get no pixels.
    "--force-gpu-mem-available-mb=0",
    # A test's page is gone before optimised code has repaid its compiling.
    "--js-flags=--no-maglev --no-turbofan --single-threaded-gc",
)
_ADVICE = (
    "Install Chrome, Chromium or Edge, or run `python -m playwright install --with-deps chromium` "
    "with the Python of the tests, or set TACHOS_BROWSER to a browser's program."
)
_OPEN_ALONE = """async (path) => {
  await jupyterapp.restored;
  for (const open of [...jupyterapp.shell.widgets("main")]) open.dispose();
  await jupyterapp.commands.execute("docmanager:open", { path });
}"""


class NoBrowser(Exception):
    pass


def _installed_browsers():
    yield from filter(None, map(shutil.which, CHROMIUM))
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if variable in os.environ:
            yield from (Path(os.environ[variable], app) for app in _WINDOWS_APPS)


def launch(playwright, profile=None, flags=()):
    """The first browser that starts. It can reach no host but this one.

    With a `profile` folder it is a context whose storage and cache are on disk, as a user's are.
    """
    start = playwright.chromium.launch
    if profile:
        start = partial(playwright.chromium.launch_persistent_context, profile)
    if chosen := os.environ.get("TACHOS_BROWSER"):
        candidates = [shutil.which(chosen) or chosen]
    else:
        # None stands for Playwright's own download.
        candidates = [*(path for path in _installed_browsers() if Path(path).is_file()), None]
    # Blocking by name rather than by Playwright's routes keeps the cache and beacons working.
    rules = ", ".join(["MAP * ~NOTFOUND", *(f"EXCLUDE {host}" for host in LOCAL_HOSTS)])
    args = [f"--host-resolver-rules={rules}", "--no-proxy-server", *flags]
    failures = []
    for path in candidates:
        try:
            return start(executable_path=path, args=args)
        except Error as error:
            failures.append(error.message.splitlines()[0])
    raise NoBrowser("\n".join(["No browser could be started.", *failures, _ADVICE]))


_shared = ExitStack()


@cache
def _playwright():
    return _shared.enter_context(sync_playwright())


@cache
def shared_browser(painted=False):
    """One for many files, since each start costs a second. A screenshot needs `painted`."""
    return _shared.enter_context(launch(_playwright(), flags=() if painted else THRIFT))


def close_shared_browser():
    shared_browser.cache_clear()
    _playwright.cache_clear()
    _shared.close()


class Problems:
    """Console errors, uncaught exceptions and non-local requests of the pages it watches."""

    def __init__(self):
        self.errors = []
        self.outside = []
        # JupyterLab's own complaint, when a notebook closes while its kernel is slow to answer.
        self._allowed = ["Could not restore the debugger state: Canceled future"]

    def allow(self, *patterns):
        """Let errors that match these regular expressions pass. Non-local requests never do."""
        self._allowed.extend(patterns)

    def watch(self, context):
        context.on("console", self._console)
        context.on("weberror", lambda event: self.errors.append(f"uncaught: {event.error}"))
        context.on("request", self._request)
        context.on("page", lambda page: page.on("websocket", self._request))

    def unexpected(self):
        errors = [e for e in self.errors if not any(re.search(p, e) for p in self._allowed)]
        return [*(f"non-local request: {url}" for url in self.outside), *errors]

    def _console(self, message):
        if message.type == "error":
            self.errors.append(f"console: {message.text} ({message.location.get('url', '')[:200]})")

    def _request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https", "ws", "wss") and url.hostname not in LOCAL_HOSTS:
            self.outside.append(request.url)


def wait_until_drawn(page):
    """Wait for every widget of a Voilà page, as after a reload or a followed link."""
    page.wait_for_selector("html[data-ready]", state="attached", timeout=LOAD_MS)


def open_page(page, voila, notebook):
    """`open_page(page, voila, "es/home.ipynb")`"""
    page.goto(f"{voila}/voila/render/{notebook}", timeout=LOAD_MS)
    wait_until_drawn(page)


def run_in_lab(page, lab, notebook):
    """Open "es/home.ipynb" alone in JupyterLab, run all its cells, and return its panel.

    JupyterLab draws only the cells near the window: scroll to the others, or use a tall one.
    """
    if page.url.startswith(lab.url) and page.evaluate("Boolean(window.jupyterapp)"):
        page.evaluate(_OPEN_ALONE, notebook)
    else:
        token, workspace = urlsplit(lab.printed_url).query, os.urandom(4).hex()
        page.goto(f"{lab.url}/lab/workspaces/{workspace}/tree/{notebook}?{token}", timeout=LOAD_MS)
    panel = page.locator(".jp-NotebookPanel:visible")
    idle = panel.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")
    expect(idle).to_be_attached(timeout=LOAD_MS)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0, timeout=LOAD_MS)
    prompts = panel.locator(".jp-CodeCell .jp-InputPrompt")
    # JupyterLab can show "idle" while it still ignores a request to run.
    for _ in range(5):
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        with suppress(Error):
            prompts.filter(has_text=re.compile(r"[\d*]")).first.wait_for(timeout=5000)
            break
    expect(prompts.filter(has_text=re.compile(r"\d")).first).to_be_attached(timeout=LOAD_MS)
    expect(prompts.filter(has_text="*")).to_have_count(0, timeout=LOAD_MS)
    expect(idle).to_be_attached(timeout=LOAD_MS)
    return panel


if __name__ == "__main__":
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except NoBrowser as error:
            sys.exit(str(error))
