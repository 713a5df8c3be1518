"""What an old tablet gets, in a Chromium that is made to lack the same things."""

import pytest
from playwright.sync_api import expect

from tests.support.access import layout_faults
from tests.support.browser import open_page
from tests.support.classes import class_server
from tests.support.taps import PHONE, TABLET, open_match, played, tap

NO_CONTAINERS = """
CSS.supports = (feature) => feature === "inset: 0";
const all = document.querySelectorAll.bind(document);
document.querySelectorAll = (selector) => all(selector.replace(":has(", ":unknown("));
"""
BOXES = """async () => {
  await document.fonts.ready;
  for (let frames = 3; frames--; ) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".scene *:not(svg *)")]
    .flatMap((e) => Object.values(e.getBoundingClientRect().toJSON()));
}"""
# Safari 14.0 knows a flex box's gap, and draws none.
NO_GAPS = """() => {
  const real = getComputedStyle, gaps = new Map();
  for (const box of document.querySelectorAll("body *")) {
    const { display, rowGap, columnGap } = real(box);
    if (display.endsWith("flex")) gaps.set(box, { rowGap, columnGap }), (box.style.gap = 0);
  }
  window.getComputedStyle = (e) =>
    new Proxy({}, { get: (_, name) => gaps.get(e)?.[name] ?? real(e)[name] });
  CSS.supports = () => false;
  document.tachosRefit();
}"""
BETWEEN = """([first, second]) => {
  const [a, b] = [first, second].map((one) => document.querySelector(one).getBoundingClientRect());
  return Math.max(b.left - a.right, b.top - a.bottom);
}"""
NO_FUNCTIONS = """
delete AbortSignal.any, delete AbortSignal.timeout, delete AbortSignal.prototype.throwIfAborted;
delete window.structuredClone, delete Crypto.prototype.randomUUID, delete Promise.withResolvers;
delete Object.hasOwn, delete Array.prototype.at, delete Array.prototype.findLast;
delete window.requestIdleCallback, delete window.WeakRef;
"""
TOO_OLD = "delete Element.prototype.replaceChildren"


@pytest.mark.parametrize(("slug", "moves", "players"), [("hacer", 400, 4), ("tachos", 5, 3)])
def test_without_container_queries_a_board_is_laid_out_the_same(
    new_page, pages, slug, moves, players
):
    new, old = new_page(), new_page()
    old.add_init_script(NO_CONTAINERS)
    for page in (new, old):
        open_match(page, pages, played(slug, moves, players))
    styles = " ".join(old.locator("style").all_text_contents())
    assert [word for word in ("@container", ":has(", "0cq") if word in styles] == []
    for size in (TABLET, PHONE):
        for page in (new, old):
            page.set_viewport_size(size)
        assert old.evaluate(BOXES) == pytest.approx(new.evaluate(BOXES), abs=1)


def test_without_gaps_margins_keep_things_apart(page, pages):
    page.add_init_script(NO_CONTAINERS)
    open_match(page, pages, played("hacer", 4))
    tap(page, "reveal")
    pairs = [[".hand > *", ".hand > * + *"], [".grove", ".hand"]]
    gaps = [page.evaluate(BETWEEN, pair) for pair in pairs]
    page.evaluate(NO_GAPS)
    assert min(gaps) > 3
    assert [page.evaluate(BETWEEN, pair) for pair in pairs] == pytest.approx(gaps, abs=0.1)
    assert layout_faults(page) == []


def test_without_mathml_a_sum_is_still_spaced_and_whole(page, pages):
    page.add_init_script("delete window.MathMLElement")
    open_match(page, pages, played("tachos", 2))
    assert page.evaluate("document.querySelector('.working math') instanceof HTMLElement")
    assert page.evaluate(BETWEEN, [".working mi", ".working mi + mo"]) > 3
    assert layout_faults(page) == []


def test_voila_plays_without_the_newer_functions(page, voila):
    page.add_init_script(NO_FUNCTIONS)
    open_page(page, voila, "es/games/tachos-play.ipynb")
    tap(page, "seen")
    expect(page.locator(".centre")).to_be_visible()


def test_voila_tells_an_older_browser(page, voila, problems):
    problems.allow("")
    page.add_init_script(TOO_OLD)
    page.route("**/voila.js", lambda route: route.fulfill(body="a syntax error"))
    page.goto(f"{voila}/voila/render/en/games/tachos-play.ipynb", timeout=90_000)
    assert page.locator("main").inner_text().strip().startswith("This browser is too old")
    expect(page.locator("#page-loading")).to_be_hidden()


def test_the_class_tells_an_older_browser_in_its_language(page, tmp_path):
    page.add_init_script(TOO_OLD)
    with class_server(tmp_path) as room:
        for address, words in (
            (room.login, "demasiado antiguo"),
            (f"{room.url}/?lang=en", "too old"),
        ):
            page.goto(address)
            expect(page.locator("main p")).to_contain_text(words)
            assert page.locator(".tachos, script[type=module]").count() == 0
