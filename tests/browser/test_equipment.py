"""Voilà's pages on a slow laptop."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import LOAD_MS, open_page, wait_until_drawn
from tests.support.servers import tachos_server
from tests.support.taps import tap

GAME = "es/games/tachos-play.ipynb"
# The browser stops for longer than anywidget waits, just as it imports a widget's script.
STALL = """
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  for (const end = Date.now() + 2200; Date.now() < end; ) window.stalled = true;
  return create(blob);
};
"""
# The kernel's messages are held from the widgets' state on, until so long after it is first missed.
LATE = """
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
const isMissed = () => document.querySelector(".page-widget > .jp-OutputArea-output");
const missed = new Promise(function look(resolve) {
  isMissed() ? resolve() : setTimeout(look, 5, resolve);
});
const released = missed.then(() => new Promise((resolve) => setTimeout(resolve, %d)));
Object.defineProperty(WebSocket.prototype, "onmessage", {
  set(listener) {
    set.call(this, (event) => {
      const text = event.data.length ? event.data : new TextDecoder().decode(event.data);
      if (text.includes("update_states")) window.held = true;
      window.held ? released.then(() => listener(event)) : listener(event);
    });
  },
});
"""


def start_a_game(page):
    tap(page, "seen")
    expect(page.locator(".centre")).to_be_visible()
    expect(
        page.locator("#page-loading, #page-slow, #page-trouble").locator("visible=true")
    ).to_have_count(0)


@contextmanager
def busy_cores():
    with ExitStack() as stack:
        for _ in range(2):
            process = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            stack.callback(process.kill)
        yield


def test_on_a_slow_laptop_a_page_shows_that_it_is_coming_and_arrives(page):
    page.add_init_script(STALL)
    with tachos_server("serve", "--warm", 0) as server:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        with busy_cores():
            page.goto(f"{server.url}/voila/render/{GAME}", wait_until="commit", timeout=LOAD_MS)
            expect(page.get_by_role("img", name="Cargando")).to_be_visible(timeout=LOAD_MS)
            wait_until_drawn(page)
        assert page.evaluate("window.stalled")
        assert page.locator(".tachos[data-revision]").count() == 1
        start_a_game(page)
        page.close()


# ipywidgets looks for a model for 2 s, and waits 4 s for the whole state.
@pytest.mark.parametrize("milliseconds", [1975, 4500])
def test_a_page_recovers_when_a_widgets_state_comes_late(page, voila, milliseconds):
    page.add_init_script(LATE % milliseconds)
    open_page(page, voila, GAME)
    assert page.evaluate("window.held")
    start_a_game(page)


def test_a_page_whose_kernel_ended_before_it_loaded_gets_another(page, voila, problems):
    problems.allow("status of 404", "The model for kernel id")
    page.route("**/api/kernels/*", lambda route: route.fulfill(status=404), times=1)
    with page.expect_response(lambda response: response.status == 404, timeout=LOAD_MS):
        page.goto(f"{voila}/voila/render/{GAME}", wait_until="commit")
    expect(page.locator(".tachos[data-revision]")).to_be_visible(timeout=LOAD_MS)
    start_a_game(page)
