import pytest

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.teacher import Curriculum, Guide, TeacherIndex
from tachos_edu.print import make_pdf
from tachos_edu.screens.screen import Device
from tests.support.lessons import Pupil
from tests.support.relations import CHAIN, is_true
from tests.support.screens import Visitor

NUMBERS = list(LESSONS)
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
    assert {f"lesson-{number}", "teacher"} <= pages(guide)
    assert not guide.stored


@languages
@pytest.mark.parametrize("number", NUMBERS)
def test_a_guide_follows_the_lesson_step_by_step(number, lang):
    guide, pupil = Visitor(Guide(Device(lang), number)), Pupil(number, lang)
    for step, (name, asks, answer) in zip(pupil.lesson.steps, rows(guide, "answers"), strict=True):
        pupil.go_to(step.context.step)
        assert name in pupil.text
        assert asks.startswith(pupil.find("prompt")[0].children[1].text)
        assert answer
        if step.part in ("practise", "exit") and answer.isdigit():
            pupil.answer(answer)
            assert pupil.lesson.activity.done
        # In the step with a mistake, a false equation may be the answer.
        if step.part != "mistake":
            assert all(map(is_true, CHAIN.findall(answer))), answer


@languages
def test_the_index_leads_everywhere(lang):
    index = Visitor(TeacherIndex(Device(lang)))
    assert {
        "curriculum",
        "print",
        "progress",
        "own-lesson",
        *(f"teacher-{n}" for n in NUMBERS),
    } <= pages(index)
    assert "tachos class" in index.text


@languages
def test_the_curriculum_has_each_lesson_once(lang):
    table = rows(Visitor(Curriculum(Device(lang))), "curriculum")
    assert [int(row[0].partition(".")[0]) for row in table] == NUMBERS
    assert all(len(row) == 5 and all(row) for row in table)


def test_the_codes_for_comparing_for_tens_and_ones_and_for_odd_and_even():
    codes = [row[2:] for row in rows(Visitor(Curriculum(Device("en"))), "curriculum")]
    assert codes[4][1:] == ["A.4*", "1.NBT.3*"]
    assert codes[5] == ["No code", "A.4*", "1.NBT.2*"]
    assert codes[8] == ["No code", "No code", "2.OA.3*"]
    assert codes[6] == codes[9] == ["Enrichment"] * 3


def test_a_guide_prints_its_own_worksheet_and_the_game_as_the_lesson_plays_it():
    guide = Visitor(Guide(Device("en"), 6))
    guide.tap("show_sheets")
    guide.tap("download")
    guide.tap("choose_kind", "tachos")
    guide.tap("download")
    assert guide.downloads == {
        "sheet-lesson-6-1.pdf": make_pdf("lesson-6", "en"),
        "sheet-tachos-sheet9-1.pdf": make_pdf("tachos", "en", sheet=9),
    }
