"""The main jobs in Firefox and in WebKit, which is Safari's engine."""

import pytest

from tachos_edu.match import saved
from tests.publishing.static import PATH, built_site, file_server
from tests.support import engines
from tests.support.access import LAYOUT
from tests.support.classes import class_server, copy_of_match, route
from tests.support.lessons import Pupil
from tests.support.sums import taps_to_answer
from tests.support.taps import played

pytestmark = pytest.mark.publishing

ENTER = "\ue007"
# The page does the waiting, since asking it again and again costs more than the test.
UNTIL = """const all = (selector) => [...document.querySelectorAll(selector)];
const until = (check) => new Promise(function look(resolve) {
  check() ? resolve() : setTimeout(look, 25, resolve);
});"""
TAP = """const [selector] = arguments;
return until(() => all(selector).length).then(() => {
  const [found] = all(selector);
  found.scrollIntoView({ block: "nearest" });
  const box = found.getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!found.contains(hit)) throw Error(`${selector} is under ${hit?.outerHTML}`);
  // A key in between, or two quick taps would be taken for a double tap.
  dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
  found.click();
  return until(() => !all("[data-busy]").length);
});"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def see(engine, selector, what="textContent", at_least=1):
    """Something of each element, once there are so many."""
    there = f"until(() => all(arguments[0]).length >= {at_least})"
    values = f"all(arguments[0]).map((element) => element.{what})"
    return engine.run(f"{UNTIL} return {there}.then(() => {values})", selector)


def tap(engine, action, target=None):
    which = "" if target is None else f'[data-target="{target}"]'
    engine.run(UNTIL + TAP, f"[data-live] [data-action={action}]{which}")


def check(engine):
    engine.run("document.getAnimations().forEach((animation) => animation.finish())")
    assert engine.run(f"return ({LAYOUT})()") == []


def make(engine, match, move):
    if see(engine, "[data-action=pass_on]", at_least=0):
        tap(engine, "pass_on")
    for spot in route(match, move):
        tap(engine, "touch", spot)
        while asked := see(engine, ".asking mrow > *", at_least=0):
            for key in taps_to_answer(" ".join(asked)):
                tap(engine, *key)
    match.play(move)


def finish_a_game(engine, slug, address, base="/"):
    """Its last two moves, from a page of the same origin."""
    whole = played(slug, 1000)
    match = played(slug, len(whole.moves) - 2)
    key = f"tachos:{base}:game.{slug}"
    engine.run("localStorage.setItem(...arguments)", key, saved.dumps(match))
    engine.go(address)
    assert min(see(engine, "[data-live] math", "getBoundingClientRect().width")) > 40
    check(engine)
    for move in whole.moves[-2:]:
        make(engine, match, move)
    assert see(engine, ".points") == [str(score) for score in whole.state.scores]
    tap(engine, "explain_score")
    see(engine, ".stepper .why")
    check(engine)


def test_a_pupil_signs_in_and_plays_and_the_teacher_watches(engine, tmp_path):
    with class_server(tmp_path) as room:
        teacher = room.make_class(["Ana Muestra", "Beto Ejemplo"])
        beto = room.join(teacher.code, "Beto")
        engine.go(room.url)
        engine.type(".class-code input", teacher.code + ENTER)
        engine.click("[data-action=claim][data-target='1']")
        see(engine, ".class-menu")
        check(engine)

        teacher.tap("open_tab", "send").tap("choose_subject", "hacer").tap("send")
        match = copy_of_match(teacher.stored(), "Ana Muestra")
        tap(engine, "seen")
        while not see(engine, ".pan .tile", at_least=0) or match.state.turn:
            move = max(match.state.legal_moves(), key=lambda move: len(str(move)))
            beto.play(match, move) if match.state.turn else make(engine, match, move)
        assert min(see(engine, ".pan .tile", "offsetWidth")) > 44
        check(engine)

        engine.go(room.login)
        tap(engine, "watch_pupil", 2)
        assert min(see(engine, ".class-mirror .tile", "offsetWidth")) > 20
        check(engine)


def test_a_game_and_a_lesson_under_voila(engine, voila):
    engine.go(f"{voila}/voila/render/es/lessons/lesson-1.ipynb")
    pupil = Pupil(1)
    pupil.finish_step()
    for action, target in pupil.taps:
        tap(engine, action, target)
    see(engine, ".onward.ready")
    check(engine)
    finish_a_game(engine, "tachos", f"{voila}/voila/render/es/games/tachos-play.ipynb")


def test_the_site_plays_with_no_network_after_one_visit(engine, tmp_path_factory):
    with file_server(built_site(tmp_path_factory)) as server:
        site = f"{server.url}/{PATH}"
        engine.go(f"{site}/es/book/contents.html")
        see(engine, "html[data-offline]", "lang")
        server.is_up = False
        finish_a_game(engine, "cero", f"{site}/es/cero-play.html", f"/{PATH}/")
