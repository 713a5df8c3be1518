"""Firefox and WebKit. Playwright drives only its own builds of them, so WebDriver drives these."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

import psutil
import pytest

from run import FIREFOX
from tests.support.servers import free_ports, wait_until

WINDOW = {"width": 1024, "height": 860}
_TIMEOUTS = {"implicit": 90_000, "script": 90_000}
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def _program(advice, *names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(advice, pytrace=False)


class Firefox:
    def __init__(self, marionette):
        self.marionette = marionette
        self.go = marionette.navigate

    def run(self, body, *arguments):
        return self.marionette.execute_script(body, arguments, sandbox=None)

    def click(self, selector):
        self.marionette.find_element("css selector", selector).click()

    def type(self, selector, text):
        self.marionette.find_element("css selector", selector).send_keys(text)


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    names = [os.environ["TACHOS_FIREFOX"]] if "TACHOS_FIREFOX" in os.environ else FIREFOX
    marionette = Marionette(
        bin=_program("Install Firefox, or set TACHOS_FIREFOX to its program.", *names),
        port=free_ports(1)[0],
        headless=True,
        gecko_log=str(folder / "log"),
        workspace=str(folder),
        prefs={
            # Every name leads to this machine, so Firefox's own services reach nothing.
            "network.dns.forceResolve": "127.0.0.1",
            "ui.prefersReducedMotion": 1,
            # Optimising Pyodide costs more than so short a visit gains.
            "javascript.options.wasm_optimizingjit": False,
            "fission.autostart": False,
        },
    )
    try:
        marionette.start_session({"timeouts": _TIMEOUTS})
        marionette.set_window_rect(**WINDOW)
        yield Firefox(marionette)
    finally:
        marionette.cleanup()


class WebKit:
    def __init__(self, port):
        self.port, self.path = port, "/session"
        wanted = {"capabilities": {"alwaysMatch": {"timeouts": _TIMEOUTS}}}
        self.path += "/" + self.ask("", wanted)["sessionId"]
        self.ask("/window/rect", WINDOW)

    def ask(self, command, body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request("POST", self.path + command, json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def _element(self, selector):
        found = self.ask("/element", {"using": "css selector", "value": selector})
        return f"/element/{found[_ELEMENT]}"

    def go(self, url):
        self.ask("/url", {"url": url})

    def run(self, body, *arguments):
        return self.ask("/execute/sync", {"script": body, "args": arguments})

    def click(self, selector):
        self.ask(f"{self._element(selector)}/click", {})

    def type(self, selector, text):
        self.ask(f"{self._element(selector)}/value", {"text": text})


@contextmanager
def _process(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.terminate()


@contextmanager
def webkit(folder):
    """WebKitGTK's small browser, on a screen of its own."""
    advice = "Install the Debian packages webkit2gtk-driver and xvfb."
    (port,) = free_ports(1)
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with ExitStack() as stack:
        log = stack.enter_context((folder / "log").open("wb"))
        xvfb = (_program(advice, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24")
        screen = stack.enter_context(_process(*xvfb, stdout=subprocess.PIPE, stderr=log))
        env = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")},
            "DISPLAY": f":{int(screen.stdout.readline())}",
            # There is no graphics card, and imitating one is slow.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            # As in Firefox, Pyodide is not optimised.
            "JSC_useOMGJIT": "false",
        }
        command = (_program(advice, "WebKitWebDriver"), f"--port={port}")
        driver = stack.enter_context(_process(*command, env=env, stdout=log, stderr=log))
        wait_until(psutil.Process(driver.pid).net_connections, "WebKit's driver")
        yield WebKit(port)
