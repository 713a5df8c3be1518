"""Set work goes home on a slip, and what was done there comes back into the class."""

import json
import zlib
from base64 import b32encode, b64encode
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from tachos_edu.coach.puzzles import make_puzzle
from tachos_edu.core.codes import write_code
from tachos_edu.core.errors import TachosError
from tachos_edu.course.home import Home
from tachos_edu.course.homework.page import HomeworkPage
from tachos_edu.hosts.classroom.teacher.going_home import worksheet
from tachos_edu.hosts.classroom.teacher.reports import attempt_rows
from tachos_edu.i18n import Words
from tachos_edu.practice import Attempt, Record
from tachos_edu.print.booklet import bound
from tachos_edu.school.hand_ins import HandIns
from tachos_edu.school.route import Route
from tachos_edu.school.site_address import read_address
from tachos_edu.school.slips import (
    HAND_BACK,
    LARGEST,
    MOST_ATTEMPTS,
    HandBack,
    HomeSlip,
    Origin,
    hand_backs_in,
)
from tachos_edu.screens import transfer
from tachos_edu.screens.learners import Learner, Learners
from tachos_edu.screens.screen import Device
from tests.support.classes import SAMPLE_NAMES, LocalClass
from tests.support.lessons import Pupil
from tests.support.screens import Visitor

ANA, BETO, *_ = SAMPLE_NAMES
SAMPLES = Path(__file__).parents[2] / "school/data"
EN = Words("en")
WORK = [
    "practice:friends",
    "practice:compare:0",
    "sums:8+5=_;8+_=13;12*3=_",
    "range:both:0:100:7",
    "puzzles:tachos",
    "robot:tachos:1:sheet=7",
    "lesson:1",
]


class AtHome(Pupil):
    """A child on the static site, whose clock is the class's unless it is `off` by some days."""

    def __init__(self, group, link="", stored=None, off=0):
        self.taps = []
        page = HomeworkPage(Device("en", lambda: group.time + off * 86_400))
        Visitor.__init__(self, page, stored, link)

    @property
    def lesson(self):
        return self.screen.open.activity

    @property
    def copy(self):
        return self.screen.open.device.copy

    def solve(self, times=1):
        for _ in range(times):
            while not (self.lesson.question and not self.lesson.question.solved):
                self.tap(next(way for way in ("go_on", "start") if self.offers(way)))
            self.answer(self.lesson.question.exercise.answer)
        return self

    def _step(self):
        screen, kind = self.lesson, self.copy.slip.activity.kind
        if kind == "lesson":
            self.finish_step()
            self.tap("go_on")
        elif kind == "puzzles":
            for move in make_puzzle(screen.slug, screen.kind, screen.grade, screen.seed).solution:
                self.make(screen.trial.board, move)
            self.tap("another")
        elif kind != "robot":
            self.solve()
        elif screen.table.board.playable and not self.offers("seen"):
            self.make(screen.table.board, screen.table.match.state.legal_moves()[0])
        else:
            self.tap(next(way for way in ("seen", "act", "think") if self.offers(way)))

    def finish(self):
        while not self.copy.finished:
            self._step()
        return self

    def hand_in(self):
        """The code, as the page shows it."""
        if self.offers("hand_in"):
            self.tap("hand_in")
        (field,) = self.find("field")
        if self.offers("keep_working"):
            self.tap("keep_working")
        return field.attributes["value"]


@pytest.fixture
def group():
    group = LocalClass()
    HandIns(group.school).set_site("school.example")
    return group


def set_work(group, route="practice:friends", days=1, pupils=None, class_id=1):
    work = group.school.work
    work.add(class_id, Route.read(route), work.today() + timedelta(days), pupils)
    return max(work.tasks(class_id), key=lambda task: task.id)


def link(group, task, pupil=1):
    return HandIns(group.school).slip(task, pupil).code


def paste(group, text):
    return group.teacher.tap("open_tab", "work").tap("take_codes", value=text).text


def open_files(page, **files):
    sent = [{"name": n, "size": len(d), "data": b64encode(d).decode()} for n, d in files.items()]
    return page.tap("take_files", value=json.dumps(sent)).text


