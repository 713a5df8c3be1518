from itertools import combinations_with_replacement, product

import pytest

from tachos_edu import Hacer10y20, IllegalMove, Tachos, TachosEnCero, TachosError, TachosRivales
from tachos_edu.core.kit import kit_of
from tachos_edu.practice import Record, attempt_from_missed_line, attempt_from_refusal, exercise_for

BUILDING = TachosEnCero.position([1], [[0, 1, 1, 2, 3, 4, 7], [1, 1]], build=True)
HAND = Hacer10y20.position(["R1 R2 R3 R4 R5 R7", "B1"])


def refused(state, move):
    with pytest.raises(IllegalMove) as caught:
        state.play(move)
    return attempt_from_refusal(kit_of(state), caught.value, 5)


@pytest.mark.parametrize(
    ("state", "move", "formula", "mistake"),
    [
        (Tachos(), "1+3>5", "1 + 3 □ 5", "off_by_one"),
        (Tachos(), "1+3>9", "1 + 3 □ 9", None),
        (Tachos(), "1+3>0", "1 + 3 □ 1", None),
        (TachosEnCero(), "4+6", "4 + 6", "ten_included"),
        (TachosEnCero(), "1+2+3", "1 + 2 + 3", None),
        (BUILDING, "1+2-4=0", "", "odd_total"),
        (BUILDING, "3+7-4=0", "3 + 7 − 4 = □", None),
        (BUILDING, "1-3=0", "3 − 1 = □", None),
        (TachosRivales(), "5x3", "3 □ 5", None),
        (HAND, "R3 R4 R2", "3 + 4 + 2 = □", "off_by_one"),
        (HAND, "R3 R7 R4", "3 + 7 + 4 = □", "dropped_addend"),
    ],
)
def test_the_sum_missed_in_play_is_the_next_one_practised(state, move, formula, mistake):
    attempt, record = refused(state, move), Record()
    assert (attempt.right, attempt.source, attempt.mistake) == (False, "game", mistake)
    record.add(attempt)
    exercise = record.next_exercise()
    assert exercise.fact == attempt.fact
    assert " ".join(exercise.formula) == formula
    assert exercise.hints()[-1].steps


@pytest.mark.parametrize(
    ("state", "move"),
    [(Tachos(), "9+9>1"), (Tachos(), "?"), (TachosEnCero(), "9"), (HAND, "R1 R2 R3 R4")],
)
def test_a_broken_rule_is_no_sum_to_practise(state, move):
    assert refused(state, move) is None


def test_no_refused_zero_is_recorded_as_right():
    state = TachosEnCero.position([1], [[0, 1, 2, 3, 6] * 3, [1]], build=True)
    for a, b, c, sign in product(*[[0, 1, 2, 3, 6]] * 3, "+-"):
        if a + (b if sign == "+" else -b) != c:
            assert not refused(state, f"{a}{sign}{b}-{c}=0").right


def test_every_good_line_can_be_practised():
    lines = [
        line
        for size, goals in ((3, (10, 20)), (4, (20,)))
        for line in combinations_with_replacement(range(10), size)
        if sum(line) in goals
    ]
    assert len(lines) == 13 + 8 + 41
    for line in lines:
        exercise = exercise_for(attempt_from_missed_line(line, 0).fact)
        assert " ".join(exercise.filled()) == f"{' + '.join(map(str, line))} = {sum(line)}"
    with pytest.raises(TachosError):
        attempt_from_missed_line((1, 2, 3), 0)
