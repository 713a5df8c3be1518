"""Reading aloud. A headless browser has no voices, so the tests lend it some."""

from playwright.sync_api import expect

from tests.browser.journeys import lend_voices
from tests.support.taps import make_move, open_match, played, tap


def test_instructions_sums_and_feedback_are_read_in_the_pages_language(page, pages):
    lend_voices(page, {"lang": "en-GB"}, {"lang": "es-MX"})
    match = played("cero", 0)
    open_match(page, pages, match)
    assert page.evaluate("said") == []
    page.get_by_role("button", name="Leer en voz alta").click()
    assert page.evaluate("said[0]").startswith("es-MX: Jugador 1: Elige 2, 3 o 4 números")
    tap(page, "touch", "centre:6")
    tap(page, "touch", "centre:2")
    assert page.evaluate("said.at(-1)") == "es-MX: siete más tres es igual a diez."
    tap(page, "touch", "do:play")
    assert "Necesitas más de 10" in page.evaluate("said.at(-1)")
    page.get_by_role("button", name="Leer en voz alta").click()
    count = page.evaluate("said.length")
    tap(page, "touch", "centre:0")
    assert page.evaluate("said.length") == count


def test_an_ordinary_voice_of_the_devices_region_is_chosen(new_page, pages):
    page = new_page(locale="es-US")
    joke = {"lang": "es-US", "name": "Abuela", "voiceURI": "com.apple.eloquence.es-US.Grandma"}
    lend_voices(page, joke, {"lang": "es_ES"}, {"lang": "es_US", "name": "Android"})
    open_match(page, pages, played("cero", 0))
    page.evaluate("() => { speechSynthesis.speak = (u) => said.push([u.voice.name, u.lang]) }")
    page.get_by_role("button", name="Leer en voz alta").click()
    assert page.evaluate("said") == [["Android", "es-US"]]


def test_with_no_voice_of_its_own_the_page_says_so_and_still_works(page, pages):
    lend_voices(page, {"lang": "es-ES", "localService": False})
    match = played("rivales", 0)
    open_match(page, pages, match)
    page.get_by_role("button", name="Leer en voz alta").click()
    expect(page.locator(".banner")).to_contain_text("no tiene una voz en español")
    make_move(page, match.state, "2x7")
    expect(page.locator(".recent .move")).to_have_count(1)
    assert page.evaluate("said") == []


def test_reduced_motion_stills_the_celebration(new_page, pages):
    moving = []
    for preference in ("no-preference", "reduce"):
        page = new_page(reduced_motion=preference)
        open_match(page, pages, played("tachos", 99))
        name = "(e) => getComputedStyle(e).animationName"
        moving.append(page.locator(".confetti i").first.evaluate(name) != "none")
    assert moving == [True, False]
