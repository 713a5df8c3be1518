import pytest

from tachos_edu.course.curriculum import TOPICS, Curriculum
from tachos_edu.course.lessons import LESSONS
from tachos_edu.course.teacher import Guide, TeacherIndex
from tachos_edu.screens.screen import Device
from tests.support.lessons import Pupil
from tests.support.relations import CHAIN, is_true
from tests.support.screens import Visitor

NUMBERS = [lesson.number for lesson in LESSONS]
languages = pytest.mark.parametrize("lang", ["es", "en"])


def rows(visitor, table):
    (found,) = visitor.find(table)
    return [[cell.text for cell in row.children] for row in found.children[1].children]


def pages(visitor):
    return {node.attributes.get("data-page") for node in visitor.session.tree.walk()}


@languages
@pytest.mark.parametrize("number", NUMBERS)
def test_a_guide_has_all_that_a_teacher_needs(number, lang):
    guide = Visitor(Guide(Device(lang), number))
    sections = [node for node in guide.session.tree.walk() if node.tag == "section"]
    assert len(sections) == 8
    assert all(section.children[1].text for section in sections)
    assert sum(int(minutes) for _, minutes, *_ in rows(guide, "timings")) == 45
    assert {f"lesson-{number}", "print", "teacher"} <= pages(guide)
    assert not guide.stored


@languages
@pytest.mark.parametrize("number", NUMBERS)
def test_a_guide_follows_the_lesson_step_by_step(number, lang):
    guide, pupil = Visitor(Guide(Device(lang), number)), Pupil(number, lang)
    for task, (name, asks, answer) in zip(pupil.lesson.tasks, rows(guide, "answers"), strict=True):
        pupil.go_to(task.key)
        assert name in pupil.text
        assert asks.startswith(pupil.find("prompt")[0].children[1].text)
        assert answer
        if task.part in ("practise", "exit") and answer.isdigit():
            pupil.answer(answer)
            assert pupil.lesson.activity.done
        # In the step with a mistake, a false equation may be the answer.
        if task.part != "mistake":
            assert all(map(is_true, CHAIN.findall(answer))), answer


@languages
def test_the_index_leads_everywhere(lang):
    index = Visitor(TeacherIndex(Device(lang)))
    assert {"curriculum", "print", "progress", *(f"teacher-{n}" for n in NUMBERS)} <= pages(index)
    assert "tachos class" in index.text


@languages
def test_the_curriculum_has_each_lesson_once(lang):
    assert sorted(number for topic in TOPICS for number in topic.lessons) == NUMBERS
    table = rows(Visitor(Curriculum(Device(lang))), "curriculum")
    assert [len(row) for row in table] == [5] * len(TOPICS)
    assert all(all(row) for row in table)
