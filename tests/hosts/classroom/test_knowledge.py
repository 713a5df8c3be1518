"""The placement check, growth and the families' pages, in a class."""

from io import BytesIO

from pypdf import PdfReader

from tachos_edu.practice import SKILLS
from tachos_edu.school.steps import all_at_once
from tests.support.classes import LocalClass, text_in

NAME = "Ana Muestra"


def take(page, known):
    page.tap("begin")
    while drill := page.session.screen.inside.screen.drill:
        page.tap("enter", value=drill.answer if drill.skill in list(SKILLS)[:known] else "99")


def starts(group):
    page = group.teacher.tap("open_tab", "knows").tap("set_view", "starts")
    return [text_in(row) for row in page.find("class-start")[:2]]


def test_the_teacher_sends_the_check_and_sees_each_result():
    group = LocalClass()
    ana = group.join(NAME)
    assert starts(group)[0] == f"{NAME} Not taken"
    group.teacher.tap("send_check")
    take(ana, 4)
    group.join("Beto Ejemplo").tap("begin").tap("answer")
    assert starts(group) == [
        f"{NAME} 5. Greater and less today",
        "Beto Ejemplo Under way: 1 answer",
    ]
    ana = group.tablet(NAME)
    assert "You start here: Greater and less" in ana.text
    group.teacher.tap("send_check")
    take(ana, 0)
    assert starts(group)[0] == f"{NAME} 1. Friends of 10 today"
    assert not group.school.results.is_stuck(group.school.roll.pupil(1))
    assert ana.offers("go")[-1] == "lesson:1"


def test_the_live_view_says_who_has_finished_the_check():
    def where():
        return group.teacher.tap("open_tab", "live").text_of("where")

    group = LocalClass()
    ana = group.join(NAME)
    for _ in range(2):
        group.teacher.tap("open_tab", "send").tap("choose_kind", "placement").tap("send")
        assert where() == "Starting check"
        ana.settle().tap("begin").tap("answer")
        assert where() == "Check: question 2"
        ana.tap("answer").tap("answer")
        assert where() == "Check done"
    page = group.teacher.tap("open_tab", "knows").tap("open_cell")
    assert page.text.count("I don’t know yet") == 6 and "Wrong" not in page.text


def test_a_check_taken_under_the_wrong_name_goes_with_its_answers():
    group = LocalClass()
    take(group.join(NAME).tap("go", "placement"), 2)
    group.school.correct(1, [each.number for each in group.school.results.of_pupil(1)], to=2)
    assert starts(group) == [f"{NAME} Not taken", "Beto Ejemplo 3. Three and four addends today"]


def test_a_week_with_no_work_is_a_gap_and_one_action_prints_every_family(monkeypatch):
    group = LocalClass([NAME, "Łucja Próbna", "小明", "W" * 40])
    take(group.join(NAME).tap("go", "placement"), 0)
    group.wait(24 * 14)
    ana = group.tablet(NAME).press("Yes")
    assert "You start here" in ana.text
    take(ana, 2)
    page = group.teacher.tap("open_tab", "knows").tap("set_view", "growth")
    bars = [text_in(week) for week in page.find("growth-week")]
    assert bars == ["0% 1 Jun 0 of 3", "no work 8 Jun", "63% 15 Jun 5 of 8"]

    transfers = group.room.transfers
    monkeypatch.setattr(transfers, "start", lambda kind, steps: all_at_once(steps))
    page.tap("set_view", "families").tap("set_language", "es")
    page.session.screen.page.families.print_pages()
    (file,) = transfers.downloads.values()
    ana, lucja, ming, _ = (each.extract_text() for each in PdfReader(BytesIO(file.content)).pages)
    for words in (NAME, "0 de 3", "sin actividad", "5 de 8", "en casa: Tres y cuatro sumandos"):
        assert words in ana
    assert "Łucja Próbna" in lucja and NAME not in lucja and "No hay respuestas" in lucja
    assert "Nombre" in ming and "小明 (page 3)" in page.session.screen.page.scene().text
