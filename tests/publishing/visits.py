"""What a child does on any host of the pages."""

from playwright.sync_api import expect

from tests.support.browser import LOAD_MS, wait_until_drawn
from tests.support.taps import control, make_move, name_seat, stored_match, tap, wait_for_scene


def follow(page, name):
    """Take a link of the page to another, such as "cero-play"."""
    page.locator(f"a[data-page={name}]").first.click(timeout=LOAD_MS)
    page.wait_for_url(f"**/{name}.*", timeout=LOAD_MS)
    wait_until_drawn(page)
    wait_for_scene(page)


def start_game(scope, name="Ejemplo"):
    """From a first visit to a game's page, to a table for two people."""
    wait_for_scene(scope)
    tap(scope, "open_options")
    tap(scope, "set_level", "1,None")
    name_seat(scope, 0, name)
    tap(scope, "start")
    expect(scope.locator(".prompt")).to_contain_text(name)


def play_a_move(page, slug):
    state = (match := stored_match(page, slug)).state
    move = state.legal_moves()[0]
    make_move(page, state, move)
    assert len(stored_match(page, slug).moves) == len(match.moves) + 1


def smoke_test(page, url):
    """From the home page to a move, which outlives a reload."""
    page.goto(url, timeout=LOAD_MS)
    follow(page, "tachos-play")
    start_game(page)
    play_a_move(page, "tachos")
    tap(page, "hint")
    page.reload(timeout=LOAD_MS)
    wait_until_drawn(page)
    expect(control(page, "undo")).to_be_enabled()
