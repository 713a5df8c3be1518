import json

import pytest
from playwright.sync_api import expect

from tachos_edu.print import make_pdf
from tachos_edu.screens.rounds import LENGTH, Round
from tests.support.access import violations
from tests.support.browser import open_page, run_in_lab, wait_until_drawn
from tests.support.taps import PHONE, control, settle, tap, wait_for_scene


def visit(page, voila, notebook):
    open_page(page, voila, notebook)
    wait_for_scene(page)


def check_page(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def asked(page, who):
    return Round.loads(page.evaluate(f"localStorage['tachos:/:round.{who}']")).exercise


def join(page, name):
    tap(page, "toggle_who")
    page.get_by_label("Tu nombre", exact=True).fill(name)
    page.get_by_role("button", name="Agregar").click()
    expect(page.locator(".who-chip")).to_contain_text(name)


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("(s) => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def downloaded(page, button):
    with page.expect_download() as waiting:
        button.click()
    return waiting.value.path().read_bytes()


def test_a_round_by_keyboard_alone(page, voila):
    visit(page, voila, "en/practice.ipynb")
    check_page(page)
    tab_to(page, "[data-target=making_ten]")
    page.keyboard.press("Enter")
    field = page.locator(".keypad input")

    def answer(text):
        expect(field).to_be_focused()
        expect(field).to_have_value("")
        page.keyboard.type(f"{text}\n")

    answer("77")
    expect(page.locator(".diagnosis")).to_contain_text("Your answer: 77")
    check_page(page)
    page.keyboard.press("Enter")
    for _ in range(LENGTH):
        expect(field).to_be_focused()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        answer(f" 0{asked(page, 'guest').answer}")
        expect(control(page, "go_on")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Another round")).to_be_focused()
    check_page(page)


def test_two_children_two_tabs_and_another_device(new_page, voila):
    page = new_page(viewport=PHONE, has_touch=True)
    visit(page, voila, "es/practice.ipynb")
    join(page, "Ana")
    tap(page, "start", "making_ten", how="tap")
    exercise = asked(page, 1)
    tap(page, "hint", how="tap")
    check_page(page)
    page.reload()
    wait_until_drawn(page)
    for key in exercise.answer:
        tap(page, "press", key, how="tap")
    tap(page, "check", how="tap")
    expect(page.locator(".praise")).to_contain_text("¡Eso es!")

    tab = page.context.new_page()
    visit(tab, voila, "es/progress.ipynb")
    expect(tab.locator(".progress-attempts li")).to_contain_text(["bien, con ayuda"])
    join(page, "Beto")
    expect(page.locator(".skill-menu")).to_be_visible()
    expect(control(tab, "look_at", 2)).to_have_attribute("aria-pressed", "true")
    expect(tab.locator(".progress-attempts li")).to_have_count(0)
    tap(tab, "look_at", 1)
    check_page(tab)
    copy = downloaded(tab, control(tab, "export", 1))
    assert [child["name"] for child in json.loads(copy)["children"]] == ["Ana"]
    tap(tab, "ask_to_erase")
    tab.get_by_role("button", name="Sí, borrar").press("Enter")
    tap(page, "toggle_who")
    expect(page.locator(".who-chooser")).not_to_contain_text("Ana")

    other = new_page()
    visit(other, voila, "en/progress.ipynb")
    file = {"name": "copy.json", "mimeType": "application/json", "buffer": copy}
    other.locator("input[type=file]").set_input_files(file)
    expect(other.locator(".progress-attempts li")).to_contain_text(["right, with help"])


def order_a_key(page, scope):
    tap(scope, "choose_kind", "lesson-2")
    scope.get_by_label("Variante").fill("12")
    tap(scope, "switch_answers")
    settle(scope)
    pdf = downloaded(page, control(scope, "download"))
    assert pdf == make_pdf("lesson-2", "es", 12, answers=True)


def test_a_pdf_downloads_in_voila(page, voila):
    visit(page, voila, "es/print.ipynb")
    order_a_key(page, page)
    page.set_viewport_size(PHONE)
    check_page(page)


def test_a_pdf_downloads_in_jupyterlab(page, lab):
    panel = run_in_lab(page, lab, "es/print.ipynb")
    wait_for_scene(panel)
    order_a_key(page, panel)


def test_explore_shows_its_charts_on_a_phone(new_page, voila):
    page = new_page(viewport=PHONE)
    visit(page, voila, "en/explore.ipynb")
    expect(page.locator(".plot")).to_have_count(4)
    expect(page.get_by_role("img", name="win: 57 (95%)").first).to_be_visible()
    spills = """(texts) => texts.filter((text) => {
        const own = text.getBoundingClientRect();
        const card = text.closest(".plot").getBoundingClientRect();
        return own.left < card.left || own.right > card.right;
    }).length"""
    assert page.locator(".plot text").evaluate_all(spills) == 0
    check_page(page)
