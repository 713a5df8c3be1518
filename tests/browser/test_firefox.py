"""The games in Firefox. Playwright drives only its own build, so Marionette drives this one."""

import os
import shutil
from random import Random

import pytest

from run import FIREFOX
from tachos_edu.core.kit import GAMES
from tachos_edu.match import saved
from tests.support.access import LAYOUT
from tests.support.servers import free_ports, wait_until
from tests.support.taps import played

pytestmark = pytest.mark.publishing
FORMULAS = """[...document.querySelectorAll(".stepper math")]
  .filter((e) => e instanceof MathMLElement && e.getBoundingClientRect().width > 20).length"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    from marionette_driver.marionette import Marionette

    program = os.environ.get("TACHOS_FIREFOX") or next(
        filter(None, map(shutil.which, FIREFOX)), None
    )
    if not program:
        pytest.fail("Install Firefox, or set TACHOS_FIREFOX to its program.", pytrace=False)
    folder = tmp_path_factory.mktemp("firefox")
    browser = Marionette(
        bin=program,
        port=free_ports(1)[0],
        headless=True,
        gecko_log=str(folder / "log"),
        workspace=str(folder),
        # Every name leads to this machine, so Firefox's own services reach nothing.
        prefs={"network.dns.forceResolve": "127.0.0.1", "ui.prefersReducedMotion": 1},
    )
    browser.start_session()
    browser.timeout.implicit = 30
    browser.set_window_rect(width=1024, height=860)
    yield browser
    browser.quit(in_app=False)
    browser.cleanup()


def click(firefox, selector):
    # A key in between, or two quick clicks in one place would be taken for a double tap.
    firefox.actions.sequence("key", "keyboard").key_down("\ue008").key_up("\ue008").perform()
    firefox.find_element("css selector", selector).click()
    wait_until(lambda: script(firefox, "!document.querySelector('[data-busy]')"), "an answer")


def script(firefox, expression, *arguments):
    return firefox.execute_script(f"return {expression}", arguments, sandbox=None)


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_to_its_end(firefox, request, slug):
    host = request.getfixturevalue("voila" if slug == "tachos" else "pages")
    match = played(slug, 0, **({"short": True} if GAMES[slug].hides_hands else {}))
    firefox.navigate(f"{host}/absent")
    script(
        firefox, "localStorage.setItem(...arguments)", f"tachos:/:game.{slug}", saved.dumps(match)
    )
    firefox.navigate(f"{host}/voila/render/es/{slug}-play.ipynb")
    firefox.find_element("css selector", ".tachos[data-revision]")
    random, formulas = Random(1), 0
    while not (state := match.state).is_over:
        for cover in ("[data-action=pass_on]", "[data-action=reveal]"):
            if script(firefox, "!!document.querySelector(arguments[0])", cover):
                click(firefox, cover)
        picker, move = (
            GAMES[slug].picker(state.view(state.turn)),
            random.choice(state.legal_moves()),
        )
        if tab := script(
            firefox, "document.querySelector('.tab[aria-current=true]')?.dataset.target"
        ):
            picker.colour = tab.removeprefix("tab:")
        for spot in picker.route(move):
            click(firefox, f'[data-action=touch][data-target="{spot}"]')
        match.play(move)
        formulas += script(firefox, FORMULAS)
        script(firefox, "document.getAnimations().forEach((a) => a.finish())")
        assert script(firefox, f"({LAYOUT})()") == []
    points = firefox.find_elements("css selector", ".points")
    assert tuple(int(element.text) for element in points) == match.state.scores
    assert formulas > 0