def logged(group, pupil=1):
    return group.school.results.of_pupil(pupil)[::-1]


def headway(group, task, pupil=1):
    return group.school.work.of_task(task)[pupil]


@pytest.mark.parametrize("route", WORK)
def test_every_kind_of_work_goes_home_and_comes_back_once(group, route):
    task = set_work(group, route)
    assert task.activity.exists
    group.wait(8)
    child = AtHome(group, link(group, task, 2)).finish()
    code, made = child.hand_in(), child.copy.back.attempts
    assert made and len(code) < 900
    group.wait(72)
    assert f"{len(made)} new answers. Finished." in paste(group, code)
    assert "Nothing new" in paste(group, code)
    assert [(a.fact, a.answer, a.right, a.aided, a.first, a.source) for a in logged(group, 2)] == [
        (a.fact, a.answer, a.right, a.aided, a.first, a.source) for a in made
    ]
    assert logged(group, 1) == [] and "1 of 5 has finished" in group.teacher.text
    assert headway(group, task, 2).finished_at == group.time - 72 * 3600
    counted = sum(a.counts and a.source != "puzzle" for a in made)
    assert group.school.results.record(2).answered == counted
    assert bound(worksheet(task, EN), "letter").startswith(b"%PDF")


def test_answers_from_home_reach_the_grid_the_export_and_the_record(group):
    child = AtHome(group, link(group, set_work(group))).solve(10)
    assert group.school.results.findings(1).evidence(1, "friends").level == "not_seen"
    paste(group, child.hand_in())
    assert group.school.results.findings(1).evidence(1, "friends").level == "known"
    assert sum(ANA in str(row) for row in attempt_rows(group.school, 1, EN)) == 10
    record = group.school.results.record(1)
    assert [a.id for a in record.recent] == [a.uid for a in logged(group)]
    assert record.mastery("friends").earned > 0


@pytest.mark.parametrize("order", [(0, 1, 0, 1), (1, 0)])
def test_a_longer_hand_back_adds_only_what_is_new(group, order):
    task = set_work(group)
    child = AtHome(group, link(group, task))
    codes = [child.solve(4).hand_in(), child.solve(6).hand_in()]
    for which in order:
        paste(group, codes[which])
    assert len(logged(group)) == group.school.results.record(1).answered == 10
    assert headway(group, task).finished


def test_answers_that_the_teacher_erased_do_not_come_back(group):
    code = AtHome(group, link(group, set_work(group))).solve(2).hand_in()
    paste(group, code)
    group.school.correct(1, [a.number for a in logged(group)], None)
    assert "Nothing new" in paste(group, code) and logged(group) == []


@pytest.mark.parametrize(
    ("done_after", "off", "is_late"), [(24, 0, False), (48, 0, True), (8, 900, False)]
)
def test_late_goes_by_when_it_was_done(group, done_after, off, is_late):
    task = set_work(group)
    group.wait(done_after)
    code = AtHome(group, link(group, task), off=off).finish().hand_in()
    group.wait(1 if off else 200)
    assert ("Finished late." in paste(group, code)) == is_late == headway(group, task).is_late(task)
    assert all(task.set_at <= a.time <= group.time for a in logged(group))


def test_work_done_in_time_at_home_is_not_made_late_by_more_in_class(group):
    task = set_work(group)
    code = AtHome(group, link(group, task)).finish().hand_in()
    group.wait(72)
    for _ in range(10):
        group.school.note(1, Attempt("friends", "friend:7", "3", True, time=group.time))
    assert headway(group, task).is_late(task)
    paste(group, code)
    assert not headway(group, task).is_late(task)


@pytest.mark.parametrize("route", ["practice:friends", "sums:8+5=_", "robot:tachos:1"])
def test_last_weeks_homework_does_not_finish_this_weeks(group, route):
    old = set_work(group, route)
    code = AtHome(group, link(group, old)).finish().hand_in()
    group.wait(7 * 24)
    new = set_work(group, route)
    paste(group, code)
    assert headway(group, old).finished and headway(group, new).done == 0


