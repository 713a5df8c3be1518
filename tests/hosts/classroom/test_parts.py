"""Limits, addresses and wording, with no server."""

import pytest

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.wording import right_text
from tachos_edu.hosts.classroom.guards import SECRET_FILE, Guesses, Pace, Secret
from tachos_edu.hosts.classroom.network import Whereabouts, likeliest_first
from tachos_edu.hosts.classroom.pupil.screen import activity_of
from tachos_edu.hosts.classroom.pupil.sign_in import SignIn
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.hosts.classroom.teacher.live import SILENT_SECONDS
from tachos_edu.hosts.classroom.teacher.teacher import Teacher
from tachos_edu.hosts.classroom.wording import answer_text, question_text
from tachos_edu.i18n import Words, languages
from tachos_edu.school.database import Database
from tachos_edu.school.route import HOME, Route
from tachos_edu.school.school import School
from tachos_edu.screens.screen import Device
from tachos_edu.screens.session import Session


def test_one_guesser_does_not_hold_up_another_and_is_let_back():
    time = [0]
    guesses = Guesses(3, lambda: time[0])
    for time[0] in (0, 10, 20):
        assert guesses.wait("curious") == 0
        guesses.wrong("curious")
    assert (guesses.wait("curious"), guesses.wait("other")) == (40, 0)
    time[0] = 60
    assert guesses.wait("curious") == 0


@pytest.mark.parametrize(("busy", "a_second"), [(0, Pace.RATE), (0.1, Pace.SHARE / 0.1)])
def test_a_flood_is_slowed(busy, a_second):
    time, answered = [0], 0
    pace = Pace(lambda: time[0])
    while time[0] < 100:
        time[0] += pace.wait()
        pace.charge(busy)
        answered += 1
    assert answered == pytest.approx(a_second * (100 + Pace.BURST_SECONDS), abs=2)


def test_the_secret_lasts_and_an_emptied_file_admits_nobody(tmp_path):
    first = Secret(tmp_path)
    assert Secret(tmp_path).admits(first.cookie) and first.matches(f" {first.text.upper()} ")
    (tmp_path / SECRET_FILE).write_text("")
    second = Secret(tmp_path)
    assert not any((second.matches(""), second.matches(first.text), second.admits(first.cookie)))


def test_the_wifi_address_comes_before_virtual_ones():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("Ethernet", "169.254.3.3"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("Wi-Fi", "192.168.88.20"),
    ]
    assert likeliest_first(interfaces) == [
        "192.168.88.20",
        "172.17.0.1",
        "192.168.56.1",
        "169.254.3.3",
    ]


def test_notebook_names_lead_only_to_pupils_activities():
    pages = {"lesson-10": "lesson:10", "cero-play": "game:cero", "hacer-rules": "rules:hacer"}
    for page, activity in (pages | {"practice": "practice", "puzzles": "puzzles"}).items():
        assert activity_of(page) == Route.read(activity)
    for page in ("teacher", "teacher-1", "print", "explore", "lesson-11", "chess-play"):
        assert activity_of(page) == HOME


@pytest.mark.parametrize("lang", languages())
def test_a_teacher_reads_a_lessons_question_and_answer_not_its_keys(lang):
    t = Words(lang)
    for number, lesson in LESSONS.items():
        for name, step in steps_on(Device(lang), lesson).items():
            fact = f"lesson{number}.{name}"
            assert fact not in question_text(fact, t)
            assert right_text(fact, t) == step.answer()
            for option in step.options if isinstance(step, Choose) else ():
                assert answer_text(fact, str(option), t) == step.label(option).replace("-", "−")
    assert answer_text("puzzle:hacer:empty_hand:1:1", "R1 R2 R7", t).endswith("1 + 2 + 7")


def test_a_long_silence_shows_only_when_there_is_something_to_do():
    school = School(Database.in_memory())
    school.roll.add_class("Sample", ["Ana"])
    school.roll.claim(1, "tablet")
    room, visit = Room(school, Whereabouts("127.0.0.1", 1), 1), Visit("tablet", "", lambda: None)
    visit.session = Session(SignIn(room, visit, "en"), lambda message: None)
    room.arrive(visit)
    visit.session.refresh()
    assert visit.waiting_since is None
    school.roll.send(1, Route("lesson", "2"))
    visit.session.refresh()
    teacher = Teacher(Device("en"), room)
    assert "Lesson 2, step 1" in teacher.scene().text and "No tap" not in teacher.scene().text
    visit.waiting_since -= SILENT_SECONDS
    assert "No tap for 2 min" in teacher.scene().text
    school.roll.pause(1, True)
    visit.session.refresh()
    assert "No tap" not in teacher.scene().text
