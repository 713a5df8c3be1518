"""Each game played to its end in a real browser, by touch and by keyboard.

These leap over the middle of a game. The test of wild tapping plays each one whole.
"""

import pytest
from playwright.sync_api import expect

from tachos_edu.core.kit import GAMES
from tests.browser.journeys import finish, play_by_touch
from tests.support.access import faults_at_every_size
from tests.support.browser import open_page
from tests.support.taps import (
    PROJECTOR,
    control,
    make_move,
    open_match,
    played,
    settle,
    stored_match,
    tap,
)


# Tachos is played on a real Voilà.
@pytest.mark.parametrize("slug", [slug for slug in GAMES if slug != "tachos"])
def test_a_game_from_the_home_page_to_its_end_by_touch(new_page, pages, slug):
    page = new_page(has_touch=True, reduced_motion="no-preference")
    page.goto(pages)
    play_by_touch(page, slug, leap=True)


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_by_keyboard_alone_is_announced(page, pages, slug):
    match = played(slug, 0, **({"short": True} if GAMES[slug].hides_hands else {}))
    open_match(page, pages, match, "en")
    status = page.locator(".tachos [role=status]")
    finish(page, match, "keyboard", lambda: expect(status).to_contain_text("Player"), leap=True)
    expect(status).to_contain_text("win")
    tap(page, "rematch", how="keyboard")
    assert stored_match(page, slug).seats[0].number == 1


def test_the_arrow_keys_move_between_pieces(page, pages):
    open_match(page, pages, played("rivales", 0))
    control(page, "touch", "mine:1").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(control(page, "touch", "theirs:3")).to_be_focused()


@pytest.mark.parametrize(
    "match",
    [
        played("tachos", 9, players=4, zeros=2),
        played("cero", 5, players=4, digits="crossed"),
        played("hacer", 60, players=6, seconds=60),
    ],
    ids=lambda match: match.slug,
)
def test_a_full_table_fits_with_its_hints(page, pages, match):
    open_match(page, pages, match)
    if control(page, "reveal").count():
        tap(page, "reveal")
    for _ in range(4):
        tap(page, "hint")
    control(page, "touch").and_(page.locator(".piece")).click()
    assert faults_at_every_size(page, must_fit=True) == []


def test_numbers_stay_where_they_were_written_and_the_centre_is_one_row(new_page, pages):
    page, match = new_page(viewport=PROJECTOR), played("tachos", 0)
    open_match(page, pages, match)

    def places(pieces):
        return page.locator(pieces).evaluate_all("(a) => a.map((e) => [e.offsetLeft, e.offsetTop])")

    assert len({top for _, top in places(".centre .piece")}) == 1
    before = places(".sheet.ink-0 .piece")
    make_move(page, match.state, "1+3>4")
    assert places(".sheet.ink-0 .piece")[:-1] == before


@pytest.mark.parametrize(
    "match",
    [played("tachos", 99, players=4, zeros=2), played("hacer", 999, players=6)],
    ids=lambda match: match.slug,
)
def test_a_full_tables_finish_fits(page, pages, match):
    open_match(page, pages, match)
    expect(page.locator(".finish .piece").first).to_be_visible()
    assert faults_at_every_size(page, must_fit=True) == []


def test_the_computer_shows_its_sum_before_it_moves(page, pages):
    page.clock.install(time=0)
    open_page(page, pages, "en/tachos-play.ipynb")
    page.clock.pause_at(3600)
    for action, target in (("open_options", None), ("set_starter", 1), ("start", None)):
        tap(page, action, target)
    while not page.locator(".recent .move").count():
        shown = page.locator(".so-far").text_content()
        wait = int(page.locator("[data-after]").get_attribute("data-after"))
        page.clock.run_for(wait)
        settle(page)
    assert "=" in shown and wait >= 1000
    expect(page.locator(".prompt")).to_contain_text("Player 1")