def test_a_lesson_begun_in_class_has_one_first_attempt_at_each_step(group):
    task = set_work(group, "lesson:1")
    child = AtHome(group, link(group, task))
    while not (steps := [a for a in child.copy.back.attempts if a.fact.startswith("lesson1.")]):
        child._step()
    group.school.note(1, replace(steps[0], id="", right=False))
    assert "Not finished yet." in paste(group, child.hand_in())
    assert [a.first for a in logged(group) if a.fact == steps[0].fact] == [True, False]
    lesson = group.school.results.lesson(1, Route("lesson", "1"))
    assert lesson.done == set(child.copy.back.steps) != set()


def test_a_reload_siblings_and_two_homeworks_stay_apart(group):
    practice, sums, tablet = set_work(group), set_work(group, "sums:8+5=_;9+4=_"), {}
    slips = link(group, practice, 1), link(group, practice, 2), link(group, sums, 1)
    for slip, answers in [*zip(slips, (3, 2, 1), strict=True), (slips[0], 1)]:
        AtHome(group, slip, tablet).solve(answers)
        home = Visitor(Home(Device("en")), tablet)
        # Whoever is the device's active child, and whoever is erased from it.
        learners = Learners(home.screen.device)
        learners.claim(who := learners.add("Sibling"))
        learners.erase(who)
        home.session.refresh()
    assert "Homework" in home.text and "Homework" not in Visitor(Home(Device("en"))).text
    assert [AtHome(group, slip, tablet).copy.done for slip in slips] == [4, 2, 1]
    assert len(AtHome(group, "", tablet).offers("open_copy")) == 3
    child = AtHome(group, slips[0], tablet)
    child.tap("list_all")
    child.tap("open_copy", AtHome(group, slips[1], tablet).copy.key)
    # Or a reload would lead to the sibling's.
    assert child.copy.done == 2 and {"type": "unlink"} in child.sent
    paste(group, " y otro: ".join(AtHome(group, slip, tablet).hand_in() for slip in slips))
    assert (len(logged(group, 1)), len(logged(group, 2))) == (5, 2)


def test_a_second_tab_follows_the_first(group):
    slip, tablet = link(group, set_work(group)), {}
    first, second = AtHome(group, slip, tablet), AtHome(group, slip, tablet)
    first.solve(2)
    second.session.receive({"type": "stored", "stored": dict(tablet)})
    assert second.solve().copy.done == 3


def test_a_game_goes_on_after_a_reload(group):
    slip, tablet = link(group, set_work(group, "robot:tachos:2:sheet=7")), {}
    child = AtHome(group, slip, tablet)
    while not child.lesson.table.match.moves:
        child._step()
    match = AtHome(group, slip, tablet).lesson.table.match
    assert match.moves == child.lesson.table.match.moves
    assert (match.seats[1].level, match.options["sheet"]) == (2, 7)


def test_a_hint_at_a_puzzle_outlives_a_reload(group):
    slip, tablet = link(group, set_work(group, "puzzles:tachos")), {}
    AtHome(group, slip, tablet).tap("hint")
    tries = AtHome(group, slip, tablet).finish().copy.back.attempts
    assert [a.aided for a in tries if a.source == "puzzle"] == [True, False, False]


def test_the_link_for_everyone_serves_twins_and_asks_once_whose_it_is(group):
    slip, tablet = link(group, set_work(group), 0), {}
    ana = AtHome(group, slip, tablet).solve(2)
    beto = AtHome(group, slip, tablet)
    beto.tap("hand_in")
    beto.tap("another_child")
    assert beto.solve(3).copy.face != ana.copy.face
    assert len(AtHome(group, slip, tablet).offers("open_copy")) == 2
    assert "Whose is it?" in paste(group, ana.hand_in()) and logged(group) == []
    group.teacher.tap("choose_whose", value="1").tap("confirm_whose")
    assert "1 new answer." in paste(group, ana.solve().hand_in())
    page = group.join(BETO).press("Hand in")
    assert "another pupil's" in page.tap("take_codes", value=ana.hand_in()).text
    beto.tap("hand_in")
    beto.tap("save_work")
    assert "3 new answers." in open_files(page, file=beto.downloads.popitem()[1])
    assert (len(logged(group, 1)), len(logged(group, 2))) == (3, 3)


