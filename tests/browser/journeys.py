"""What a child does in the same way on several hosts."""

import json
from random import Random

from playwright.sync_api import expect

from tachos_edu.core.kit import GAMES
from tachos_edu.match import Match, saved
from tachos_edu.print import make_pdf
from tests.support.access import faults_at_every_size, violations
from tests.support.taps import (
    control,
    do_sums,
    make_move,
    name_seat,
    settle,
    stored_match,
    tap,
    wait_for_scene,
)


def check_page(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def downloaded(page, button):
    with page.expect_download() as waiting:
        button.click()
    return waiting.value.path().read_bytes()


def lend_voices(page, *voices):
    page.add_init_script(f"""
      window.said = [];
      window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text; }} }};
      speechSynthesis.getVoices = () => {json.dumps(voices)};
      speechSynthesis.speak = ({{ text, lang }}) => said.push(`${{lang}}: ${{text}}`);
    """)


def order_a_key(page, scope):
    tap(scope, "choose_kind", "lesson-2")
    scope.get_by_label("Variante").fill("12")
    tap(scope, "switch_answers")
    settle(scope)
    pdf = downloaded(page, control(scope, "download"))
    assert pdf == make_pdf("lesson-2", "es", 12, answers=True)


_REPLACE = """([part, text]) => {
  localStorage[Object.keys(localStorage).find((key) => key.includes(part))] = text;
}"""


def finish(scope, match, how, at_move_3=lambda: None, leap=False):
    """With `leap`, only the first three moves, the first of each kind and the last two are
    tapped. The page reloads into the game that the others led to."""
    random, state, moves = Random(1), match.state, []
    while not state.is_over:
        moves.append(random.choice(state.legal_moves()))
        state = state.play(moves[-1])
    kinds, behind = [type(move) for move in moves], False
    for number, move in enumerate(moves):
        if leap and 3 <= number < len(moves) - 2 and type(move) in kinds[:number]:
            behind = True
        else:
            if behind:
                scope.evaluate(_REPLACE, [f":game.{match.slug}", saved.dumps(match)])
                scope.reload()
                wait_for_scene(scope)
            make_move(scope, match.state, move, how)
            behind = False
        match.play(move)
        if len(match.moves) == 3:
            at_move_3()
    do_sums(scope, how)
    expect(scope.locator(".points")).to_have_text([str(score) for score in match.state.scores])


def play_by_touch(page, slug, leap=False):
    """From the home page to the end of a game, and its replay."""

    def check():
        for action in ("pass_on", "reveal"):
            if control(page, action).count():
                assert faults_at_every_size(page, must_fit=True) == []
                tap(page, action, how="tap")
        assert faults_at_every_size(page, must_fit=True) == []

    page.locator(f"a[data-page={slug}-play]").tap(timeout=90_000)
    expect(page.locator(".pointer")).to_be_visible(timeout=90_000)
    assert violations(page) == []
    tap(page, "open_options", how="tap")
    check()
    tap(page, "set_level", "1,None", "tap")
    if GAMES[slug].hides_hands:
        tap(page, "set_seconds", 120, "tap")
    name_seat(page, 0, "<b>Ejemplo</b>")
    tap(page, "start", how="tap")
    expect(page.locator(".prompt")).to_contain_text("<b>Ejemplo</b>")
    match = stored_match(page, slug)
    if match.kit.hides_hands:
        # Set-up deals by chance, and a test must play the same game every time.
        match = Match(slug, match.seats, match.options, seed=0, seconds=match.clock.seconds)
        tap(page, "open_menu", how="tap")
        file = {"name": "a.json", "mimeType": "", "buffer": saved.dumps(match).encode()}
        control(page, "open_file").set_input_files(file)
        expect(control(page, "reveal")).to_be_visible()
    finish(page, match, "tap", check, leap)
    assert stored_match(page, slug).moves == match.moves
    check()
    tap(page, "explain_score", how="tap")
    expect(page.locator(".stepper .why")).to_be_visible()
    tap(page, "replay", how="tap")
    tap(page, "go_to", 1, "tap")
    check()


def try_each_rule(page, slug):
    """On a game's walk-through in Spanish."""
    boards = page.locator(".tachos:has(.table)")
    expect(boards).to_have_count(len(GAMES[slug].walkthrough))
    for number, challenge in enumerate(GAMES[slug].walkthrough.values()):
        board, state = boards.nth(number).locator(".."), challenge.state
        for move in challenge.solution:
            make_move(board, state, move, "keyboard")
            state = state if challenge.refusal else state.play(move)
        expect(board).to_contain_text("¡Lo lograste!")
    tap(page.locator(".page-widget:not(:has(.table))"), "next_step")
    assert faults_at_every_size(page) == []
