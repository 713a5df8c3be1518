import random

import pytest

from tachos_edu.course.workbench import KEY, Workbench
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor


def opened(link="", stored=None):
    return Visitor(Workbench(Device("en")), stored, link)


def reading(child):
    return "".join(child.find("reading")[0].text.split())


def link_of(child):
    return child.find("share")[0].children[1].attributes["data-share"]


def test_a_number_that_is_started_from_gives_a_sum_and_a_difference():
    child = opened()
    child.tap("fill", 8)
    child.tap("pin")
    child.tap("fill", 13)
    assert (reading(child), len(child.find("counter-1"))) == ("8+5=13", 5)
    child.tap("fill", 6)
    assert (reading(child), len(child.find("icon-close"))) == ("8−2=6", 2)
    child.tap("toggle_equation")
    assert reading(child) == "?"
    child.tap("pick", "balance")
    assert reading(child) == "?"


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("frames 13", "13=10+3"),
        ("  Line  2 -3 ", "−3+5=2"),
        ("blocks 240 HIDDEN", "?"),
        ("balance 7,3/4", "7+3>4"),
        ("balance /", "0=0"),
    ],
)
def test_a_link_opens_its_arrangement(link, shown):
    assert reading(opened(link)) == shown


@pytest.mark.parametrize(
    "link",
    [
        "frames 21",
        "frames 3 -1",
        "frames",
        "frames ٣",
        "line 1e3",
        "blocks " + "9" * 5000,
        "balance 1,1,1,1,1,1,1,1,1,1,1/",
        "balance -1/",
        "flash 10 2 11",
        "flash 7 2 1",
        "<b>abacus</b> 3",
    ],
    ids=lambda link: link[:20],
)
def test_a_bad_link_says_so_and_changes_nothing(link):
    stored = opened("frames 7").stored
    child = opened(link, dict(stored))
    assert "This link could not be opened" in child.text
    assert (reading(child), child.stored) == ("7", stored)


def test_whatever_is_laid_comes_back_after_a_reload_and_through_its_link():
    child, lot = opened(), random.Random(5)
    for _ in range(150):
        action = lot.choice(sorted({action for action, _ in child.session.offered}))
        child.tap(action, lot.choice(child.offers(action)))
        for again in (opened(link_of(child)), opened(stored=dict(child.stored))):
            if child.screen.shown != "flash":
                assert reading(again) == reading(child)
            assert link_of(again) == link_of(child)


def test_what_version_1_stored_opens_and_a_newer_one_is_left_alone():
    kept = '{"version":1,"shown":"line 8 3","others":{"blocks":"blocks 24"}}'
    child = opened(stored={KEY: kept})
    assert reading(child) == "3+5=8"
    child.tap("pick", "blocks")
    assert reading(child) == "24=20+4"
    child = opened(stored={KEY: '{"version":2}'})
    child.tap("fill", 3)
    assert (reading(child), child.stored) == ("3", {KEY: '{"version":2}'})


def test_a_second_tab_follows_the_first():
    first, second = opened(), opened()
    first.tap("fill", 9)
    second.session.receive({"type": "stored", "stored": first.stored})
    assert (reading(second), second.stored) == ("9", {})


def test_a_flash_shows_its_counters_for_a_moment_and_keeps_a_wrong_answer_in_sight():
    child = opened("flash 10 2 7")
    assert not child.find("counter")
    child.tap("flash")
    assert (len(child.find("counter")), child.offers("answer")) == (7, [])
    child.tap("hide")
    assert not child.find("counter")
    child.tap("answer", 6)
    assert (len(child.find("counter")), reading(child)) == (7, "5+2=7")
    assert "You said 6" in child.text
    child.tap("flash")
    assert len(child.find("counter")) not in (0, 7)
