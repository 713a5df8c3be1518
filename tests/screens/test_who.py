import pytest

from tachos_edu.course.progress import Progress
from tachos_edu.i18n import has
from tachos_edu.practice import exercise_for
from tachos_edu.render.faces import FACES
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.screen import Device
from tachos_edu.screens.who import Who
from tests.support.screens import Visitor
from tests.support.who import become

ATTEMPT = exercise_for("friend:7").attempt(3, 0)


def visit(stored=None):
    child = Visitor(Who(Device("es")), stored)
    return child, child.screen.learners


def test_a_picture_is_enough_and_is_then_not_offered_to_another():
    child, learners = visit()
    become(child, picture="fox")
    assert child.text == "Zorrito ¡Hola, Zorrito!" and learners.child() == ("", "fox")
    child.tap("toggle_who")
    child.tap("new_learner")
    assert child.offers("pick_face") == list(FACES[1:])
    child.tap("add_learner", value=" ")
    assert "Elige un dibujo" in child.text
    assert len(FACES) == 12 and all(has(f"who.face.{face}") for face in FACES)


def test_children_are_added_and_switched():
    child, learners = visit()
    for name in ("Ana", "<b>Beto</b>", "Ana", "Ana"):
        become(child, name)
        assert name in child.text and learners.child().name == name
    assert len(learners.children) == 2


@pytest.mark.parametrize("name", ["ana", "sin  NOMBRE", "No name", "Fox", "zorrito"])
def test_no_two_are_called_alike(name):
    child, learners = visit()
    learners.add("Ana")
    learners.add(picture="fox")
    become(child, "Beto")
    for way, action in (("new_learner", "add_learner"), ("edit_learner", "rename_learner")):
        child, learners = visit(child.stored)
        child.tap("toggle_who")
        child.tap(way)
        child.tap(action, value=name)
        assert "ya está en uso" in child.text
        assert list(learners.names.values()) == ["Ana", "Zorrito", "Beto"]


def test_a_renamed_child_keeps_her_work():
    child, learners = visit()
    become(child, "Ana", "owl")
    learners.note(ATTEMPT)
    child.tap("toggle_who")
    child.tap("edit_learner")
    child.tap("rename_learner", value="Anita")
    assert (learners.child(), learners.record().answered) == (("Anita", "owl"), 1)


@pytest.mark.parametrize(("action", "hers"), [("claim_work", 1), ("enter_as", 0)])
def test_unnamed_work_is_offered_to_whoever_gives_a_name(action, hers):
    child, learners = visit()
    learners.note(ATTEMPT)
    learners.reach("friends", "rule", ["surprise", "setup"])
    learners.device.write("lesson.1.game.guest", "{}")
    become(child, "Ana")
    assert learners.active == GUEST and "¿Fuiste tú?" in child.text
    child.tap(action)
    assert (learners.record().answered, learners.record(GUEST).answered) == (hers, 1 - hers)
    assert len(learners.record().lesson("friends").done) == 2 * hers
    assert (learners.key("lesson.1.game") in child.stored) == hers


def test_unnamed_work_can_be_given_to_a_child_later():
    child, learners = visit()
    learners.note(ATTEMPT)
    ana = learners.add("Ana")
    child.session.refresh()
    parent = Visitor(Progress(Device("es")), child.stored)
    parent.tap("look_at", GUEST)
    parent.tap("ask_whose")
    parent.tap("give_to", ana)
    assert parent.offers("look_at") == [ana] and parent.screen.learners.record(ana).answered == 1


def test_an_erased_child_is_not_written_back():
    learners = Learners(Device("es"))
    ana = learners.add("Ana")
    learners.erase(ana)
    learners.note(ATTEMPT, ana)
    assert list(learners.device.stored) == ["learners"] and learners.add("Ana") != ana


def test_who_is_absent_from_a_pupils_own_device():
    device = Device("es")
    device.shared = False
    child = Visitor(Who(device))
    assert child.text == "" and not child.session.offered