def test_a_code_is_read_however_it_was_sent(group):
    code = AtHome(group, link(group, set_work(group))).solve(3).hand_in()
    lines = [code[n : n + 5] for n in range(0, len(code), 5)]
    ways = [
        code.lower(),
        " ".join(lines),
        "\r\n> ".join(lines),
        f"[10:45, 2/6] Mamá: aquí va «{code}» gracias, 2 de junio",
        *(f"Tarea de Iñaki\n{code}\n".encode(how) for how in ("utf-8-sig", "utf-16", "cp1252")),
    ]
    assert [list(hand_backs_in(way)) for way in ways] == [list(hand_backs_in(code))] * len(ways)


def test_no_changed_or_missing_letter_goes_unnoticed(group):
    code = AtHome(group, link(group, set_work(group))).solve(3).hand_in()
    for at in range(len("TACHOS9-"), len(code) - 2):
        for other in (code[:at], code[:at] + code[at + 1 :], f"{code[:at]}7{code[at + 1 :]}"):
            (read,) = hand_backs_in(other)
            assert [read] == list(hand_backs_in(code)) or read.key == "homework.code.damaged"


def test_many_files_at_once_and_each_refusal_with_its_cause(group):
    school, task, removed = group.school, set_work(group), set_work(group, "practice:nines")
    other = set_work(group, class_id=school.roll.add_class("Other", ["Flor Copia"]))
    school.roll.open(1)
    elsewhere = LocalClass()

    def code(group, task, pupil):
        return AtHome(group, link(group, task, pupil)).solve().hand_in()

    good, fields = code(group, task, 1), HandBack(Origin("key", 1, 1), "copy").as_fields()
    child = transfer.Entry("a", Learner("Ana"), Record())
    causes = {
        good: "1 new answer.",
        code(group, other, 6): "It is from another class: Other.",
        code(elsewhere, set_work(elsewhere), 1): "a class that is not on this computer",
        code(group, task, 2): "has been erased",
        code(group, removed, 1): "has been removed",
        good[:-20]: "cut short",
        transfer.write([child]).decode(): "It is a progress file",
        HandIns(school).slip(task).link("https://school.example/", "en"): "It is the link",
        "TACHOS9" + write_code(replace(HAND_BACK, version=2), **fields): "a newer Tachos Edu",
        "TACHOS9" + write_code(HAND_BACK, **fields | {"tried": [[1], [2]]}): "“tried” is missing",
        "TACHOS9" + b32encode(zlib.compress(b" " * 10**7)).decode(): "too large",
        good + " " * LARGEST: "the limit is 24 kB",
        "": "no homework code",
    }
    school.erase_pupil(2)
    school.work.remove(removed.id)
    page = group.teacher.tap("open_tab", "work")
    open_files(page, **{f"{n}.txt": text.encode() for n, text in enumerate(causes)})
    said = [notice[2] for notice in page.find("notice")]
    assert [c for c, text in zip(causes.values(), said, strict=True) if c not in text] == []
    assert school.db.value("SELECT count(*) FROM attempts") == 1


def test_the_fullest_homework_can_still_be_handed_in(group):
    child, random = AtHome(group, link(group, set_work(group, "puzzles:tachos"))), Random(1)
    for number in range(0, MOST_ATTEMPTS + 1, 100):
        facts = (f"puzzle:tachos:win_in_one:1:{random.randrange(10**6)}" for _ in range(100))
        answer, time = random.randbytes, group.time + number
        tries = (Attempt("", f, answer(8).hex(), False, source="puzzle", time=time) for f in facts)
        child.screen.open.device.note(*tries)
    child.session.refresh()
    assert "No more answers fit" in child.text and len(child.hand_in()) < LARGEST
    assert f"{MOST_ATTEMPTS} new answers." in paste(group, child.hand_in())


