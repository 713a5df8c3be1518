"""The samples were made by running version 0.1.0. `browser-1.json` also has what it read."""

import json
from pathlib import Path

import pytest

from tachos_edu.screens import earlier, transfer
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

SAMPLES = Path(__file__).parent / "samples"
BROWSER = json.loads((SAMPLES / "browser-1.json").read_bytes())
MONDAY, FRIDAY = ((SAMPLES / f"progress-1-{d}.json").read_bytes() for d in ("monday", "friday"))


def device_with(*files, stored=()):
    learners = Learners(Device("es"))
    learners.device.stored.update(stored)
    for data in files:
        transfer.bring_in(learners, transfer.read(data))
    return learners


def everyone(learners):
    whos = ["guest", *learners.children]
    return transfer.write(transfer.Entry(w, learners.child(w), learners.record(w)) for w in whos)


def check_whole(learners):
    assert list(learners.names.values()) == ["Ana Muestra", "Íñigo Ejemplo"]
    whos = ["guest", *learners.children]
    for who, then in zip(whos, BROWSER["read_by_its_release"].values(), strict=True):
        record = learners.record(who)
        assert (record.answered, record.mistakes) == (then["answered"], then["mistakes"])
        assert [exercise.fact for exercise in record.due()] == then["due"]
        assert {fact: list(mark[1:]) for fact, mark in record.missed.items()} == then["missed"]
        assert [attempt.fact for attempt in record.recent][-40:] == then["facts"]
        for skill, figures in then["skills"].items():
            now = record.mastery(skill)
            assert [now.earned, now.mastered, now.fading, now.tried, now.right] == figures
        for lesson, (steps, finished) in then["lessons"].items():
            place = (set(steps), None, True) if finished else (set(steps[:-1]), steps[-1], False)
            assert record.lesson(lesson) == place


@pytest.mark.parametrize(
    ("files", "stored"),
    [
        ([], BROWSER["stored"]),
        ([FRIDAY], {}),
        ([FRIDAY, MONDAY, FRIDAY], {}),
        ([MONDAY, FRIDAY], {}),
        ([MONDAY, FRIDAY], BROWSER["stored"]),
    ],
)
def test_it_opens_whole_and_counts_nothing_twice(files, stored):
    learners = device_with(*files, stored=stored)
    check_whole(learners)
    check_whole(device_with(everyone(learners), everyone(device_with(FRIDAY))))


def test_the_open_round_and_its_hint_go_on():
    child = Visitor(Practice(Device("es")), dict(BROWSER["stored"]))
    fact = json.loads(BROWSER["stored"]["round.2"])["fact"]
    assert child.screen.question.exercise.fact == fact
    assert list(earlier.hinted(child.screen.device)) == [fact]


def test_a_renamed_child_is_known_by_her_attempts():
    learners = device_with(stored=BROWSER["stored"])
    learners.describe("1", "Anita", "")
    assert transfer.bring_in(learners, transfer.read(FRIDAY)) == []
