"""Taps on the screens in a real browser."""

import json
from random import Random

from playwright.sync_api import expect

from tachos_edu.core.kit import kit_of
from tachos_edu.match import Match, Seat, saved
from tests.support.browser import LOAD_MS, open_page
from tests.support.sums import taps_to_answer

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1024, "height": 768}
PROJECTOR = {"width": 1920, "height": 1080}


def control(scope, action, target=None):
    which = "" if target is None else f"[data-target={json.dumps(str(target), ensure_ascii=False)}]"
    return scope.locator(f"[data-action={action}]{which}").first


def settle(scope):
    """Wait until every tap has been answered."""
    expect(scope.locator(".tachos[data-busy]")).to_have_count(0)


def tap(scope, action, target=None, how="click"):
    """`how` is "click", "tap" (a touch event), "keyboard", or a function of the element."""
    found = control(scope, action, target)
    if how == "keyboard":
        press(found.page, found)
    elif callable(how):
        how(found)
    else:
        # A key in between, or two quick taps in one place would be taken for a double tap.
        found.page.keyboard.press("Shift")
        getattr(found, how)()
    settle(scope)


def wait_for_scene(scope):
    scope.locator(".tachos[data-revision]").first.wait_for(timeout=LOAD_MS)


def leave_match(page, match):
    """Make the browser one that was left in the middle of this match."""
    key, text = json.dumps(f"tachos:/:game.{match.slug}"), json.dumps(saved.dumps(match))
    page.add_init_script(f"if (location.port) localStorage[{key}] ??= {text}")


def open_match(page, voila, match, lang="es"):
    leave_match(page, match)
    open_page(page, voila, f"{lang}/{match.slug}-play.ipynb")
    wait_for_scene(page)


def stored_match(page, slug):
    """The match that the page would come back to."""
    find = "(part) => Object.entries(localStorage).find(([key]) => key.includes(part))[1]"
    return saved.loads(page.evaluate(find, f":game.{slug}"))


def name_seat(scope, number, name):
    """On a game's options, add a child and seat them."""
    tap(scope, "new_child", number)
    field = control(scope, "add_learner").locator("input")
    field.fill(name)
    field.press("Enter")
    settle(scope)


def take_the_turn(scope, how="click"):
    for action in ("pass_on", "reveal"):
        if control(scope, action).count():
            tap(scope, action, how=how)


def do_sums(scope, how="click"):
    """Read each sum that the board asks, and answer it rightly."""
    while (asked := scope.locator(".asking .formula")).count():
        symbols = asked.locator("mn, mo, mi").all_text_contents()
        for action, target in taps_to_answer(" ".join(symbols)):
            tap(scope, action, target, how)


def make_move(scope, state, move, how="click"):
    """Tap a move on the board that shows `state`, passing a hand-over screen if there is one."""
    take_the_turn(scope, how)
    picker = kit_of(state).picker(state.view(state.turn))
    if (tab := scope.locator(".tab[aria-current=true]")).count():
        picker.colour = tab.first.get_attribute("data-target").removeprefix("tab:")
    for spot in picker.route(state.read_move(move)):
        tap(scope, "touch", spot, how)
        do_sums(scope, how)


_TO_TAB = """(element) => {
  const all = [...document.querySelectorAll("a[href], button, input, summary, [tabindex]")];
  const here = document.activeElement;
  const stops = all.filter((e) => e === here || (e.tabIndex >= 0 && e.checkVisibility()));
  return stops.indexOf(element) - stops.indexOf(here);
}"""
_FOCUS_SHOWS = """() => {
  const style = getComputedStyle(document.activeElement);
  return Boolean(document.activeElement.closest(".tachos")) && style.outlineStyle !== "none";
}"""


def press(page, element):
    """Reach an element with Tab alone and press Enter. The focus must still show afterwards."""
    steps = element.evaluate(_TO_TAB)
    for _ in range(abs(steps)):
        page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")
    expect(element).to_be_focused()
    expect(element).not_to_have_attribute("data-early", "")
    page.keyboard.press("Enter")
    settle(page)
    assert page.evaluate(_FOCUS_SHOWS)


def played(slug, moves, players=2, seed=3, seconds=0, **options):
    """A match between people, after some random moves or at its end."""
    match = Match(slug, [Seat(n) for n in range(players)], options, seed=seed, seconds=seconds)
    random = Random(seed)
    while len(match.moves) < moves and not match.state.is_over:
        match.play(random.choice(match.state.legal_moves()))
    return match
