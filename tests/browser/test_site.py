"""The static site with the real Pyodide, under a sub-path, from a plain file server."""

from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tachos_edu.cli import main
from tachos_edu.screens.rounds import Round
from tests.publishing.static import file_server
from tests.publishing.visits import follow
from tests.support.access import layout_faults, violations
from tests.support.browser import LOAD_MS, launch, wait_until_drawn
from tests.support.taps import control, make_move, stored_match, tap

pytestmark = pytest.mark.publishing

PATH = "school/tachos"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    assert main(["site", str(folder / PATH)]) == 0
    return folder


@pytest.fixture(scope="module")
def site(folder):
    with file_server(folder) as server:
        yield f"{server.url}/{PATH}"


@pytest.fixture
def page(browser, problems, tmp_path):
    """Chromium reads a large stored value from disk in another way than from memory."""
    context = launch(SimpleNamespace(chromium=browser.browser_type), tmp_path)
    problems.watch(context)
    yield context.new_page()
    context.close()
    assert problems.unexpected() == []


def wait_until_warm(page):
    page.wait_for_selector("html[data-warm]", state="attached", timeout=LOAD_MS)


def play_the_perfect_opponent(page):
    for action, target in (("open_options", None), ("set_level", "1,4"), ("set_starter", 1)):
        tap(page, action, target)
    tap(page, "start")
    random, reloaded = Random(1), False
    while True:
        page.locator("[data-action=hint], [data-action=rematch]").first.wait_for(timeout=LOAD_MS)
        if (state := stored_match(page, "tachos").state).is_over:
            break
        if not reloaded:
            before = page.locator(".tachos").inner_text()
            tap(page, "hint")
            assert page.locator(".tachos").inner_text() != before
            page.reload()
            wait_until_drawn(page)
            wait_until_warm(page)
            reloaded = True
        make_move(page, state, random.choice(state.legal_moves()))
    expect(page.locator(".points")).to_have_text([str(score) for score in state.scores])
    # Whoever starts Tachos can force a win, and the perfect opponent started.
    assert [stored_match(page, "tachos").seats[seat].level for seat in state.winners] == [4]
    tap(page, "explain_score")
    expect(page.locator(".stepper .why")).to_be_visible()


def answer_an_exercise(page):
    tap(page, "start", "making_ten")
    kept = page.evaluate(f"localStorage['tachos:/{PATH}/:round.guest']")
    page.locator(".keypad input").fill(str(Round.loads(kept).exercise.answer))
    page.keyboard.press("Enter")
    expect(control(page, "go_on")).to_be_visible()


# One visit, since a browser's first page is the slow one.
def test_a_game_practice_a_lesson_and_a_printable(page, site):
    page.goto(f"{site}/")
    expect(page.locator("#page-loading")).to_contain_text("Preparando")
    wait_until_warm(page)
    follow(page, "tachos-play")
    wait_until_warm(page)
    assert (violations(page), layout_faults(page)) == ([], [])
    play_the_perfect_opponent(page)

    page.get_by_role("link", name="Inicio").click()
    follow(page, "practice")
    answer_an_exercise(page)

    page.goto(f"{site}/es/lesson-1.html")
    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"{site}/en/lesson-1.html")
    wait_until_drawn(page)
    first = page.locator(".tachos:has(button[data-action])").first
    revision = first.get_attribute("data-revision")
    first.locator("button[data-action]").last.click()
    expect(first).not_to_have_attribute("data-revision", revision)

    page.goto(f"{site}/en/print.html")
    wait_until_drawn(page)
    with page.expect_download(timeout=LOAD_MS) as download:
        control(page, "download").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_page_whose_python_does_not_arrive_offers_to_try_again(page, site, problems):
    problems.allow("status of 404", "Error: assets/tachos")
    page.context.route("**/assets/tachos-*.zip", lambda route: route.fulfill(status=404))
    page.goto(f"{site}/en/home.html")
    expect(page.get_by_role("link", name="Try again")).to_be_visible(timeout=LOAD_MS)


def test_a_page_opened_from_its_folder_says_that_it_needs_a_server(page, folder):
    page.goto((folder / PATH / "en/home.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("web server")
