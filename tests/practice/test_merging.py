import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tachos_edu.practice import SKILLS, Attempt, Record, exercise_for, log

EXERCISES = [skill.generate(seed) for skill in SKILLS.values() for seed in range(12)]


def answer(record, fact, time=0, right=True, **how):
    exercise = exercise_for(fact)
    return record.add(replace(exercise.attempt(exercise.answer, time, **how), right=right))


def merged(*records):
    whole = Record()
    for record in records:
        whole.merge(Record.loads(record.dumps()))
    return whole


@pytest.mark.parametrize("seed", range(6))
def test_three_devices_agree_on_all_that_happened(seed, monkeypatch):
    monkeypatch.setattr(log, "MOST_RECENT", 12)
    random, devices, happened, wins = Random(seed), [Record(), Record(), Record()], [], 0
    for _ in range(300):
        here, luck = random.choice(devices), random.random()
        # Clocks that are years apart, and that go back.
        time = random.choice([0, 1e9, 2e9]) + random.randrange(10**6)
        if luck < 0.05:
            here.merge(Record.loads(random.choice(devices).dumps()))
        elif luck < 0.1:
            here.win("cero", 2)
            wins += 1
        elif luck < 0.2:
            here.reach("zero", step := random.choice("abcdef"), [step], time=time)
        else:
            happened.append(answer(here, random.choice(EXERCISES).fact, time, luck < 0.8))
    a, b, c = devices
    whole = merged(a, b, c)
    assert whole == merged(c, b, a) == merged(a, merged(c, b), a, whole)
    assert whole.recent == sorted(happened, key=lambda one: (one.order, one.id))[-12:]
    assert (whole.answered, whole.wins("cero", 2)) == (len(happened), wins)
    right = Counter(attempt.skill for attempt in happened if attempt.right)
    assert {skill: whole.mastery(skill).right for skill in right} == right
    assert sum(week.right for week in whole.weeks()) == right.total()


def test_a_record_just_written_reads_as_its_text_does():
    record, random = Record(), Random(1)
    for time in range(200):
        answer(record, random.choice(EXERCISES).fact, time, random.random() < 0.7)
    text = record.dumps(own=True)
    answer(record, "add:8,5")
    remembered, parsed = (Record.loads(data, own=True) for data in (text, json.loads(text)))
    assert remembered == parsed != record
    assert (remembered.writer, remembered.weeks()) == (parsed.writer, parsed.weeks())


def test_a_copied_browser_loses_nothing():
    answer(first := Record(), "add:8,5")
    a, b = (Record.loads(first.dumps(own=True), own=True) for _ in range(2))
    answer(a, "add:8,6")
    answer(b, "add:8,7")
    assert a.writer == b.writer and merged(a, b).answered == 3


def test_facts_from_two_devices_make_one_run():
    home, school = Record(), Record()
    for have in range(10):
        answer(home if have % 2 else school, f"friend:{have}", have * 100)
    assert home.mastery("friends").earned == 5
    both = merged(home, school)
    for _ in range(3):
        assert both.mastery("friends").mastered
        answer(both, "friend:3", right=False)


def test_what_came_later_wins_though_the_clock_went_back():
    answer(before := Record(), "add:8,5", 2e9, right=False)
    before.reach("zero", "rule", time=2e9)
    after = merged(before)
    for _ in range(60):
        answer(after, "add:5,8" if not after.due() else after.due()[0].fact, 5)
    after.reach("zero", "exit", time=5)
    both = merged(after, before)
    assert (both.missed, both.lesson("zero").at) == ({}, "exit")


def test_growth_is_read_from_unaided_first_attempts():
    record, monday = Record(), 4 * 86_400
    answer(record, "add:3,4", monday - 1, right=False)
    answer(record, "add:3,4", monday - 1, first=False)
    answer(record, "add:4,3", monday, aided=True)
    answer(record, "add:4,3", monday, source="game-sum")
    assert record.weeks() == [(0, 1, 0), (1, 2, 1)]


def test_what_is_unknown_is_kept_and_passed_over():
    answer(record := Record(), "add:8,5", right=False, source="game")
    record.add(Attempt("times", "table:7,8", "54", False, mistake="wrong_row"))
    record.solve("cero:zero:2:7")
    text = record.dumps().replace("add:8,5", "future:8,5")
    later = merged(Record.loads(text))
    assert (later.due(), later.mistakes, list(later.solved)) == ([], {}, ["cero:zero:2:7"])
    assert later.next_exercise().skill == "friends"
    assert json.loads(later.dumps()) == json.loads(text)


def test_years_of_daily_use_stay_small():
    record, random = Record(), Random(1)
    sums = [f"add:{a},{b}" for a in range(10) for b in range(10)]
    for day in range(4 * 365):
        for fact in (random.choice(sums), random.choice(EXERCISES).fact):
            answer(record, fact, 1.8e9 + day * 86_400.123, random.random() < 0.7)
    for skill in SKILLS:
        record.reach(skill, None, [f"practise{step}" for step in range(19)], True)
    assert record.answered == 2920 and len(record.dumps(own=True)) < 45_000
