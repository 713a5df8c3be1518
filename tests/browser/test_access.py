"""A child's screens by keyboard alone: where the focus goes, and what is announced and read."""

from playwright.sync_api import expect

from tachos_edu import Tachos
from tachos_edu.match import Match, Seat
from tests.browser.journeys import lend_voices
from tests.support.browser import open_page
from tests.support.taps import control, leave_match, press, settle, tap


def listening(page, pages, notebook):
    lend_voices(page, {"lang": "en-GB"})
    page.add_init_script("localStorage['tachos:/:voice'] = 'on'")
    open_page(page, pages, f"en/{notebook}.ipynb")


def hears(page, text, focus):
    """A screen reader and the voice both say `text` last, and `focus` names what is focused."""
    expect(page.locator(".tachos > [role=status]")).to_have_text(text)
    assert page.evaluate("said.at(-1)") == f"en-GB: {text}"
    expect(page.locator(":focus")).to_have_accessible_name(focus)


def answer(page, digits):
    page.keyboard.type(digits)
    page.keyboard.press("Enter")
    settle(page)


def test_a_child_says_who_they_are(page, pages):
    listening(page, pages, "home")
    tap(page, "toggle_who", how="keyboard")
    hears(page, "Choose your animal.", "Who are you?")
    tap(page, "pick_face", "owl", "keyboard")
    hears(page, "Owl", "Owl")
    press(page, page.get_by_role("button", name="Done"))
    expect(page.locator(".tachos > [role=status]")).to_have_text("Hello, Owl!")
    expect(page.locator(".up-next")).to_be_focused()


def test_the_sums_are_heard_and_typed(page, pages):
    state = Tachos.position([9], [[1, 4, 6, 8, 9], [2, 3]])
    leave_match(page, Match.from_position(state, [Seat(0), Seat(1, level=1)]))
    listening(page, pages, "tachos-play")
    for action, target in (("toggle_help", None), ("touch", "sheet:1"), ("touch", "sheet:4")):
        tap(page, action, target, "keyboard")
    hears(page, "Player 1: What does this sum make? four plus nine equals what.", "Your answer")
    answer(page, "")
    answer(page, "12")
    expect(page.locator(".think")).to_contain_text("Your answer: 12")
    answer(page, "13")
    expect(control(page, "touch", "centre:0")).to_be_focused()
    assert page.evaluate("said.at(-1)").endswith("four plus nine equals thirteen.")
    answer(page, "")
    for digits in ("24", "24", "6"):
        answer(page, digits)
    expect(page.locator(".points")).to_have_text(["6", "5"])


def test_the_things_to_think_with_are_told_with_their_equation_hidden(page, pages):
    listening(page, pages, "things")
    for action, target in (("toggle_equation", None), ("pick", "balance"), ("add", 7)):
        tap(page, action, target, "keyboard")
    expect(page.locator(".thing [aria-live]")).to_contain_text("dips on the right")
    press(page, page.locator("summary"))
    expect(page.get_by_role("status").filter(has_text="Link copied.")).to_be_attached()
    for action, target in (("pick", "flash"), ("set_seconds", 1), ("flash", None)):
        tap(page, action, target, "keyboard")
    hears(page, "How many did you see?", "Your answer")
    answer(page, "10")
    expect(control(page, "flash")).to_be_focused()
