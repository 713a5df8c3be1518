"""Groups by need, work and activities for some pupils only, and a worksheet for each."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tachos_edu.hosts.classroom.teacher.sheets import own_sheets
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS, exercise_for
from tachos_edu.practice.own import own_exercise
from tachos_edu.practice.placement import answer_to, next_question
from tachos_edu.print.booklet import bound
from tachos_edu.print.drills import ChildSheet, sheets_and_key
from tachos_edu.school.needs import Standing, by_need
from tachos_edu.school.results import RECORD
from tachos_edu.school.steps import all_at_once
from tests.support.classes import SAMPLE_NAMES, LocalClass, text_in

ANA, BETO, CLEO, DANI, ELI = SAMPLE_NAMES


@pytest.fixture
def group():
    return LocalClass()


def answer(group, pupil, fact, pattern, **how):
    """Right for each 1 of the pattern, and wrong for each 0."""
    drill = exercise_for(fact)
    for right in pattern:
        group.school.note(pupil, drill.attempt(drill.answer if right == "1" else 77, 0, **how))


def with_needs(group):
    answer(group, 1, "add:8,5", "0100")
    answer(group, 1, "friend:7", "1101")
    answer(group, 2, "add:9,4", "11010")
    answer(group, 3, "friend:7", "11111")
    # Too few, or with help, or a second try, or a refused move: none of it is a need.
    answer(group, 4, "friend:7", "000")
    for how in ({"aided": True}, {"first": False}, {"source": "game"}):
        answer(group, 5, "friend:7", "0000", **how)
    return group.teacher.tap("open_tab", "groups")


def cards(page):
    return [text_in(card) for card in page.settle().find("class-group")]


def menu(page):
    page.tap("go", "home") if "home" in page.settle().offers("go") else None
    return [text_in(line) for line in page.find("class-line")]


def screen_of(page):
    return page.settle().session.screen.inside.screen


def test_groups_are_proposed_with_a_reason_and_an_activity(group):
    assert "too few answers" in group.teacher.tap("open_tab", "groups").text
    making_ten, ready = cards(page := with_needs(group))
    assert "2 of 2 need work on “Making ten”. Together they got 4 of 9 right" in making_ten
    assert all(said in making_ten for said in ("Lesson 2", f"{ANA} 1/4", f"{BETO} 3/5"))
    assert "Ready for more" in ready and "Lesson 2" in ready and CLEO in ready
    assert page.text.endswith(f"Too few answers to say D {DANI} E {ELI}")
    assert group.school.groups.of_class(1) == []


def test_a_placement_is_a_need_until_later_answers_say_otherwise(group):
    record = group.school.results.record(1)
    while record.placement is None:
        drill = next_question(record, group.time)
        given = int(drill.answer) if SKILLS[drill.skill].lesson < 6 else None
        attempt = record.add(answer_to(drill, given, group.time))
        group.school.store(1, RECORD, record.dumps(own=True), attempt)
    (card,) = cards(group.teacher.tap("open_tab", "groups"))
    assert "check placed 1 pupil here" in card and "Lesson 6" in card
    assert "Needs work on" in card and "Together" not in card
    answer(group, 1, "root:24", "1" * 10)
    (card,) = cards(group.teacher.tap("open_tab", "groups"))
    assert "Ready for more" in card and "Lesson 7" in card


def test_small_groups_are_shared_out_only_to_an_equal_need():
    own = [[], ["making_ten"], ["addends"], ["missing"], ["zero", "missing"], ["nines"]]
    groups = by_need({n: Standing(needs, ["friends"], [], None) for n, needs in enumerate(own)})
    assert list(groups.values()) == [[0], [1], [2], [3, 4], [5]]


def test_the_teacher_changes_the_groups_and_they_are_kept(group):
    page = with_needs(group).tap("use_proposal")
    page.tap("pick", 2).tap("move_to", 2).tap("rename_group", 1, "Owls")
    page.tap("pick", 4).tap("pick", 5).tap("add_group").tap("pick", 5).tap("move_to", "None")
    assert "A name must" in page.tap("rename_group", 1, " ").text
    assert "1 of 2 knows every skill" in cards(page.tap("open_tab", "groups"))[1]
    page.tap("ask_to_erase", 2).tap("remove_group", 2).tap("propose").tap("put_away")
    kept = [(each.name, each.pupils) for each in group.school.groups.of_class(1)]
    assert kept == [("Owls", (1,)), ("Group 3", (4,))]


def test_work_stays_with_the_pupils_who_got_it(group):
    page = with_needs(group).tap("use_proposal").tap("give", "1,False").tap("set_work")
    page.tap("open_tab", "groups").tap("pick", 2).tap("move_to", 2).tap("pick", 3).tap("move_to", 1)
    has = ["Lesson 2" in " ".join(menu(group.join(name))) for name in (ANA, BETO, CLEO)]
    assert has == [True, True, False]
    said = page.tap("open_tab", "work").text
    assert f"“Making ten”: {ANA} and {BETO}. 0 of 2 have finished" in said
    group.school.erase_pupil(1)
    assert "0 of 1 have" in page.settle().text
    group.school.erase_pupil(2)
    assert "No work is set" in page.settle().text


def test_the_form_says_when_its_work_is_set(group):
    page = group.teacher.tap("open_tab", "work")
    assert page.text_of("class-set") == ""
    assert page.tap("set_work").text_of("class-set") == "This work is set."
    for change in (("choose_subject", 2), ("choose_who", None, "-1"), ("choose_due",)):
        assert page.tap("open_tab", "work").tap(*change).text_of("class-set") == ""
    group.school.work.remove(1)
    assert page.tap("open_tab", "work").text_of("class-set") == ""


def test_a_group_that_went_in_another_tab_is_not_taken_for_the_class(group):
    page = with_needs(group).tap("use_proposal").tap("give", "1,True")
    group.school.groups.remove(1)
    assert "Choose at least one" in page.tap("send").text
    assert {str(pupil.activity) for pupil in group.school.roll.pupils(1)} == {"home"}


def test_sending_to_some_leaves_the_others_as_they_are(group):
    ana, beto, cleo = map(group.join, (ANA, BETO, CLEO))
    group.teacher.send_all("practice", "friends", ("set_fading", 0))
    before = screen_of(cleo)
    assert before.question.exercise.shown_steps()
    some = (("choose_who", None, "-1"), ("pick", 1), ("pick", 2))
    group.teacher.send_all("game", "rivales", ("set_option", "top,5"), *some)
    assert screen_of(ana).match is screen_of(beto).match and screen_of(cleo) is before
    assert screen_of(ana).match.options["top"] == 5
    group.teacher.send_all("lesson", 3, *some[:2])
    assert "Lesson 3" in menu(ana)[0] and "Practice" in menu(cleo)[0]
    group.teacher.tap("release")
    assert not any("Sent by" in line for line in menu(ana))


def test_own_sums_go_on_after_a_reload_and_count_once_each(group):
    page = group.teacher.tap("open_tab", "work").tap("choose_kind", "sums")
    assert "Line 2, “8 +”" in page.tap("type_sums", value="8+5\n8 +").tap("set_work").text
    assert group.school.work.tasks(1) == []
    page.tap("type_sums", value="8+5, 8 + __ = 13\n130 − 5 =").tap("set_work")
    ana = group.join(ANA).press("3 sums: 8 + 5…").tap("enter", value="13").tap("go_on")
    ana.tap("enter", value="4")
    ana = group.tablet(ANA)
    assert "2 of 3" in ana.text and f"{ANA} (1 of 3)" in page.settle().text
    ana.tap("enter", value="5").tap("go_on").tap("hint").tap("hint").tap("enter", value="125")
    assert ana.tap("go_on").find("round-end") and "1 of 5 has finished" in page.settle().text
    assert "130 − 5 = □" in page.tap("open_tab", "results").text
    assert [a.first for a in group.school.results.of_pupil(1)] == [True, False, True, True]
    page.send_all("sums", "typed", ("type_sums", None, "8+5,8+_=13,130-5"))
    assert "1 of 3" in ana.settle().text


def test_a_range_is_checked_and_sent(group):
    ana = group.join(ANA)
    page = group.teacher.send_all("sums", "range", ("type_end", "low", "30"))
    assert "the smaller first" in page.text
    page.tap("type_end", "high", " 50").tap("set_operation", "take").tap("send")
    first, sign, *_ = screen_of(ana).question.exercise.formula
    assert 30 <= int(first) <= 50 and sign == "−" and "from 30 to 50" in ana.text


def test_a_game_variant_is_done_when_that_game_ends(group):
    def play_out():
        while not (match := screen_of(ana).match).state.is_over:
            match.play(match.state.legal_moves()[0])
        return "Done!" in menu(ana)[0]

    page = group.teacher.tap("open_tab", "work").tap("choose_kind", "game")
    page.tap("choose_subject", "rivales").tap("set_rival", 2).tap("set_option", "top,4")
    assert "level 2 · Each sheet goes up to: 4" in page.tap("set_work").text
    ana = group.join(ANA).tap("start_game", "rivales")
    assert not play_out()
    match = screen_of(ana.press("level 2")).match
    assert (match.options, match.seats[1].level) == ({"top": 4}, 2)
    assert screen_of(ana.tap("go", "home").press("level 2")).match.id == match.id
    assert play_out()
    group.school.work.count_again(1)
    assert "1 of 5 has finished" in page.settle().text


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def test_each_pupil_gets_a_page_of_what_they_miss_and_the_key_comes_last():
    group = LocalClass([ANA, "Łucja Próbka", "李 Sample"])
    answer(group, 1, "add:8,5", "10")
    answer(group, 1, "add:9,7", "0111")
    answer(group, 1, "add:6,6", "0", aided=True)
    group.school.note(1, own_exercise("130-5=_").attempt(120, 0))
    answer(group, 2, "tile:13,8", "0")
    pdf = all_at_once(own_sheets(group.school, 1, Words("en"), "letter"))
    ana, lucja, unwritten, key = pages_of(pdf)
    assert "Try these again. 1) 130 − 5 = 2) 8 + 5 = Here are some new ones. 3)" in ana
    assert "Łucja Próbka" in lucja and "1) 8 + = 13 Here" in lucja and "Name" in unwritten
    assert f"{ANA} 1) 130 − 5 = [125] 2) 8 + 5 = [13]" in key and "Sheet 3" in key
    assert "125" not in ana and key.count("10)") == 3


@pytest.mark.parametrize("lang", ["es", "en"])
def test_ten_exercises_of_any_form_fit_on_a_page(lang):
    forms = [(skill, form) for skill in SKILLS.values() for form in skill.forms]
    drawn = [[skill.generate(n, form) for n in range(10)] for skill, form in forms]
    sheets = [ChildSheet(ANA * 12, {"missed": each[:3], "fresh": each[3:]}) for each in drawn]
    *pages, key = sheets_and_key(Message("print.drills.own"), sheets, Words(lang))
    assert {len(page.pages) for page in pages} == {1} and bound([*pages, key], "letter")