def test_a_bad_link_says_why_and_keeps_nothing(group):
    slip = HandIns(group.school).slip(set_work(group))
    unknown = replace(slip, activity=Route("lesson", "99"))
    for code, cause in [(slip.code[:-9], "cut short"), (unknown.code, "needs a newer")]:
        child = AtHome(group, code)
        assert cause in child.text and child.stored == {}


@pytest.mark.parametrize(("minutes_east", "day"), [(-300, "tomorrow"), (600, "today")])
def test_the_day_is_that_of_the_childs_browser(group, minutes_east, day):
    child = AtHome(group, link(group, set_work(group)))
    group.time = datetime(2026, 6, 1, 20, tzinfo=UTC).timestamp()
    child.session.receive({"type": "hello", "minutes_east": minutes_east})
    assert child.find("homework-due")[0].text == f"Due: {day}"


def test_old_homework_makes_room(group):
    tablet = {}
    for _ in range(3):
        AtHome(group, link(group, set_work(group)), tablet)
        group.wait(60 * 24)
    assert len(tablet) == 2


def test_the_samples_of_version_1_are_read():
    sample = json.loads((SAMPLES / "homework-1.json").read_text("utf-8"))
    origin = Origin("5a3e1c07", 1, 2)
    slip = HomeSlip(origin, Route("sums", "8+5=_;12*3=_;9+_=10"), 3, date(2026, 6, 2))
    assert HomeSlip.read(sample["link"]) == slip
    (back,) = hand_backs_in((SAMPLES / "homework-1.txt").read_bytes())
    assert back.origin == origin
    assert [(a.fact, a.answer, a.right, a.first, a.time) for a in back.attempts] == [
        ("add:8,5", "12", False, True, 1780000000),
        ("add:8,5", "13", True, False, 1780000000),
        ("own:12*3=_", "36", True, True, 1780000060),
    ]
    child = AtHome(LocalClass(), sample["link"], sample["stored"])
    assert child.copy.back == back and child.solve().copy.finished


@pytest.mark.parametrize(
    "typed",
    [
        "school.example/tachos",
        "  HTTPS://School.Example/tachos/ \n",
        "school. example / tachos/index.html",
        "https//school.example/tachos/es/home.html?from=mail#top",
        "<school.example/tachos/en/book/contents.html>",
        "school.example//tachos/es/",
        "school.example/tachos/es/home",
        "school.example/tachos.",
    ],
)
def test_the_address_as_people_type_it(typed):
    assert read_address(typed) == "https://school.example/tachos/"


def test_other_addresses_and_what_is_none():
    assert read_address("school.example/es/2º B") == "https://school.example/es/2%C2%BA%20B/"
    assert read_address("niños.example") == "https://xn--nios-hqa.example/"
    assert read_address("192.168.1.5:8000") == "http://192.168.1.5:8000/"
    for typed in (
        "tachos",
        "1.5",
        "ana@school.example",
        "javascript:alert(1)",
        "file:///C:/site/index.html",
        "ftp://school.example",
        "school.example:port",
        "school.example/voila/render/es/home.ipynb",
        "school.example/" + "a" * 200,
    ):
        with pytest.raises(TachosError):
            read_address(typed)


def test_the_address_is_given_once_and_with_none_there_is_the_worksheet():
    group = LocalClass()
    set_work(group, pupils=[2])
    page = group.teacher.tap("open_tab", "work").tap("send_home")
    assert page.offers("print_worksheet") and not page.offers("print_slips")
    assert "Hand in" not in group.join(BETO).text
    page.tap("set_site", value="school.example/tachos").tap("back").tap("send_home")
    assert page.offers("print_slips") and BETO in page.text and ANA not in page.text
    (field,) = [f for f in page.tap("choose_pupil", value="2").find("field") if "readonly" in f[1]]
    address, _, code = field[1]["value"].partition("#share=")
    assert address == "https://school.example/tachos/en/homework.html"
    assert HomeSlip.read(code).origin.pupil == 2
