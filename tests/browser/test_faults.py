"""What goes wrong in tools like this one, and must not here."""

from random import Random

import pytest
from playwright.sync_api import expect

from tachos_edu.games import GAMES
from tachos_edu.i18n import Words
from tachos_edu.match import Match, Seat, saved
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.still import board_of
from tests.support.access import violations
from tests.support.browser import run_in_lab
from tests.support.classes import route
from tests.support.taps import (
    control,
    make_move,
    open_match,
    played,
    settle,
    stored_match,
    tap,
    wait_for_scene,
)

LABELS = "(pieces) => pieces.map((piece) => piece.getAttribute('aria-label'))"


def crossed(page):
    return page.locator(".piece.crossed")


def test_a_reload_and_a_change_of_language_bring_the_game_back(page, voila):
    match = played("tachos", 0)
    open_match(page, voila, match)
    make_move(page, match.state, "1+3>4")
    page.reload()
    wait_for_scene(page)
    expect(crossed(page)).to_have_text(["4", "1", "3"])
    page.get_by_role("link", name="English").click()
    expect(page.locator(".prompt")).to_contain_text("Player 2", timeout=90_000)
    expect(crossed(page)).to_have_count(3)


def test_a_lost_kernel_is_told_plainly_and_one_tap_resumes(page, voila, voila_server, problems):
    problems.allow("WebSocket", "[Kk]ernel", "status of 404")
    match = played("tachos", 0)
    open_match(page, voila, match, "en")
    make_move(page, match.state, "1+3>4")
    voila_server.kernels_by_id()[page.evaluate("document.body.dataset.kernelId")].kill()
    expect(page.locator(".banner")).to_contain_text("The connection was lost", timeout=30_000)
    assert violations(page) == []
    with page.expect_navigation():
        page.get_by_role("button", name="Carry on").click()
    wait_for_scene(page)
    make_move(page, match.state.play("1+3>4"), "4+5>9")
    expect(crossed(page)).to_have_count(6)


def test_a_page_that_gets_no_answer_says_so_and_recovers_with_it(page, voila, voila_server):
    open_match(page, voila, played("tachos", 0), "en")
    kernel = voila_server.kernels_by_id()[page.evaluate("document.body.dataset.kernelId")]
    kernel.suspend()
    try:
        control(page, "touch").click()
        expect(page.locator(".banner")).to_contain_text("The connection was lost", timeout=30_000)
    finally:
        kernel.resume()
    expect(page.locator(".banner")).to_be_empty()
    expect(page.locator(".picked")).to_have_count(1)


def test_a_lost_kernel_in_jupyterlab_resumes_with_one_tap(new_page, lab):
    page = new_page(viewport={"width": 1500, "height": 1300})
    before = set(lab.kernels_by_id())
    panel = run_in_lab(page, lab, "en/rivales-play.ipynb")
    for action, target in (("seen", None), ("set_level", "1,None"), ("start", None)):
        tap(panel, action, target)
    make_move(panel, stored_match(page, "rivales").state, "2x7")
    (kernel,) = set(lab.kernels_by_id()) - before
    lab.kernels_by_id()[kernel].kill()
    # JupyterLab has its own word to say first.
    page.locator(".jp-Dialog button.jp-mod-accept").click(timeout=60_000)
    panel.get_by_role("button", name="Carry on").click()
    expect(panel.locator(".banner")).to_be_empty(timeout=60_000)
    make_move(panel, stored_match(page, "rivales").state, "1x9")
    assert len(stored_match(page, "rivales").moves) == 2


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


def test_a_double_tap_draws_once_and_does_not_show_the_next_hand(page, voila):
    open_match(page, voila, played("hacer", 0, free_draw=True))
    tap(page, "reveal")
    control(page, "touch", "do:draw").dblclick(delay=60)
    settle(page)
    assert stored_match(page, "hacer").state.scores == (16, 15)
    expect(page.locator(".tile")).to_have_count(0)


