"""What needs a real Voilà and a real kernel. Each page costs seconds, so a visit checks a lot."""

from playwright.sync_api import expect

from tachos_edu.match import saved
from tests.browser.journeys import (
    check_page,
    lend_voices,
    order_a_key,
    play_by_touch,
    try_each_rule,
)
from tests.support.access import faults_at_every_size, layout_faults, violations
from tests.support.browser import LOAD_MS, open_page
from tests.support.taps import (
    PHONE,
    TABLET,
    control,
    make_move,
    open_match,
    played,
    stored_match,
    tap,
    wait_for_scene,
)


def test_the_home_page_and_a_game_to_its_end_by_touch(new_page, voila):
    page = new_page(has_touch=True, reduced_motion="no-preference")
    page.goto(voila)
    wait_for_scene(page)
    assert (page.title(), page.locator("html").get_attribute("lang")) == ("Tachos Edu", "es")
    assert "Jupyter" not in page.locator("body").inner_text()
    assert faults_at_every_size(page, must_fit=True) == []
    play_by_touch(page, "tachos")


def test_a_game_outlives_another_language_a_silent_kernel_and_a_lost_one(
    page, voila, voila_server, problems
):
    def kernel():
        return voila_server.kernels_by_id()[page.evaluate("document.body.dataset.kernelId")]

    match, crossed, banner = (
        played("tachos", 0),
        page.locator(".piece.crossed"),
        page.locator(".banner"),
    )
    open_match(page, voila, match)
    make_move(page, match.state, "1+3>4")
    page.get_by_role("link", name="English").click()
    expect(page.locator(".prompt")).to_contain_text("Player 2", timeout=LOAD_MS)
    expect(crossed).to_have_text(["4", "1", "3"])

    (silent := kernel()).suspend()
    try:
        control(page, "touch").click()
        expect(banner).to_contain_text("The connection was lost", timeout=30_000)
    finally:
        silent.resume()
    expect(banner).to_be_empty()
    expect(page.locator(".picked")).to_have_count(1)

    assert problems.unexpected() == []
    problems.allow("WebSocket", "[Kk]ernel", "status of 404")
    kernel().kill()
    expect(banner).to_contain_text("The connection was lost", timeout=30_000)
    assert violations(page) == []
    # The button reloads the page.
    with page.expect_navigation():
        page.get_by_role("button", name="Carry on").click()
    wait_for_scene(page)
    expect(crossed).to_have_text(["4", "1", "3"])
    make_move(page, match.state.play("1+3>4"), "4+5>9")
    expect(crossed).to_have_count(6)


def test_a_game_is_saved_and_opened_and_a_bad_file_changes_nothing(page, voila):
    match = played("cero", 2)
    open_match(page, voila, match, "en")
    tap(page, "open_menu")
    with page.expect_download() as download:
        tap(page, "save")
    assert saved.loads(download.value.path().read_bytes()).moves == match.moves
    other = played("cero", 3, seed=9)
    for data, cause in ((b"x" * 3_000_000, "too large"), (b"", "not a Tachos Edu game")):
        control(page, "open_file").set_input_files({"name": "a", "mimeType": "", "buffer": data})
        expect(page.locator(".notice")).to_contain_text(cause)
    assert stored_match(page, "cero").moves == match.moves
    file = {"name": "a.json", "mimeType": "", "buffer": saved.dumps(other).encode()}
    control(page, "open_file").set_input_files(file)
    tap(page, "confirm")
    expect(page.locator(".pick")).to_have_count(3)


def test_a_wrong_answer_stays_and_its_formula_is_mathematics_after_every_update(page, voila):
    match = played("tachos", 0)
    open_match(page, voila, match)
    make_move(page, match.state, "1+3>8")
    expect(page.locator(".why")).to_have_text("1 + 3 da 4. No te alcanza para el 8.")
    while True:
        expect(page.locator(".picked")).to_have_text(["8", "1", "3"])
        assert page.locator(".stepper math").evaluate("(e) => e instanceof MathMLElement")
        assert violations(page) == []
        if not control(page, "next_step").count():
            break
        tap(page, "next_step")


def test_a_walk_through_reads_the_rule_above_a_board_and_each_is_tried(page, voila):
    lend_voices(page, {"lang": "es-MX"})
    open_page(page, voila, "es/rivales-rules.ipynb")
    wait_for_scene(page)
    page.get_by_role("button", name="Leer en voz alta").nth(1).click()
    assert page.evaluate("said[0]").startswith("es-MX: 2. Tiene que ser mayor")
    try_each_rule(page, "rivales")


def test_a_pdf_downloads_in_voila(page, voila):
    open_page(page, voila, "es/print.ipynb")
    wait_for_scene(page)
    order_a_key(page, page)
    page.set_viewport_size(PHONE)
    check_page(page)


def test_explore_shows_its_charts_on_a_phone(new_page, voila):
    page = new_page(viewport=PHONE)
    open_page(page, voila, "en/explore.ipynb")
    expect(page.locator(".plot")).to_have_count(4)
    expect(page.get_by_role("img", name="win: 57 (95%)").first).to_be_visible()
    spills = """(texts) => texts.filter((text) => {
        const own = text.getBoundingClientRect();
        const card = text.closest(".plot").getBoundingClientRect();
        return own.left < card.left || own.right > card.right;
    }).length"""
    assert page.locator(".plot text").evaluate_all(spills) == 0
    check_page(page)


def test_a_lesson_and_its_guide_fit_among_voilas_own_styles(page, voila):
    for name, shown in (("lesson-6", ".lesson"), ("teacher-4", ".guide")):
        open_page(page, voila, f"es/{name}.ipynb")
        wait_for_scene(page)
        assert violations(page, shown) == []
        page.set_viewport_size(PHONE)
        assert layout_faults(page) == []
        page.set_viewport_size(TABLET)
