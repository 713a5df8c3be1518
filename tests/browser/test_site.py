"""The static site with the real Pyodide, under a sub-path, from a plain file server."""

import shutil
from random import Random
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tachos_edu import Tachos
from tachos_edu.match import saved
from tachos_edu.screens.rounds import Round
from tests.publishing.static import PATH, built_site, file_server
from tests.publishing.visits import follow
from tests.support.access import layout_faults, violations
from tests.support.browser import LOAD_MS, launch, wait_until_drawn
from tests.support.servers import wait_until
from tests.support.taps import control, make_move, stored_match, tap

pytestmark = pytest.mark.publishing

FOLLOW = """(href) => {
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
}"""
ASKED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
# Answers how the new build's service worker ends up.
LOOK_FOR_A_BUILD = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A copy, since a test uploads a new build over it."""
    return shutil.copytree(built_site(tmp_path_factory), tmp_path_factory.mktemp("site") / "www")


@pytest.fixture
def server(folder):
    with file_server(folder) as server:
        yield server


@pytest.fixture
def site(server):
    return f"{server.url}/{PATH}"


@pytest.fixture
def page(browser, problems, tmp_path):
    """Chromium reads a large stored value from disk in another way than from memory."""
    context = launch(SimpleNamespace(chromium=browser.browser_type), tmp_path)
    problems.watch(context)
    yield context.new_page()
    # Read first: closing cuts Pyodide's downloads short, and it complains.
    found = problems.unexpected()
    context.close()
    assert found == []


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


def go(page, address):
    """Take a link to any page, as the site's own links are taken."""
    page.evaluate(FOLLOW, address)
    page.wait_for_url(address)
    wait_until_drawn(page)


def open_a_shared_position(page, site):
    shared = (start := Tachos(zeros=1)).play(start.legal_moves()[0])
    go(page, f"{site}/es/tachos-play.html#{urlencode({'share': shared.notation()})}")
    kept = page.evaluate(f"localStorage['tachos:/{PATH}/:linked.game.tachos.guest']")
    assert saved.loads(kept).start == shared


def read_a_chapter(page):
    page.locator("a[href^='06-']").first.click()
    expect(page.locator(".page-output .katex").first).to_be_visible()
    assert page.workers == []


def see_every_page(page, site, folder):
    """With the Python that is already running. Exploring plays thousands of games."""
    (python,) = page.workers
    for file in sorted(folder.glob(f"{PATH}/es/*.html")):
        if file.stem not in ("index", "explore", "own-lesson"):
            go(page, f"{site}/es/{file.name}")
            expect(page.locator(".tachos[data-revision]").first).to_be_visible()
    assert page.workers == [python]
    asked = " ".join(python.evaluate(ASKED))
    assert ".bin" in asked
    # The parts of the libraries that the build set aside.
    assert "-rest-" not in asked
    # Its worksheet loads ReportLab, which does import some of those.
    go(page, f"{site}/es/own-lesson.html")
    expect(page.locator(".tachos[data-revision]").first).to_be_visible()


def take_a_new_build(page, site, folder):
    """Not while it is half uploaded, and in each tab only when its page is left."""
    name = page.evaluate("document.documentElement.dataset.build")
    other = page.context.new_page()
    other.goto(f"{site}/en/book/contents.html")
    for file in [folder / PATH / "offline.js", *folder.glob(f"{PATH}/**/*.html")]:
        file.write_bytes(file.read_bytes().replace(name.encode(), b"newer"))
    worker, added = folder / PATH / "offline.js", folder / PATH / "assets/added.zip"
    worker.write_text(worker.read_text().replace('"files": {', '"files": {"assets/added.zip": 5, '))
    added.write_text("who")
    assert page.evaluate(LOOK_FOR_A_BUILD) == "redundant"
    added.write_text("whole")
    assert page.evaluate(LOOK_FOR_A_BUILD) == "activated"

    other.reload()
    other.wait_for_selector("html[data-build=newer][data-offline]", state="attached")
    other.close()
    expect(page.locator("html")).to_have_attribute("data-build", name)
    assert len(page.evaluate("caches.keys()")) == 2
    go(page, f"{site}/es/book/contents.html")
    page.wait_for_selector("html[data-build=newer]", state="attached", timeout=LOAD_MS)
    wait_until(lambda: len(page.evaluate("caches.keys()")) == 1, "the old build to be dropped")


# One visit, since a browser's first page is the slow one.
def test_after_one_visit_it_is_an_app_that_needs_no_network(page, server, site, folder):
    page.goto(f"{site}/")
    expect(page.locator("#page-loading")).to_contain_text("Preparando")
    page.wait_for_selector("html[data-offline]", state="attached", timeout=LOAD_MS)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    server.is_up = False

    follow(page, "tachos-play")
    assert (violations(page), layout_faults(page)) == ([], [])
    play_the_perfect_opponent(page)

    page.get_by_role("link", name="Inicio").first.click()
    expect(page.locator("#page-keeping")).to_contain_text("puede borrar el progreso")
    follow(page, "practice")
    answer_an_exercise(page)
    page.go_back()
    expect(page.locator(".tachos[data-live] a[data-page=practice]").first).to_be_visible()
    see_every_page(page, site, folder)
    open_a_shared_position(page, site)

    go(page, f"{site}/en/print.html")
    with page.expect_download(timeout=LOAD_MS) as download:
        control(page, "download").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    server.is_up = True
    take_a_new_build(page, site, folder)
    server.is_up = False
    read_a_chapter(page)


@pytest.mark.parametrize("lacking", ["delete WebAssembly.Tag", "Worker = class {}"])
def test_an_old_browser_gets_a_sentence(new_page, site, lacking):
    page = new_page()
    page.add_init_script(lacking)
    page.goto(f"{site}/en/home.html")
    expect(page.get_by_role("alert")).to_contain_text("too old", use_inner_text=True)


def test_a_page_whose_python_does_not_arrive_offers_to_try_again(page, site, problems):
    problems.allow("status of 404", "assets/tachos")
    page.context.route("**/assets/tachos-*.zip", lambda route: route.fulfill(status=404))
    page.goto(f"{site}/en/home.html")
    expect(page.get_by_role("link", name="Try again")).to_be_visible(timeout=LOAD_MS)


def test_a_page_opened_from_its_folder_says_that_it_needs_a_server(page, folder):
    page.goto((folder / PATH / "en/home.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("web server", use_inner_text=True)