def test_each_quick_tap_moves_a_line_elsewhere(page, voila):
    match = played("hacer", 0, seed=0, short=True)
    turn = Spot("do", "turn")
    while not (twice := [m for m in match.state.legal_moves() if route(match, m).count(turn) == 2]):
        match.play(match.state.legal_moves()[0])
    open_match(page, voila, match)
    tap(page, "reveal")
    *picks, _, _, lay = route(match, twice[0])
    for spot in picks:
        tap(page, "touch", spot)
    control(page, "touch", turn).dblclick()
    settle(page)
    tap(page, "touch", lay)
    assert stored_match(page, "hacer").moves[-1] == twice[0]


def test_time_runs_out_once(page, voila):
    open_match(page, voila, Match("hacer", [Seat(0), Seat(1)], seed=1, seconds=2), "en")
    expect(page.locator(".clock")).to_have_attribute("data-seconds", "2")
    tap(page, "reveal")
    expect(page.locator(".recent")).to_contain_text("ran out of time")
    expect(page.locator(".clock:not([data-running])")).to_have_count(1)
    assert list(map(str, stored_match(page, "hacer").moves)) == ["timeout"]


def test_a_tree_fits_and_can_be_zoomed_and_dragged(page, voila):
    open_match(page, voila, played("hacer", 70, seed=5))
    tap(page, "reveal")
    area = page.locator("[data-pan]")
    spare = "(e) => e.scrollHeight - e.clientHeight + e.scrollWidth - e.clientWidth"
    assert area.evaluate(spare) == 0
    for _ in range(5):
        page.get_by_role("button", name="Acercar").click()
    before = area.evaluate("(e) => e.scrollTop")
    box = area.bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 100, box["y"] + 60, steps=4)
    page.mouse.up()
    assert area.evaluate("(e) => e.scrollTop") == before + 40
    tap(page, "hint")
    assert area.evaluate(spare) > 0
    page.get_by_role("button", name="Ver todo el árbol").click()
    assert area.evaluate(spare) == 0


def model_labels(match, page):
    """The pieces that the model says must be on the board, drawn with no controller."""
    state = match.state
    context = BoardContext(Words("es"), match.seats, still=True)
    drawn = board_of(match.slug).board(state.view(state.turn), context)
    pieces = [node for node in drawn.walk() if "piece" in node.attributes.get("class", "").split()]
    if state.HIDDEN_HANDS:
        shown = page.locator(".tab[aria-current=true]").get_attribute("data-target")[-1]
        view = state.view(state.turn)
        tiles = [*(view.tree(shown).grid.values() if view.tree(shown) else ()), *view.hand]
        return [context.t(tile.name) for tile in tiles]
    return [piece.attributes["aria-label"] for piece in pieces]


@pytest.mark.parametrize("slug", GAMES)
def test_wild_tapping_never_errs_and_the_board_equals_the_model(page, voila, slug):
    random = Random(slug)
    hidden = GAMES[slug].HIDDEN_HANDS
    open_match(page, voila, played(slug, 0, **({"short": True} if hidden else {})))
    boxes = """(all) => all.map((e) => e.getBoundingClientRect())
      .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    compared = 0
    while not (match := stored_match(page, slug)).state.is_over:
        places = page.locator("button[data-action]:not([data-action=open_menu])").evaluate_all(
            boxes
        )
        for x, y in random.choices(places, k=5):
            page.mouse.click(x, y, click_count=random.choice([1, 1, 2]))
        settle(page)
        for way_back in ("come_back", "resume", "reveal"):
            if control(page, way_back).count():
                tap(page, way_back)
        if (match := stored_match(page, slug)).state.is_over:
            break
        shown = page.locator(".board .piece:not(.tab, .ghost, .zero)").evaluate_all(LABELS)
        shown = [label.removesuffix(", señalado").partition(", fila")[0] for label in shown]
        assert shown == model_labels(match, page)
        compared += 1
        # Random taps seldom make a move, so real ones carry the game to its end.
        while page.locator(".picked").count():
            page.locator(".picked").first.click()
            settle(page)
        for _ in range(4 if hidden else 2):
            if not (match := stored_match(page, slug)).state.is_over:
                if control(page, "touch", "do:plus").count():
                    tap(page, "touch", "do:plus")
                make_move(page, match.state, random.choice(match.state.legal_moves()))
    assert compared >= 2
    expect(page.locator(".points")).to_have_text([str(score) for score in match.state.scores])
