from dataclasses import replace

import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS, Fading, exercise_for
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.question import Question
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor


def ask(fact="friend:7", stored=None, device=None, **more):
    return Visitor(Question(device or Device("es"), exercise_for(fact), **more), stored)


def noted(visitor):
    recent = Learners(visitor.screen.device).record().recent
    return [(a.answer, a.right, a.first, a.aided) for a in recent]


def give(visitor, exercise, answer):
    if exercise.choices:
        visitor.tap("answer", answer)
    else:
        visitor.tap("enter", value=answer)


def test_keys_make_an_answer():
    done = []
    child = ask("add:8,5", on_done=done.append)
    for key in "14":
        child.tap("press", key)
    child.tap("rub_out")
    child.tap("press", 3)
    child.tap("check")
    assert child.screen.solved and done == [True]
    assert noted(child) == [("13", True, True, False)]


@pytest.mark.parametrize("text", ["", "tres", "1+2", "3.0", "__import__('os')", "3" * 5000])
def test_unreadable_text_is_no_attempt(text):
    child = ask()
    child.tap("enter", value=text)
    assert "número" in child.find("notice")[0].text and noted(child) == []
    child.tap("enter", value=" + 03 ")
    assert noted(child) == [("3", True, True, False)]


def test_a_wrong_answer_stays_beside_its_reason():
    done = []
    child = ask("equal:7,3,4", on_done=done.append)
    child.tap("enter", value="10")
    assert "Tu respuesta: 10" in child.text and "los dos lados valen lo mismo" in child.text
    child.tap("retry")
    child.tap("enter", value="1")
    assert "paso a paso" in child.text and child.find("stepper")
    child.tap("retry")
    child.tap("enter", value="6")
    assert [first for _, _, first, _ in noted(child)] == [True, False, False] and done == [False]


def test_a_reload_does_not_make_a_second_attempt_first():
    stored = {}
    ask(stored=stored).tap("enter", value="4")
    child = ask(stored=stored)
    child.tap("enter", value="3")
    assert noted(child)[-1] == ("3", True, False, False)


def test_a_reload_does_not_forget_a_hint():
    stored = {}
    ask(stored=stored).tap("hint")
    child = ask(stored=stored)
    child.tap("enter", value="3")
    assert noted(child) == [("3", True, True, True)]


def test_version_1_hints_are_read():
    child = ask(stored={"hinted.guest": '{"version": 1, "facts": {"friend:7": 0}}'})
    child.tap("enter", value="3")
    assert noted(child) == [("3", True, True, True)]


def test_a_fact_is_new_again_when_it_comes_back():
    stored = {}
    child = ask(stored=stored)
    child.tap("hint")
    child.tap("enter", value="4")
    for fact, answer in (("friend:1", "9"), ("friend:2", "8"), ("friend:7", "3")):
        child = ask(fact, stored)
        child.tap("enter", value=answer)
    assert noted(child)[-1] == ("3", True, True, False)


def test_a_failed_write_changes_nothing():
    class Offline(Device):
        def write_record(self, key, record, attempt):
            raise TachosError(Message("page.lost"))

    done = []
    child = ask(device=Offline("es"), on_done=done.append)
    child.tap("enter", value="3")
    assert child.find("trouble") and not child.screen.solved and not done
    assert (child.screen.given, child.screen.pad.text) == (None, "3")


def test_a_worked_example_counts_as_aid():
    exercise = replace(exercise_for("add:8,5"), fading=Fading.ALL_STEPS)
    child = Visitor(Question(Device("en"), exercise))
    assert "See how it is done" in child.text
    child.tap("enter", value="13")
    assert noted(child) == [("13", True, True, True)]


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("form", [(s, form) for s in SKILLS.values() for form in s.forms])
def test_every_form_can_be_missed_hinted_and_solved(form, lang):
    exercise = form[0].generate(1, form[1])
    child = Visitor(Question(Device(lang), exercise))
    wrong = [choice.value for choice in exercise.choices if choice.value != exercise.answer]
    signs = exercise.kind == "signs"
    give(child, exercise, wrong[0] if wrong else "+" * len(exercise.answer) if signs else "77")
    child.tap("retry")
    for _ in range(4):
        child.tap("hint")
    assert not child.offers("hint") and child.screen.t(exercise.solution) in child.text
    give(child, exercise, exercise.answer)
    assert child.screen.solved
