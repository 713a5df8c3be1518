import pytest
from playwright.sync_api import expect

from tests.publishing import installs
from tests.publishing.hub import local_hub, sign_in
from tests.publishing.visits import follow, play_a_move, start_game
from tests.support.browser import LOAD_MS
from tests.support.servers import wait_until
from tests.support.taps import control

pytestmark = pytest.mark.publishing


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hub")
    wheel = installs.shared_build(tmp_path_factory).wheel
    with local_hub(folder, wheel, ["sample1", "sample2"]) as hub:
        yield hub


def enter(page, hub, pupil):
    sign_in(page, hub, pupil)
    page.wait_for_url(f"**/user/{pupil}/voila/render/es/home.ipynb*", timeout=LOAD_MS)
    follow(page, "tachos-play")


def test_two_pupils_in_one_browser_keep_their_own_progress(hub, page, problems):
    enter(page, hub, "sample1")
    start_game(page, "Primera")
    play_a_move(page, "tachos")
    page.goto(f"{hub.url}/hub/logout")
    wait_until(lambda: not hub.kernels(), "the pages to give their kernels back")

    enter(page, hub, "sample2")
    start_game(page, "Segunda")
    expect(control(page, "undo")).to_have_count(0)
    keys = page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('tachos:'))")
    assert {key.split(":")[1] for key in keys} == {"/user/sample1/", "/user/sample2/"}
    problems.allow(r"status of 40[34].*sample1")
    refused = page.goto(f"{hub.url}/user/sample1/voila/render/es/home.ipynb")
    assert refused.status in (403, 404)
    page.goto(f"{hub.url}/hub/logout")

    enter(page, hub, "sample1")
    expect(page.locator(".tachos")).to_contain_text("Primera")
    expect(page.locator(".tachos")).not_to_contain_text("Segunda")
    expect(control(page, "undo")).to_be_enabled()


def test_a_name_that_is_not_on_the_list_is_refused(hub, page, problems):
    problems.allow("status of 403")
    sign_in(page, hub, "sample3")
    expect(page.locator(".login_error")).to_be_visible()
