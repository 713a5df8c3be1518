import subprocess
import sys
from pathlib import Path

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.home import Home
from tachos_edu.practice import exercise_for
from tachos_edu.practice.attempt import ASKED_IN_PLAY
from tachos_edu.render import addresses
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
HERE = {"aria-current": "step"}


def pages(child, **attributes):
    nodes = (node.attributes for node in child.session.tree.walk())
    return [a["data-page"] for a in nodes if "data-page" in a and attributes.items() <= a.items()]


def up_next(child):
    return child.find("up-next")[0].attributes["data-page"]


def test_a_game_is_one_tap_away_and_every_other_page_two_or_behind_the_teachers():
    child = Visitor(Home(Device()))
    first = set(pages(child))
    assert {f"{slug}-play" for slug in GAMES} <= first
    child.tap("visit", "path")
    lessons = set(pages(child))
    child.tap("visit", "start")
    child.tap("visit", "grown_ups")
    behind_the_door = set(pages(child))
    assert {"teacher", "print", "progress", "book/contents"} <= behind_the_door - first
    names = {page.name for page in addresses.pages(NOTEBOOKS, "es") if "/" not in page.name}
    elsewhere = {name for name in names if name.startswith("teacher-")}
    elsewhere |= {"home", "curriculum", "own-lesson", "homework"}
    assert first | lessons | behind_the_door == names - elsewhere | {"book/contents"}


def test_the_path_shows_where_each_child_is():
    device = Device()
    learners = Learners(device)
    first = learners.add("Ejemplo A")
    learners.reach("friends", None, finished=True)
    learners.add("Ejemplo B")
    learners.reach("missing", "setup", ["surprise"])
    child = Visitor(Home(Device()), dict(device.stored))
    assert up_next(child) == "lesson-4"
    child.tap("visit", "path")
    assert (pages(child, **HERE), child.find("finished")) == (["lesson-4"], [])
    child.tap("toggle_who")
    child.tap("choose_learner", first)
    assert (pages(child, **HERE), len(child.find("finished"))) == (["lesson-2"], 1)


def test_after_the_last_lesson_comes_practice():
    device = Device()
    for lesson in LESSONS.values():
        Learners(device).reach(lesson.id, None, finished=True)
    child = Visitor(Home(Device("en")), device.stored)
    assert up_next(child) == "practice"
    child.tap("visit", "path")
    assert "the whole path" in child.text


def test_a_missed_fact_marks_its_lesson_for_review_and_the_review_asks_it():
    device = Device()
    learners = Learners(device)
    learners.note(exercise_for("friend:7").attempt(2, 1e9, source=ASKED_IN_PLAY))
    assert not Visitor(Home(Device()), dict(device.stored)).find("due")
    learners.reach("friends", None, finished=True)
    child = Visitor(Home(Device()), device.stored)
    assert child.find("due")
    child.tap("visit", "path")
    assert child.offers("review") == ["friends"]
    child.tap("review")
    assert child.screen.practice.question.exercise.fact == "friend:7"
    Learners(child.screen.device).note(exercise_for("friend:7").attempt(3, 1e9 + 1))
    child.tap("visit", "path")
    assert child.offers("review") == []


def test_each_lesson_has_a_picture_of_its_own():
    assert len({lesson.emblem for lesson in LESSONS.values()}) == len(LESSONS)


def test_the_home_page_loads_no_sympy_and_no_lessons_steps():
    device = Device()
    for lesson in LESSONS.values():
        Learners(device).reach(lesson.id, None, finished=True)
    for fact in ("friend:7", "add:8,5"):
        Learners(device).note(exercise_for(fact).attempt(2, 1e9, source=ASKED_IN_PLAY))
    program = f"""
import sys
from tachos_edu.course.home import Home
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor
child = Visitor(Home(Device()), {device.stored!r})
child.tap("visit", "path")
assert child.offers("review")
late = [m for m in sys.modules if m == "sympy" or ".lessons." in m and m.endswith(".steps")]
assert not late, late
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=NOTEBOOKS.parent)
