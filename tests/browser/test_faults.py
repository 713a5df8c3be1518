"""What goes wrong in tools like this one, and must not here."""

from random import Random

import pytest
from playwright.sync_api import expect

from tachos_edu.core.kit import GAMES
from tachos_edu.i18n import Words
from tachos_edu.match import Match, Seat
from tachos_edu.render.board_context import BoardContext, Spot
from tests.support.access import faults_at_every_size
from tests.support.browser import open_page
from tests.support.classes import route
from tests.support.taps import (
    PHONE,
    control,
    make_move,
    open_match,
    played,
    settle,
    stored_match,
    tap,
)

LABELS = "(pieces) => pieces.map((piece) => piece.getAttribute('aria-label'))"


def test_a_double_tap_draws_once_and_does_not_show_the_next_hand(page, pages):
    open_match(page, pages, played("hacer", 0, free_draw=True))
    tap(page, "reveal")
    control(page, "touch", "do:draw").dblclick(delay=60)
    settle(page)
    assert stored_match(page, "hacer").state.scores == (16, 15)
    expect(page.locator(".tile")).to_have_count(16)
    control(page, "pass_on").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    expect(page.locator(".tile")).to_have_count(0)


def test_a_sum_is_asked_and_missed_at_every_size(page, pages):
    match = played("hacer", 0, players=4, seed=7)
    open_match(page, pages, match)
    tap(page, "reveal")
    tap(page, "toggle_help")
    for spot in route(match, match.state.legal_moves()[0]):
        tap(page, "touch", spot, "keyboard")
    tap(page, "give", 3, "keyboard")
    expect(page.locator(".card.think .maths-picture")).to_be_visible()
    assert faults_at_every_size(page, must_fit=True) == []


def test_a_new_screen_starts_at_its_top(new_page, pages):
    page = new_page(viewport=PHONE)
    open_page(page, pages, "es/hacer-play.ipynb")
    tap(page, "open_options")
    tap(page, "close_options")
    assert faults_at_every_size(page, must_fit=True) == []
    page.set_viewport_size(PHONE)
    for action, target in (("open_options", None), ("set_players", 4), ("start", None)):
        tap(page, action, target)
    expect(page.locator(".prompt")).to_be_in_viewport(ratio=1)


def test_each_quick_tap_moves_a_line_elsewhere(page, pages):
    match = played("hacer", 0, seed=0, short=True)
    turn = Spot("do", "turn")
    while not (twice := [m for m in match.state.legal_moves() if route(match, m).count(turn) == 2]):
        match.play(match.state.legal_moves()[0])
    open_match(page, pages, match)
    tap(page, "reveal")
    *picks, _, _, lay = route(match, twice[0])
    for spot in picks:
        tap(page, "touch", spot)
    control(page, "touch", turn).dblclick()
    settle(page)
    tap(page, "touch", lay)
    assert stored_match(page, "hacer").moves[-1] == twice[0]


def test_time_runs_out_once(page, pages):
    open_match(page, pages, Match("hacer", [Seat(0), Seat(1)], seed=1, seconds=2), "en")
    expect(page.locator(".clock")).to_have_attribute("data-seconds", "2")
    tap(page, "reveal")
    expect(page.locator(".recent")).to_contain_text("ran out of time")
    expect(page.locator(".clock:not([data-running])")).to_have_count(1)
    assert list(map(str, stored_match(page, "hacer").moves)) == ["timeout"]


def test_a_tree_fits_and_can_be_zoomed_and_dragged(page, pages):
    open_match(page, pages, played("hacer", 70, seed=5))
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
    drawn = match.kit.board.board(state.view(state.turn), context)
    pieces = [node for node in drawn.walk() if "piece" in node.attributes.get("class", "").split()]
    if match.kit.hides_hands:
        view, tab = state.view(state.turn), page.locator(".tab[aria-current=true]")
        # There are no tabs until there is a tree.
        tree = view.tree(tab.get_attribute("data-target")[-1]) if view.trees else None
        tiles = [*(tree.grid.values() if tree else ()), *view.hand]
        return [context.t(tile.name) for tile in tiles]
    return [piece.attributes["aria-label"] for piece in pieces]


@pytest.mark.parametrize("slug", GAMES)
def test_wild_tapping_never_errs_and_the_board_equals_the_model(page, pages, slug):
    random = Random(slug)
    hidden = GAMES[slug].hides_hands
    open_match(page, pages, played(slug, 0, **({"short": True} if hidden else {})))
    boxes = """(all) => all.map((e) => e.getBoundingClientRect())
      .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
    compared = 0
    while not (match := stored_match(page, slug)).state.is_over:
        places = page.locator(
            "button[data-action]:not([data-action=open_menu], .switch)"
        ).evaluate_all(boxes)
        for x, y in random.choices(places, k=5):
            page.mouse.click(x, y, click_count=random.choice([1, 1, 2]))
        settle(page)
        for way_back in ("come_back", "resume", "pass_on", "reveal"):
            if control(page, way_back).count():
                tap(page, way_back)
        if (match := stored_match(page, slug)).state.is_over:
            break
        pieces = page.locator(".board .piece:not(.tab, .ghost, .zero, .to-make *)")
        shown = pieces.evaluate_all(LABELS)
        shown = [label.removesuffix(", señalado").partition(", fila")[0] for label in shown]
        assert shown == model_labels(match, page)
        compared += 1
        # Random taps seldom make a move, so real ones carry the game to its end.
        while page.locator(".picked").count():
            tap(page, "touch", page.locator(".picked").first.get_attribute("data-target"))
        for _ in range(4 if hidden else 2):
            if not (match := stored_match(page, slug)).state.is_over:
                if control(page, "touch", "do:plus").count():
                    tap(page, "touch", "do:plus")
                make_move(page, match.state, random.choice(match.state.legal_moves()))
    assert compared >= 2
    expect(page.locator(".points")).to_have_text([str(score) for score in match.state.scores])
