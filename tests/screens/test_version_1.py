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


def old_copy(answers, start, name="Ana"):
    """A file of version 1, of a child who has given one right answer a second since `start`."""
    times = range(start, start + answers)[-40:]
    fields = json.loads((SAMPLES / "progress-1.json").read_bytes())
    fields["children"][0]["name"] = name
    fields["children"][0]["record"] |= {
        "answered": answers,
        "skills": {"friends": [[], False, 3, answers, answers, False]},
        "recent": [
            ["friends", "friend:7", "3", True, False, True, None, "practice", t] for t in times
        ],
    }
    return json.dumps(fields).encode()


def opened(learners, data, same_work):
    """Ana's answers after the file is opened, and whether her old work was asked about."""
    said = {}
    while True:
        try:
            transfer.bring_in(learners, transfer.read(data), said)
            record = learners.record(learners.named("Ana"))
            assert record.mastery("friends").tried == record.answered
            return record.answered, any(topic.startswith("work") for topic in said)
        except transfer.Unsure as doubt:
            said[doubt.topic] = doubt.topic.startswith("child") or same_work


@pytest.mark.parametrize(
    ("second", "same_work", "result"),
    [
        (old_copy(120, 10_000), None, (120, False)),
        (old_copy(110, 50_000), None, (210, False)),
        (old_copy(100, 50_000), None, (200, False)),
        (old_copy(300, 10_000), True, (300, True)),
        (old_copy(300, 50_000), False, (400, True)),
    ],
    ids=["a little later", "unrelated", "equal totals", "much later", "said to be unrelated"],
)
def test_unrelated_totals_are_added_and_a_later_copy_is_not(second, same_work, result):
    first = old_copy(100, 10_000)
    home, school = device_with(first), device_with(second)
    assert opened(home, second, same_work) == result
    for again in (first, second, everyone(school)):
        assert opened(home, again, True)[0] == result[0]
    assert opened(school, everyone(home), True)[0] == result[0]


def test_three_old_devices_agree_in_any_order():
    files = [old_copy(answers, 10_000 * answers) for answers in (100, 200, 400)]
    one, other = device_with(files[0]), device_with(files[2])
    for learners, rest in ((one, files[1:]), (other, files[:2])):
        assert [opened(learners, data, False)[0] for data in rest][-1] == 700
    assert opened(one, everyone(other), False) == (700, False)
    assert opened(one, old_copy(210, 2_000_000), False) == (710, False)


def test_old_unnamed_work_is_added_to_the_child_who_claims_it():
    learners = device_with(old_copy(100, 10_000), old_copy(300, 50_000, name=""))
    learners.claim(ana := learners.named("Ana"))
    assert learners.record(ana).answered == 400
