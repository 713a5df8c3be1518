import json

import pytest
from playwright.sync_api import expect

from tachos_edu.screens.rounds import LENGTH, Round
from tests.browser.journeys import check_page, downloaded
from tests.support.browser import open_page, wait_until_drawn
from tests.support.taps import PHONE, control, tap, wait_for_scene


def visit(page, pages, notebook):
    open_page(page, pages, notebook)
    wait_for_scene(page)


def asked(page, who):
    return Round.loads(page.evaluate(f"localStorage['tachos:/:round.{who}']")).exercise


def join(page, name):
    """Returns the child's id."""
    tap(page, "toggle_who")
    expect(page.locator(".who-chooser")).to_be_visible()
    if control(page, "new_learner").count():
        check_page(page)
        tap(page, "new_learner")
    tap(page, "pick_face")
    page.get_by_label("Tu nombre, si quieres").fill(name)
    page.locator(".who-chooser [type=submit]").click()
    expect(page.locator(".who-chip")).to_contain_text(name)
    return json.loads(page.evaluate("localStorage['tachos:/:learners']"))["active"]


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(s) => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_a_round_by_keyboard_alone(page, pages):
    visit(page, pages, "en/practice.ipynb")
    check_page(page)
    tab_to(page, "[data-target=making_ten]")
    page.keyboard.press("Enter")
    field = page.locator(".keypad input")

    def answer(text):
        expect(field).to_be_focused()
        expect(field).to_have_value("")
        page.keyboard.type(f"{text}\n")

    # The clock stands still, so the second Enter comes at once on any machine.
    page.clock.install(time=0)
    page.clock.pause_at(10)
    answer("77")
    expect(control(page, "retry")).to_be_focused()
    page.keyboard.down("Enter")
    page.clock.resume()
    expect(page.locator("[data-early]")).to_have_count(0)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    check_page(page)
    expect(page.locator(".diagnosis")).to_contain_text("Your answer: 77")
    page.keyboard.press("Enter")
    for _ in range(LENGTH):
        expect(field).to_be_focused()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        answer(f" 0{asked(page, 'guest').answer}")
        expect(control(page, "go_on")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Another round")).to_be_focused()
    check_page(page)


def test_two_children_two_tabs_and_another_device(new_page, pages):
    page = new_page(viewport=PHONE, has_touch=True)
    visit(page, pages, "es/practice.ipynb")
    ana = join(page, "Ana")
    tap(page, "start", "making_ten", how="tap")
    exercise = asked(page, ana)
    tap(page, "hint", how="tap")
    check_page(page)
    page.reload()
    wait_until_drawn(page)
    for key in exercise.answer:
        tap(page, "press", key, how="tap")
    tap(page, "check", how="tap")
    expect(page.locator(".praise")).to_contain_text("¡Eso es!")

    tab = page.context.new_page()
    visit(tab, pages, "es/progress.ipynb")
    expect(tab.locator(".progress-attempts li")).to_contain_text(["bien, con ayuda"])
    beto = join(page, "Beto")
    expect(page.locator(".skill-menu")).to_be_visible()
    expect(control(tab, "look_at", beto)).to_have_attribute("aria-pressed", "true")
    expect(tab.locator(".progress-attempts li")).to_have_count(0)
    tap(tab, "look_at", ana)
    check_page(tab)
    copy = downloaded(tab, control(tab, "export", ana))
    assert [child["name"] for child in json.loads(copy)["children"]] == ["Ana"]
    tap(tab, "ask_to_erase")
    tab.get_by_role("button", name="Sí, borrar").press("Enter")
    tap(page, "toggle_who")
    expect(page.locator(".who-chooser")).not_to_contain_text("Ana")

    other = new_page()
    visit(other, pages, "en/progress.ipynb")
    file = {"name": "copy.json", "mimeType": "application/json", "buffer": copy}
    other.locator("input[type=file]").set_input_files(file)
    expect(other.locator(".progress-attempts li")).to_contain_text(["right, with help"])
    other.get_by_role("button", name="Practise as Ana").click()
    expect(other.locator(".practice .who-chip")).to_contain_text("Ana")


def test_typing_after_a_click_and_a_full_browser(page, pages):
    visit(page, pages, "en/practice.ipynb")
    field, warning = page.locator(".keypad input"), page.locator(".unsaved")
    page.evaluate("""() => {
        for (let size = 1 << 22; size; size >>= 1) {
            try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size) } catch {}
        }
    }""")
    tap(page, "start", "making_ten")
    expect(field).to_be_focused()
    tap(page, "hint")
    expect(page.locator(".help.hint")).to_be_visible()
    page.keyboard.type("77")
    expect(field).to_have_value("77")
    expect(warning).to_contain_text("Not saved")
    page.evaluate("localStorage.removeItem('filler')")
    page.keyboard.press("Enter")
    expect(warning).to_be_empty()
    tap(page, "retry")
    expect(field).to_be_focused()
    assert asked(page, "guest").skill == "making_ten"
