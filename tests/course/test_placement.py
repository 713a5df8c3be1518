from tachos_edu.course.home import Home
from tachos_edu.course.placement import PlacementCheck
from tachos_edu.practice import SKILLS
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.screen import Device
from tests.course.test_home import HERE, pages, up_next
from tests.support.screens import Visitor


def visit(page, stored):
    return Visitor(page(Device("en")), stored)


def take(stored, known):
    """With a reload before every answer."""
    (child := visit(PlacementCheck, stored)).tap("begin")
    while drill := child.screen.drill:
        assert not child.find("notice") and not child.offers("hint")
        if drill.skill in list(SKILLS)[:known]:
            child.tap("enter", value=drill.answer)
        else:
            child.tap("answer", "None")
        before, child = child.text, visit(PlacementCheck, stored)
        assert child.text == before
    return child


def test_a_new_child_is_placed_and_home_the_path_and_practice_follow():
    stored = {}
    assert up_next(visit(Home, stored)) == "placement"
    child = take(stored, 3)
    assert "You start here: The missing tile" in child.text
    home = visit(Home, stored)
    assert up_next(child) == up_next(home) == "lesson-4"
    home.tap("visit", "path")
    assert (pages(home, **HERE), len(home.find("passed"))) == (["lesson-4"], 3)
    (rounds := visit(Practice, stored)).tap("start", "")
    assert rounds.screen.question.exercise.skill == "missing"
    assert up_next(take(stored, 1)) == "lesson-2"
    assert up_next(take(stored, 10)) == "practice"


def test_it_can_be_put_off_and_that_is_no_work():
    (child := visit(PlacementCheck, stored := {})).tap("skip")
    assert up_next(child) == up_next(visit(Home, stored)) == "lesson-1"
    assert not child.screen.learners.record().has_work
    assert up_next(take(stored, 2)) == "lesson-3"


def test_the_result_outranks_earlier_lessons_but_not_later_ones():
    def reach(*how, **more):
        (device := Device()).stored = stored
        Learners(device).reach(*how, **more)

    stored = {}
    reach("friends", None, finished=True)
    reach("zero", "setup", ["surprise"])
    assert up_next(take(stored, 0)) == "practice"
    (rounds := visit(Practice, stored)).tap("start", "")
    assert rounds.screen.question.exercise.skill == "friends"
    rounds.tap("enter", value="3")
    assert up_next(visit(Home, stored)) == "lesson-2"
    reach("zero", "rule", ["setup"])
    assert up_next(visit(Home, stored)) == "lesson-8"


def test_a_check_belongs_to_the_child_who_began_it():
    learners = Learners(device := Device())
    ana, beto = learners.create("Ana"), learners.add("Beto")
    child = visit(PlacementCheck, device.stored)
    child.tap("begin")
    child.tap("enter", value=child.screen.drill.answer)
    asked = child.screen.drill
    for who, drill in ((ana, None), (beto, asked)):
        child.tap("toggle_who")
        child.tap("choose_learner", who)
        assert child.screen.drill == drill
