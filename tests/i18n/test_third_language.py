"""Every screen, tapped at random in a language that the code has never heard of."""

from functools import partial
from random import Random

import pytest

from tachos_edu import check
from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.home import Home
from tachos_edu.course.lesson import Lesson
from tachos_edu.course.progress import Progress
from tachos_edu.render.scene import h
from tachos_edu.screens.play import Play
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tests.support import pseudo
from tests.support.screens import Visitor

SCREENS = {
    "home": Home,
    "puzzles": partial(Puzzles, seed=1),
    "practice": Practice,
    "progress": Progress,
    **{slug: partial(Play, game=slug) for slug in GAMES},
    **{lesson.page: partial(Lesson, number=lesson.number) for lesson in LESSONS.values()},
}


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    return pseudo.write_catalogues(tmp_path_factory.mktemp("languages"))


def test_the_search_for_untranslated_text_finds_it():
    assert list(pseudo.untranslated(h("p", "Plääy", h("b", "3 + 4", title="Play")))) == ["Play"]


@pytest.mark.slow
@pytest.mark.parametrize("name", SCREENS)
def test_no_screen_fails_or_shows_untranslated_text(name, languages, monkeypatch):
    monkeypatch.setenv("TACHOS_LANGUAGES", str(languages))
    child, random = Visitor(SCREENS[name](Device(pseudo.LANG))), Random(name)
    for _ in range(400):
        assert list(pseudo.untranslated(child.session.tree)) == []
        offered = child.session.offered
        # Mostly by target, so that boards get played; sometimes by action, to reach the rest.
        action = random.choice(
            random.choice([sorted(a for a, _ in offered), sorted({a for a, _ in offered})])
        )
        target = random.choice(child.offers(action))
        typed = str(random.randrange(12)) if offered[action, target].takes_value else None
        child.tap(action, target, typed)


def test_the_book_replies_in_it_too(languages, monkeypatch):
    monkeypatch.setenv("TACHOS_LANGUAGES", str(languages))
    _, reply, hint = check("friends.dice", 6, lang=pseudo.LANG).remarks
    assert list(pseudo.untranslated(h("p", reply.text, hint.text))) == []
