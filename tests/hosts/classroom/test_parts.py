"""Limits, addresses and wording, with no server."""

import asyncio

import pytest

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.wording import right_text
from tachos_edu.hosts.classroom.guards import SECRET_FILE, Guesses, Pace, Secret
from tachos_edu.hosts.classroom.network import likeliest_first
from tachos_edu.hosts.classroom.pupil.screen import activity_of
from tachos_edu.hosts.classroom.transfers import Transfers
from tachos_edu.hosts.classroom.wording import answer_text, question_text
from tachos_edu.i18n import Words, languages
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.screen import Device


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


@pytest.mark.parametrize("drawn_in_time", [True, False])
def test_a_transfer_lets_pages_be_drawn_first_but_not_for_ever(monkeypatch, drawn_in_time):
    longest = 60 if drawn_in_time else 0.01
    monkeypatch.setattr("tachos_edu.hosts.classroom.transfers._LONGEST_WAIT_SECONDS", longest)

    async def run():
        drawn, ended = asyncio.Event(), asyncio.Event()
        transfers = Transfers(None, lambda over: over and ended.set(), drawn)
        transfers.start("saving", (share for share in (0, 1)))
        if drawn_in_time:
            await asyncio.sleep(0.02)
            assert transfers.job
            drawn.set()
        await asyncio.wait_for(ended.wait(), 30)
        assert transfers.job is transfers.trouble is None

    asyncio.run(run())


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
    windows = [
        ("Cisco AnyConnect Secure Mobility Client", "10.0.0.9"),
        ("Realtek PCIe GbE Family Controller", "10.1.1.5"),
        ("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        ("Intel(R) Wireless-AC 9560", "192.168.88.20"),
    ]
    assert likeliest_first(windows)[:2] == ["192.168.88.20", "10.1.1.5"]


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
