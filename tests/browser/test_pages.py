"""The pages that no other test opens, and a third language on a phone."""

import pytest
from playwright.sync_api import expect

from tachos_edu.core.kit import GAMES
from tests.browser.journeys import try_each_rule
from tests.support import pseudo
from tests.support.access import faults_at_every_size, layout_faults
from tests.support.browser import open_page
from tests.support.pages import page_server
from tests.support.servers import tachos_server
from tests.support.taps import PHONE, control, open_match, played, tap, wait_for_scene


# That of Tachos Rivales is tried on a real Voilà.
@pytest.mark.parametrize("slug", [slug for slug in GAMES if slug != "rivales"])
def test_each_rule_of_a_walk_through_is_tried_on_its_board(page, pages, slug):
    open_page(page, pages, f"es/{slug}-rules.ipynb")
    try_each_rule(page, slug)


def test_a_puzzle_is_solved_by_following_its_hints(page, pages):
    open_page(page, pages, "en/puzzles.ipynb")
    wait_for_scene(page)
    assert faults_at_every_size(page, must_fit=True) == []
    tap(page, "choose", "rivales,only_move", "keyboard")
    for _ in range(4):
        tap(page, "hint", how="keyboard")
    for zone in ("mine", "theirs"):
        page.locator(f".lit[data-target^={zone}]").click()
    expect(page.locator(".notice")).to_have_text("You did it!")
    assert faults_at_every_size(page, must_fit=True) == []


def test_a_third_language_is_served_from_data_and_nothing_is_clipped(
    new_page, tmp_path, monkeypatch
):
    monkeypatch.setenv("TACHOS_LANGUAGES", str(pseudo.write_catalogues(tmp_path / "languages")))
    folder = pseudo.write_notebooks(tmp_path / "notebooks")
    page = new_page(viewport=PHONE)

    def check():
        wait_for_scene(page)
        assert "ää" in page.locator(".tachos").first.inner_text()
        assert layout_faults(page) == []

    options = ("--folder", folder, "--lang", pseudo.LANG, "--warm", 0)
    with tachos_server("serve", *options) as server:
        page.goto(server.url)
        check()
        page.goto("about:blank")
    with page_server(folder) as pages:
        for name in ("practice", "lesson-4"):
            open_page(page, pages, f"{pseudo.LANG}/{name}.ipynb")
            check()
        for match in (played("cero", 6), played("hacer", 30, players=4, seconds=60)):
            open_match(page, pages, match, pseudo.LANG)
            for action in ("reveal", "hint", "open_menu", "new_game"):
                if action != "reveal" or control(page, action).count():
                    check()
                    tap(page, action)
            check()
        page.context.close()
