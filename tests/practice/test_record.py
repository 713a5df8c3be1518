import json
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from tachos_edu import TachosError
from tachos_edu.i18n import Words
from tachos_edu.practice import Attempt, Fading, Record, exercise_for
from tachos_edu.practice.log import Stamp

SAMPLE = (Path(__file__).parent / "data" / "record-1.json").read_text(encoding="utf-8")
FACTS = [f"friend:{n}" for n in range(11)]


def right(fact, **how):
    exercise = exercise_for(fact)
    return exercise.attempt(exercise.answer, 0, **how)


def wrong(fact, **how):
    return exercise_for(fact).attempt(77, 0, **how)


def after(attempts):
    record = Record()
    for attempt in attempts:
        record.add(attempt)
    return record


def test_ten_facts_with_one_miss_earn_mastery_for_good():
    attempts = [right(fact) for fact in FACTS[:10]]
    assert not after(attempts[:9]).mastery("friends").mastered
    miss = wrong("ten_less:4")
    assert after([*attempts[:5], miss, *attempts[5:], miss, miss]).mastery("friends").mastered
    twice = after([*attempts[:3], miss, *attempts[3:6], miss, *attempts[6:]])
    assert twice.mastery("friends").earned == 7


@pytest.mark.parametrize(
    "attempts",
    [
        [right(fact, aided=True) for fact in FACTS],
        [right(fact, first=False) for fact in FACTS],
        [right(fact, source="game") for fact in FACTS],
        [right(f"are_friends:{a},{b}") for a in range(9) for b in range(9)],
        [Attempt("friends", f"own-{n}", "3", True) for n in range(20)],
        [right(fact, aided=aided) for fact in FACTS for aided in (True, False)],
    ],
    ids=["aided", "second", "game", "two choices", "no exercise", "hint then reload"],
)
def test_what_earns_nothing(attempts):
    assert after(attempts).mastery("friends").earned == 0


def test_one_fact_counts_once():
    assert after([right(fact) for fact in FACTS[:3]] * 9).mastery("friends").earned == 3


def test_examples_fade_and_come_back_after_two_misses():
    in_a_lesson = after([wrong("add:2,2", source="lesson-2")])
    assert in_a_lesson.next_exercise("making_ten").fading == Fading.NO_STEPS
    record, levels = after([wrong("add:2,2")]), []
    record.mark("missed", {"add:2,2": Stamp(9, 4)})
    for _ in range(5):
        exercise = record.next_exercise("making_ten", 3)
        assert exercise == Record.loads(record.dumps()).next_exercise("making_ten", 3)
        levels.append(exercise.fading)
        record.add(exercise.attempt(exercise.answer, 0))
    assert levels == [0, 1, 2, 3, 3]
    assert record.mastery("making_ten").earned == 2
    record.add(wrong("add:8,5"))
    record.add(wrong("add:8,6"))
    assert record.mastery("making_ten").fading == Fading.MORE_LEFT_OUT


def test_a_missed_fact_comes_back_at_growing_intervals_then_stops():
    record, returns = after([wrong("add:2,3")]), [0]
    for turn in range(1, 120):
        exercise = record.next_exercise(None, 1)
        if exercise.fact == "add:2,3":
            returns.append(turn)
        record.add(exercise.attempt(exercise.answer, turn))
    gaps = [b - a for a, b in pairwise(returns)]
    assert len(gaps) == 4 and gaps == sorted(set(gaps))
    assert not record.missed
    assert record.mastery("friends").mastered and record.mastery("making_ten").mastered


def test_lesson_progress():
    record = Record()
    record.reach("my own", None, ["a", "b"], finished=True)
    record.reach("my own", "a")
    assert record.lesson("my own") == ({"a", "b"}, "a", True)
    assert record.lesson("zero") == (set(), None, False)
    for lesson, step in ((1, "a"), ("zero", 1), ("", "a"), ("zero", "")):
        with pytest.raises(TachosError):
            record.reach(lesson, step)


def test_version_1_stays_readable():
    record = Record.loads(SAMPLE)
    assert record.mastery("friends").mastered
    assert record.lesson("friends")[1:] == ("game", True)
    assert record.mistakes == {"equals_as_next": 1}
    assert list(record.missed) == ["equal:7,3,4"]
    assert Record.loads(record.dumps()) == record


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (SAMPLE[:-9], "damaged"),
        ("[" * 19_000, "foreign"),
        (None, "foreign"),
        ('{"version": 1}', "foreign"),
        ("[]", "foreign"),
        (SAMPLE.replace('"version":1', '"version":3'), "newer"),
        (SAMPLE + " " * 1_000_000, "too_large"),
    ],
    ids=range(7),
)
def test_a_bad_text_gets_a_clear_error(text, why):
    with pytest.raises(TachosError) as caught:
        Record.loads(text)
    assert Words("en")(f"practice.record.{why}") in caught.value.text("en")


@pytest.mark.parametrize("text", [SAMPLE, Record.loads(SAMPLE).dumps()], ids=["1", "2"])
def test_a_mangled_record_is_refused_or_still_works(text):
    random, refused = Random(5), 0
    for _ in range(300):
        node = fields = json.loads(text)
        while True:
            key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (isinstance(node[key], dict | list) and node[key] and random.random() < 0.8):
                break
            node = node[key]
        node[key] = random.choice([None, -1, 2, 1.5, True, "", "x", [], {}, [[]], float("nan")])
        try:
            record = Record.loads(json.dumps(fields))
        except TachosError:
            refused += 1
            continue
        exercise = record.next_exercise()
        record.add(exercise.attempt(exercise.answer, 0))
        assert Record.loads(record.dumps()) == record
    assert refused > 150


@pytest.mark.parametrize(
    "change", [{"skill": 1}, {"right": 0}, {"time": float("nan")}, {"fact": ""}, {"mistake": ""}]
)
def test_an_attempt_refuses_a_bad_field(change):
    attempt = exercise_for("equal:7,3,4").attempt(" 010", 12.5, source="lesson-4")
    assert (attempt.answer, attempt.right, attempt.mistake) == ("10", False, "equals_as_next")
    with pytest.raises(TachosError):
        replace(attempt, **change)
