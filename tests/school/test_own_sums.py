"""The sums that a teacher types or draws from a range, and the exercises that they become."""

from random import Random

import pytest

from tachos_edu.i18n import Words
from tachos_edu.practice import diagnose
from tachos_edu.practice.own import OPERATIONS, exercise_of, own_exercise, sums_in_range
from tachos_edu.school.route import Route
from tachos_edu.school.typed_sums import read_sums

TYPED = {
    "8+5=_": [
        *("8+5", " 8 + 5 = ", "8+5=?", "8 + 5 = ____", "8＋５", "¿8+5?", "8+5=¿?", "8 + 5 = ..."),
        *("8+5=13", "1. 8+5", "12) 8+5=", "3.- 8+5", "a) 8+5", "(b) 8+5", "• 8+5", "- 8 + 5"),
        *(
            "\ufeff8+5\r\n\r\n",
            "8\t+\t5",
            "8\u00a0+\u00a05.",
            '"8+5",',
            "08+5",
            "8 ➕ 5",
            "8+5, 8 + 5 =",
        ),
    ],
    "8+_=13": [f"8 + {gap} = 13" for gap in ("__", "?", "□", "x", "…", "[ ]", "( )", "", "_ _")],
    "_+5=13": ["__ + 5 = 13", "... + 5 = 13", "? + 5 = 13", "2. __+5=13"],
    "13-5=_": ["13 − 5 =", "13–5", "13 - 5 = 8"],
    "13=8+_": ["13 = 8 + __"],
    "3*4=_": ["3x4", "3 × 4 =", "3 X 4", "3·4"],
    "(3+4)+6=_": ["(3+4)+6", "1) (3 + 4) + 6 ="],
    "20-(3+4)=_": ["20 - (3+4)"],
}


@pytest.mark.parametrize("kept", TYPED)
def test_a_sum_is_read_however_it_is_typed(kept):
    assert {typed: read_sums(typed) for typed in TYPED[kept]} == dict.fromkeys(
        TYPED[kept], ([kept], [])
    )


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n", ",", ", ", "; ", "\t", "    ", ",\n"])
def test_sums_are_kept_in_order(between):
    typed = between.join(["8+5", "8 + __ = 13", "13 − 5 ="])
    assert read_sums(typed) == (["8+5=_", "8+_=13", "13-5=_"], [])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("8 +", "number is missing"),
        ("13", "Write a sum"),
        ("8+5=14", "not true"),
        ("8+5=_ 7+6=_", "line of its own"),
        ("5-8", "below zero"),
        ("12 : 3", "Division"),
        ("1.5+2", "whole numbers"),
        ("_+_=10", "one box"),
        ("2x__=7", "one whole number"),
        ("9999+1", "up to 9999"),
        ("9**9**9", "number is missing"),
        ("__import__('os')", "cannot be part"),
        ("Sumas de hoy", "cannot be part"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_and_the_others_are_kept(typed, cause):
    sums, (problem,) = read_sums(f"1+1\n\n{typed}\n2+2")
    said = Words("en")(problem)
    assert said.startswith(f"Line 3, “{typed}”") and cause in said
    assert sums == ["1+1=_", "2+2=_"]


def test_too_many_are_refused():
    for text in (",".join(f"{n}+1" for n in range(41)), "1+1," * 2000):
        assert read_sums(text).problems[0].key == "class.sums.too_many"


@pytest.mark.parametrize(
    ("text", "fact", "skill"),
    [
        ("8+5=_", "add:8,5", "making_ten"),
        ("2+3=_", "add:2,3", ""),
        ("7+_=10", "friend:7", "friends"),
        ("10-4=_", "ten_less:4", "friends"),
        ("8+_=13", "tile:13,8", "missing"),
        ("13=8+_", "backwards:8,13", "missing"),
        ("6+4+7=_", "total:6,4,7", "addends"),
        ("13-5=_", "own:13-5=_", ""),
    ],
)
def test_a_sum_that_practice_asks_counts_for_its_skill(text, fact, skill):
    exercise = own_exercise(text)
    assert (exercise.fact, exercise.skill) == (fact, skill)
    assert exercise_of(fact).formula == exercise.formula


def test_any_sum_that_is_read_has_its_true_answer_and_help():
    dice, read = Random(1), 0
    for _ in range(150):
        parts = [str(dice.randrange(dice.choice([10, 10, 30, 900]))) for _ in range(4)]
        parts[dice.randrange(4)] = "_"
        signs = iter(dice.choices("++-*", k=2))
        pieces = iter(parts)
        typed = "".join(
            next(pieces) if c == "n" else next(signs) if c == "s" else c
            for c in dice.choice(["nsnsn=n", "ns(nsn)=n", "n=nsnsn", "nsn=n", "nsn=nsn"])
        )
        for text in read_sums(typed).sums:
            exercise, read = own_exercise(text), read + 1
            assert eval(text.replace("_", exercise.answer).replace("=", "=="))
            assert all(Words("es")(rung.text) for rung in exercise.hints())
            assert diagnose(exercise, (int(exercise.answer) + 7) % 9999).reply
    assert read > 40


@pytest.mark.parametrize("operation", OPERATIONS)
@pytest.mark.parametrize(("low", "high"), [(0, 2), (0, 10), (11, 20), (10, 10), (100, 9999)])
def test_a_range_holds_the_greatest_number_of_each_sum(operation, low, high):
    route = Route("range", f"{operation}:{low}:{high}:7")
    greatest = [max(int(s) for s in each.filled() if s.isdigit()) for each in route.questions]
    assert route.exists and low <= min(greatest) <= max(greatest) <= high
    assert len({each.fact for each in route.questions}) == len(greatest) >= min(high - 1, 9)


def test_a_stored_range_keeps_its_sums():
    assert sums_in_range("both", 0, 20, 1)[:3] == ["13-12=_", "6+6=_", "17-11=_"]


@pytest.mark.parametrize(
    "text",
    [
        *("sums:", "sums:8+5", "sums:8+5=_;8+5=_", "sums:_*0=0", "sums:(8+5=_", "sums:1-2=_"),
        *("range:add:5:4:1", "range:add:0:1:1", "range:times:0:9:1", "range:add:0:10000:1"),
        *("robot:tachos:5", "robot:tachos:1:sheet=4", "robot:chess:1", "practice:friends:9"),
    ],
)
def test_a_route_that_tells_no_work_does_not_exist(text):
    assert not Route.read(text).exists
