import dataclasses

import pytest
from sympy import Eq, Integer, symbols

from tachos_edu.explain import Explanation, Step, claims, explain_sum, warm_up
from tachos_edu.i18n.messages import Message, Sum
from tests.support.claims import check_claim, is_true, read_formula

WHY = Message("explain.sum.zero")


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        (claims.makes((7, 3)), "7 + 3 = 10"),
        (claims.makes((3, 7)), "3 + 7 = 10"),
        (claims.makes((0, 5, 0, 5)), "0 + 5 + 0 + 5 = 10"),
        (claims.makes(Sum((0,), (0,))), "0 − 0 = 0"),
        (claims.makes((2, -1, -1)), "2 − 1 − 1 = 0"),
        (claims.makes((-1, -3)), "− 1 − 3 = − 4"),
        (claims.equal(5, 5), "5 = 5"),
        (claims.equal((8, 5), (10, 3), 13), "8 + 5 = 10 + 3 = 13"),
        (claims.missing((7,), 10), "7 + □ = 10"),
        (claims.reduces(24), "24 → 2 + 4 = 6"),
        (claims.reduces(10), "10 → 1 + 0 = 1"),
        (claims.makes(claims.times(1, 9)), "1 × 9 = 9"),
        (claims.at_most(4, (1, 3)), "4 ≤ 1 + 3"),
        (claims.at_least(4, 3), "4 ≥ 3"),
        (claims.different(4, 3), "4 ≠ 3"),
        (claims.compared(2, 7), "2 < 7"),
    ],
)
def test_a_claim_shows_as_it_was_written(claim, text):
    step = Step(WHY, claim)
    assert " ".join(step.formula) == text
    check_claim(claim, step.formula)


@pytest.mark.parametrize(
    "lie",
    [
        lambda: claims.equal((7, 3), 11),
        lambda: claims.equal((8, 5), (10, 2), 13),
        lambda: claims.less(3, 3),
        lambda: claims.greater((5, 5), 10),
        lambda: claims.at_most(4, 3),
        lambda: claims.at_least(3, 4),
        lambda: claims.different((1, 2), 3),
        lambda: claims.missing((7,), 6),
        lambda: claims.equal((None, None), 7),
        lambda: Step(WHY, Eq(24, 6, evaluate=False)),
        lambda: Step(WHY, Eq(*symbols("a b"), evaluate=False)),
        lambda: Step(WHY, claims.Reduces(Integer(24), claims.makes((3, 3)))),
    ],
)
def test_a_false_claim_raises(lie):
    with pytest.raises(claims.FalseClaim):
        lie()


def test_the_second_checker_can_fail():
    assert not is_true(*read_formula(("24", "=", "2", "+", "4"), {}))
    with pytest.raises(AssertionError):
        check_claim(claims.makes((7, 3)), ("7", "−", "3", "=", "10"))


@pytest.mark.parametrize(
    "build",
    [
        lambda: claims.makes("1+1"),
        lambda: claims.makes(Sum((1,), ("1",))),
        lambda: claims.times("1", 2),
        lambda: claims.plus("1", 2),
        lambda: claims.minus("1"),
        lambda: Step(WHY, "1 = 1"),
    ],
)
def test_text_is_never_evaluated(build):
    with pytest.raises(TypeError):
        build()


def test_a_step_is_frozen_and_counts_highlights_from_either_end():
    step = Step(WHY, claims.makes((7, 3)), (0, -1))
    assert step.highlight == (0, 4)
    with pytest.raises(dataclasses.FrozenInstanceError):
        step.claim = None


def test_a_step_is_revealed_before_its_substeps():
    a, b, c = (Step(WHY, claims.makes((n, 1))) for n in range(3))
    parent = Step(WHY, substeps=(a, b))
    explanation = Explanation([parent, c], "en")
    assert explanation.flat() == (parent, a, b, c)
    assert explanation[1:] == Explanation([c], "en")
    assert list(explanation[:1] + explanation[1:]) == [parent, c]


def test_an_explanation_prints_in_its_language():
    warm_up()
    assert str(explain_sum(7, 3)) == "1. 7 y 3 son amigos del 10.\n   7 + 3 = 10"
    assert str(explain_sum(7, 3, lang="en")) == "1. 7 and 3 are friends of 10.\n   7 + 3 = 10"
    with pytest.raises(ValueError, match="Unknown language"):
        explain_sum(7, 3, lang="xx")
