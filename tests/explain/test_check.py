import sys
from fractions import Fraction

import numpy
import pytest
import sympy
from sympy import Eq, Rational, symbols

from tachos_edu import BadOption, book
from tachos_edu.explain import Exercise, check

a, b = symbols("a b")
ROOT = Exercise(
    lambda n: n and 1 + (n - 1) % 9,
    {"es": "Piensa en el 9.", "en": "Think of 9."},
    cases=range(99, -1, -1),
    mistakes={lambda n: n % 9: "A remainder is never 9."},
)


def said(exercise, answer):
    verdict = check(exercise, answer, lang="en")
    assert not verdict and verdict.outcome == "wrong"
    return repr(verdict)


def test_an_untried_exercise_is_calm():
    def dots(n):
        """Not written yet."""
        ...

    def gap(n):
        total = ...
        return total + n

    for answer in (..., None, [..., ...], dots, gap, lambda n: ...):
        verdict = check(ROOT, answer)
        assert (verdict.outcome, bool(verdict)) == ("untried", False)
        assert "Piensa" not in repr(verdict)
    assert check(ROOT, lambda n: 0).outcome == check(Exercise(3), 0).outcome == "wrong"


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        (13, [13, 13.0, sympy.Integer(13), numpy.int8(13)], [12, "13", [13], a, 10**5000, len]),
        (1, [sympy.Add(3, -2, evaluate=False)], [True, float("nan"), sympy.oo, sympy.I]),
        (10**20, [10**20], [10**20 + 1]),
        (Rational(1, 3), [Fraction(1, 3), 1 / 3], [0.33]),
        (False, [False, sympy.false, numpy.False_], [0, True]),
        (9 * a, [10 * a + b - (a + b), 9 * symbols("a", integer=True)], [9 * b, 9, a / 0, 1 / a]),
        (sympy.Abs(a), [sympy.Max(a, -a)], [a]),
        (Eq(7 + a, 10), [Eq(10, a + 7)], [Eq(a, 4), Eq(a, 1000), 3, a < 3]),
        ({(1, 9), (2, 8)}, [[[2, 8], numpy.array([1, 9])]], [[(1, 9)], [(1, 9), (1, 9)], {(3, 3)}]),
        ([1, 2], [(1, 2), numpy.array([1, 2])], [[2, 1], [1, 2, 2], {1: 2}]),
        ("par", [" Par "], ["impar"]),
    ],
)
def test_values(solution, right, wrong):
    exercise = Exercise(solution, "Look again.")
    assert [answer for answer in right if not check(exercise, answer)] == []
    for answer in wrong:
        assert said(exercise, answer).endswith("Hint: Look again.")
        assert "Look again." in check(exercise, answer)._repr_html_()


def test_a_wrong_number_does_not_give_the_right_one_away():
    exercise = Exercise(41, mistakes={40: "One is missing."})
    assert "41" not in said(exercise, 50) + repr(exercise) and "too big" in said(exercise, 50)
    assert said(exercise, sympy.Integer(40)).endswith("One is missing.")


def test_the_smallest_case_comes_first_and_then_the_hint():
    assert said(ROOT, lambda n: n % 9).splitlines()[1:] == [
        "f(9) gives 0, but it should give 9.",
        "A remainder is never 9.",
        "Hint: Think of 9.",
    ]
    assert "With a = 1 and b = 1, yours gives 2, but it should give 4." in said(
        Exercise((a + b) ** 2), a**2 + b**2
    )
    assert "f(0, 1) gives -1" in said(Exercise(lambda m, n: m + n), lambda m, n: m - n)


def test_a_function_that_fails_is_reported_kindly():
    assert "f(0) stops with an error. Python says: ZeroDivisionError" in said(ROOT, lambda n: 1 / n)
    assert "“return” missing" in said(ROOT, lambda n: print(n))
    assert "a text in quotes" in said(ROOT, str)
    assert "asks for a function" in said(ROOT, 7)
    assert "0x" not in said(ROOT, lambda n: (digit for digit in str(n)))


def test_a_function_cannot_spoil_the_cases():
    last = Exercise(lambda row: row[-1], cases=[[1, 2], [3]])
    assert check(last, list.pop) and check(last, list.pop)


def test_an_author_may_accept_many_answers():
    ten = Exercise(accept=lambda pair: sum(pair) == 10 or {"en": "Not 10."}, praise="Friends!")
    assert repr(check(ten, (3, 7))) == "✓ ¡Correcto!\nFriends!"
    assert said(ten, (3, 3)).endswith("Not 10.") and "could not be tried" in said(ten, 3)
    more = Exercise(accept=lambda result, n: result > n, cases=range(9))
    assert check(more, lambda n: n + 2) and "f(5) gives 5" in said(more, lambda n: 5)


def test_a_verdict_is_small_mathml_and_keeps_text_as_text():
    html = check(Exercise(a, "<b>"), a**2 / 2 + sympy.Symbol("<i>"))._repr_html_()
    assert "<msup>" in html and "&lt;b&gt;" in html and "<i>" not in html and len(html) < 1500


def test_an_id_is_looked_up_in_the_book(tmp_path, monkeypatch):
    source = 'from tachos_edu.explain import Exercise\nEXERCISES = {"six": lambda: Exercise(6)}'
    (tmp_path / "sample.py").write_text(source)
    monkeypatch.setattr(book, "__path__", [str(tmp_path)])
    assert check("sample.six", 6) and not check("sample.six", 5)
    with pytest.raises(BadOption, match=r"one of sample\.six"):
        check("sample.seven", 7)
    del sys.modules["tachos_edu.book.sample"]


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("exercise", lambda: check("os.path", 1)),
        ("exercise", lambda: check(6, 6)),
        ("lang", lambda: check(ROOT, ..., lang="fr")),
        ("solution", Exercise),
        ("hint", lambda: Exercise(1, 2)),
        ("cases", lambda: Exercise(abs, cases=range(10**12))),
        ("mistakes", lambda: Exercise(1, mistakes=[2])),
    ],
)
def test_an_authors_slip_names_its_argument(name, call):
    with pytest.raises(BadOption, match=f"“{name}”"):
        call()
