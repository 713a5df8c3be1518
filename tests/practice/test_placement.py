from itertools import groupby

import pytest

from tachos_edu.practice import SKILLS, Record
from tachos_edu.practice.placement import MOST_QUESTIONS, answer_to, given_so_far, next_question
from tests.practice.learners import child_who_knows, placements, take_check

ORDER = list(SKILLS)


@pytest.mark.parametrize("start", range(len(ORDER) + 1))
def test_it_finds_the_start_kindly_and_practice_begins_there(start):
    def learner(exercise, dice):
        assert exercise.kind == "number"
        return (exercise.answer if exercise.skill in ORDER[:start] else 99), False

    record, answers = take_check(learner, seed=start)
    assert record.placement.known == ORDER[:start]
    assert len({each.fact for each in answers}) == len(answers) <= MOST_QUESTIONS
    rights = [each.right for each in answers]
    assert rights.count(False) <= 3
    if start:
        assert max((len(list(run)) for right, run in groupby(rights) if not right), default=0) <= 2
    assert record.next_exercise().skill == record.needed_skill == ORDER[min(start, 9)]
    assert Record.loads(record.dumps()).placement == record.placement


def test_children_who_slip_and_guess_are_mostly_placed_rightly():
    errors = [error for error, _ in placements(5, slips=0.1, luck=0, patchy=True)]
    assert errors.count(0) >= 0.9 * len(errors)


def test_the_later_check_holds_in_any_merge():
    first, _ = take_check(child_who_knows(ORDER[:6]), seed=1)
    second, _ = take_check(child_who_knows(ORDER[:2]), 0, Record.loads(first.dumps()))
    second.merge(first)
    first.merge(second)
    assert first.placement.skill == second.placement.skill == "addends"


def test_a_check_left_for_over_a_week_begins_afresh():
    record = Record()
    for time in range(3):
        exercise = next_question(record, time)
        record.add(answer_to(exercise, int(exercise.answer), time))
    assert next_question(record, 6 * 86_400).skill == "missing"
    assert (given_so_far(record, 8 * 86_400), record.placement) == ([], None)
