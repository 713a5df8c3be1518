"""Each game played to its end in a real browser, by touch and by keyboard."""

from random import Random

import pytest
from playwright.sync_api import expect

from tachos_edu.games import GAMES
from tachos_edu.match import Match, saved
from tests.support.access import faults_at_every_size, violations
from tests.support.browser import open_page, run_in_lab
from tests.support.taps import PROJECTOR, control, make_move, open_match, played, stored_match, tap


def finish(scope, match, how, at_move_3=lambda: None):
    random = Random(1)
    while not match.state.is_over:
        move = random.choice(match.state.legal_moves())
        make_move(scope, match.state, move, how)
        match.play(move)
        if len(match.moves) == 3:
            at_move_3()
    expect(scope.locator(".points")).to_have_text([str(score) for score in match.state.scores])


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_from_the_home_page_to_its_end_by_touch(new_page, voila, slug):
    page = new_page(has_touch=True)

    def check():
        if control(page, "reveal").count():
            assert faults_at_every_size(page, must_fit=True) == []
            tap(page, "reveal", how="tap")
        assert faults_at_every_size(page, must_fit=True) == []

    page.goto(voila)
    page.locator(f"a[data-page={slug}-play]").tap(timeout=90_000)
    expect(page.locator(".pointer")).to_be_visible(timeout=90_000)
    assert violations(page) == []
    tap(page, "seen", how="tap")
    check()
    tap(page, "set_level", "1,None", "tap")
    if GAMES[slug].HIDDEN_HANDS:
        tap(page, "set_option", "short,True", "tap")
        tap(page, "set_seconds", 120, "tap")
    control(page, "rename").fill("<b>Ejemplo</b>")
    tap(page, "start", how="tap")
    expect(page.locator(".prompt")).to_contain_text("<b>Ejemplo</b>")
    match = stored_match(page, slug)
    if match.state.HIDDEN_HANDS:
        # Set-up deals by chance, and a test must play the same game every time.
        match = Match(slug, match.seats, match.options, seed=0, seconds=match.clock.seconds)
        tap(page, "open_menu", how="tap")
        file = {"name": "a.json", "mimeType": "", "buffer": saved.dumps(match).encode()}
        control(page, "open_file").set_input_files(file)
        expect(control(page, "reveal")).to_be_visible()
    finish(page, match, "tap", check)
    assert stored_match(page, slug).moves == match.moves
    check()
    tap(page, "explain_score", how="tap")
    expect(page.locator(".stepper .why")).to_be_visible()
    tap(page, "replay", how="tap")
    tap(page, "go_to", 1, "tap")
    check()


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_by_keyboard_alone_is_announced(page, voila, slug):
    match = played(slug, 0, **({"short": True} if GAMES[slug].HIDDEN_HANDS else {}))
    open_match(page, voila, match, "en")
    status = page.locator(".tachos [role=status]")
    finish(page, match, "keyboard", lambda: expect(status).to_contain_text("Player"))
    expect(status).to_contain_text("win")
    tap(page, "rematch", how="keyboard")
    assert stored_match(page, slug).seats[0].number == 1


def test_the_arrow_keys_move_between_pieces(page, voila):
    open_match(page, voila, played("rivales", 0))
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
def test_a_full_table_fits_with_its_hints(page, voila, match):
    open_match(page, voila, match)
    if control(page, "reveal").count():
        tap(page, "reveal")
    for _ in range(4):
        tap(page, "hint")
    control(page, "touch").and_(page.locator(".piece")).click()
    assert faults_at_every_size(page, must_fit=True) == []


def test_numbers_stay_where_they_were_written_and_the_centre_is_one_row(new_page, voila):
    page, match = new_page(viewport=PROJECTOR, reduced_motion="reduce"), played("tachos", 0)
    open_match(page, voila, match)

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
def test_a_full_tables_finish_fits(page, voila, match):
    open_match(page, voila, match)
    expect(page.locator(".finish .piece").first).to_be_visible()
    assert faults_at_every_size(page, must_fit=True) == []


def test_the_computer_shows_its_sum_before_it_moves(page, voila):
    open_page(page, voila, "en/tachos-play.ipynb")
    for action, target in (("seen", None), ("set_starter", 1), ("start", None)):
        tap(page, action, target)
    expect(page.locator(".so-far")).to_contain_text("=")
    assert stored_match(page, "tachos").moves == []
    expect(page.locator(".recent .move")).to_have_count(1)
    expect(page.locator(".prompt")).to_contain_text("Player 1")


def test_a_game_in_jupyterlab_with_its_model_its_file_and_the_dark_theme(new_page, lab):
    page = new_page(viewport={"width": 1500, "height": 1300})
    panel = run_in_lab(page, lab, "en/tachos-play.ipynb")
    tap(panel, "seen")
    tap(panel, "set_level", "1,None")
    control(panel, "start").press("Enter")
    expect(panel.locator(".centre")).to_be_visible()
    dark = {"theme": "JupyterLab Dark"}
    page.evaluate("(dark) => jupyterapp.commands.execute('apputils:change-theme', dark)", dark)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)

    def check():
        expect(panel.locator(".stepper math")).to_be_visible()
        assert violations(page, ".tachos") == []

    match = stored_match(page, "tachos")
    finish(panel, match, "click", check)
    check()
    tap(panel, "open_menu")
    with page.expect_download() as download:
        tap(panel, "save")
    assert str(match.moves[-1]) in download.value.path().read_text("utf-8")

    first = panel.locator(".jp-CodeCell .cm-content").first
    first.fill("print('scores', game.state.scores)")
    first.press("Control+Enter")
    expect(panel).to_contain_text(f"scores {match.state.scores}")
    panel.locator("a[data-page=tachos-rules]").click()
    expect(page.get_by_role("heading", name="How to play: Tachos")).to_be_visible()
