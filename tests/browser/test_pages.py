"""The pages that no other test opens, and a third language on a phone."""

import pytest
from playwright.sync_api import expect

from tachos_edu.course.rules import rules_of
from tachos_edu.games import GAMES
from tests.support import pseudo
from tests.support.access import faults_at_every_size, layout_faults
from tests.support.browser import open_page
from tests.support.servers import tachos_server
from tests.support.taps import PHONE, control, make_move, open_match, played, tap, wait_for_scene


def test_the_home_page(page, voila):
    page.goto(voila)
    wait_for_scene(page)
    assert (page.title(), page.locator("html").get_attribute("lang")) == ("Tachos Edu", "es")
    assert "Jupyter" not in page.locator("body").inner_text()
    assert faults_at_every_size(page, must_fit=True) == []


@pytest.mark.parametrize("slug", GAMES)
def test_each_rule_of_a_walk_through_is_tried_on_its_board(page, voila, slug):
    open_page(page, voila, f"es/{slug}-rules.ipynb")
    boards = page.locator(".tachos:has(.table)")
    expect(boards).to_have_count(len(rules_of(slug)))
    for number, challenge in enumerate(rules_of(slug).values()):
        board, state = boards.nth(number).locator(".."), challenge.state
        for move in challenge.solution:
            make_move(board, state, move, "keyboard")
            state = state if challenge.refusal else state.play(move)
        expect(board).to_contain_text("¡Lo lograste!")
    tap(page.locator(".page-widget:not(:has(.table))"), "next_step")
    assert faults_at_every_size(page) == []


def test_a_puzzle_is_solved_by_following_its_hints(page, voila):
    open_page(page, voila, "en/puzzles.ipynb")
    wait_for_scene(page)
    assert faults_at_every_size(page, must_fit=True) == []
    tap(page, "choose", "rivales,only_move", "keyboard")
    for _ in range(4):
        tap(page, "hint", how="keyboard")
    for zone in ("mine", "theirs"):
        page.locator(f".lit[data-target^={zone}]").click()
    expect(page.locator(".notice")).to_have_text("You did it!")
    assert faults_at_every_size(page, must_fit=True) == []


def test_a_third_language_is_served_from_data_and_nothing_is_clipped(new_page, tmp_path):
    env = {"TACHOS_LANGUAGES": str(pseudo.write_catalogues(tmp_path / "languages"))}
    folder = pseudo.write_notebooks(tmp_path / "notebooks")
    with tachos_server("serve", "--folder", folder, "--lang", pseudo.LANG, env=env) as server:
        page = new_page(viewport=PHONE)

        def check():
            wait_for_scene(page)
            assert "ää" in page.locator(".tachos").first.inner_text()
            assert layout_faults(page) == []

        page.goto(server.url)
        check()
        for name in ("practice", "lesson-4"):
            open_page(page, server.url, f"{pseudo.LANG}/{name}.ipynb")
            check()
        for match in (played("cero", 6), played("hacer", 30, players=4, seconds=60)):
            open_match(page, server.url, match, pseudo.LANG)
            for action in ("reveal", "hint", "open_menu", "new_game"):
                if action != "reveal" or control(page, action).count():
                    check()
                    tap(page, action)
            check()
        page.context.close()
