"""The home page as a child who does not read meets it, and the pages that it leads to."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.daily import DailyPuzzle
from tachos_edu.i18n import Words
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.access import faults_at_every_size
from tests.support.browser import open_page
from tests.support.taps import make_move, tap

# The whole page, masthead included. A word has a letter in it; a picture's numerals are not words.
COUNT = r"""() => {
  const shown = (element) => element.getClientRects().length && !element.closest(".unseen");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), words = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (shown(parentElement)) words.push(...data.split(/\s+/).filter((w) => /\p{L}/u.test(w)));
  }
  const controls = document.querySelectorAll("a[href], button, input, select, summary");
  return [words.length, [...controls].filter(shown).length];
}"""
NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_first_screen_has_at_most_40_words_and_14_controls(page, pages, lang):
    device, t = Device(), Words(lang)
    wordiest = max(LESSONS.values(), key=lambda lesson: len(t(lesson.title).split()))
    Learners(device).reach(wordiest.id, "second", ["first"])
    page.add_init_script(
        f"localStorage['tachos:/:record.guest'] = {device.stored['record.guest']!r}"
    )
    open_page(page, pages, f"{lang}/home.ipynb")
    expect(page.locator(".up-next")).to_contain_text(t(wordiest.title))
    words, controls = page.evaluate(COUNT)
    assert 20 < words <= 40
    assert 8 < controls <= 14
    assert len(t("placement.title").split()) <= len(t(wordiest.title).split())
    assert faults_at_every_size(page, must_fit=True) == []


def test_the_path_and_the_door_for_grown_ups_by_keyboard(page, pages):
    open_page(page, pages, "es/home.ipynb")
    for place in ("grown_ups", "start", "path"):
        tap(page, "visit", place, "keyboard")
        assert place == "start" or faults_at_every_size(page, must_fit=True) == []
    page.keyboard.press("Enter")
    page.wait_for_url("**/lesson-1.ipynb")


def test_there_is_no_sound_until_it_is_asked_for_and_then_a_solved_puzzle_chimes(
    page, pages, monkeypatch
):
    monkeypatch.setattr("tachos_edu.screens.screen.Device.today", lambda device: date(2026, 12, 25))
    page.add_init_script(NOTES)

    def notes_of_a_solved_puzzle():
        page.locator(".of-the-day").click()
        page.wait_for_selector(".daily")
        challenge = DailyPuzzle(Device()).trial.challenge
        state = challenge.state
        for move in challenge.solution:
            make_move(page, state, move)
            state = state.play(move)
        expect(page.locator(".star-count")).to_have_text("1")
        return page.evaluate("notes")

    open_page(page, pages, "en/home.ipynb")
    assert notes_of_a_solved_puzzle() == 0
    open_page(page, pages, "en/home.ipynb")
    page.get_by_role("button", name="Sounds", pressed=False).click()
    assert notes_of_a_solved_puzzle() >= 3


def test_an_arrangement_travels_in_a_link_and_a_reload_keeps_what_came_after(new_page, pages):
    first, second = new_page(), new_page()
    open_page(first, pages, "en/things.ipynb")
    tap(first, "pick", "balance", "keyboard")
    tap(first, "add", 7, "keyboard")
    assert faults_at_every_size(first, must_fit=True) == []
    first.get_by_text("Share").click()
    link = first.get_by_label("Link to what is on this screen")
    expect(link).to_be_focused()
    second.goto(link.input_value())
    expect(second.locator(".reading")).to_have_text("0<7")
    tap(second, "add", 2)
    second.reload()
    expect(second.locator(".reading")).to_have_text("0<7+2")
    second.evaluate("location.hash = 'share=flash+5+1+3'")
    tap(second, "flash", how="keyboard")
    expect(second.locator(".asked")).to_be_visible()
    assert faults_at_every_size(second, must_fit=True) == []


def test_one_tap_on_its_picture_starts_a_game(page, pages):
    page.add_init_script("localStorage['tachos:/:seen.cero'] = '1'")
    open_page(page, pages, "es/home.ipynb")
    page.get_by_role("link", name="Jugar a Tachos en Cero").click()
    expect(page.locator(".piece[data-action]").first).to_be_visible()
    page.wait_for_url("**/cero-play.ipynb")
