import ast
from pathlib import Path
from random import Random

import numpy
import pytest
import sympy
from sympy import Add, Eq, Integer, Mul, Rational, S, Symbol

from tachos_edu import TachosError, explain
from tachos_edu.explain import check_working, explain_expression
from tests.support.claims import check, check_message, is_true, read_formula, shown

x = Symbol("x")


def random_sum(random, depth=2, unknown=0.0):
    """Text that Python can read too."""
    if not depth or random.random() < 0.25:
        top = random.choice([10, 10, 30, 100, 2000])
        return "x" if random.random() < unknown else str(random.randrange(top))
    parts = [random_sum(random, depth - 1, unknown) for _ in range(random.randint(2, 3))]
    text = random.choice(["", "", "", "", "-"])
    for place, part in enumerate(parts):
        text += random.choice("++--*") if place else ""
        text += f"({part})" if part[0] == "-" or (len(part) > 4 and random.random() < 0.6) else part
    return text


def as_typed(text, random):
    spellings = {"-": "-−–", "*": "*×·"}
    gaps = ["", "", " ", "\u00a0 "]
    return "".join(
        random.choice(spellings.get(c, c)) + ("" if c.isdigit() else random.choice(gaps))
        for c in text
    )


def test_every_step_of_a_sum_agrees_with_sympy_and_with_python():
    random = Random(1)
    for _ in range(200):
        text = random_sum(random)
        steps = check(explain_expression(as_typed(text, random)))
        for step in steps:
            assert step.kind and len({side.doit() for side in step.claim.args}) == 1, text
        assert steps[-1].claim.args[-1].doit() == sympy.sympify(text) == eval(text)
        if not text.isdigit():
            unevaluated = explain_expression(sympy.sympify(text, evaluate=False))
            assert check(unevaluated)[-1].claim.args[-1].doit() == eval(text)


def test_every_step_of_an_equation_holds_for_sympys_solution():
    random, endings = Random(2), set()
    for turn in range(220):
        left, right = random_sum(random, 2, 0.25), random_sum(random, 1, 0.15)
        if "x" not in left:
            continue
        if turn % 2:
            right = str(eval(left, {"x": random.randint(-3, 20)}))
        gap = sympy.expand(f"{left} - ({right})")
        steps = explain_expression(f"{left} = {right}").flat()
        endings.add(ending := steps[-1].kind)
        degree = sympy.degree(gap, x)
        roots = sympy.Poly(gap, x).ground_roots() if degree > 0 else [0, 7]
        for step in steps:
            check_message(step.why)
            for root in roots if degree < 2 else [None]:
                formula = [t if "/" not in t else None for t in step.formula]
                sides = [side.doit().subs({x: root or 0}) for side in step.claim.args]
                assert (len(set(sides)) == 1) == ("≠" not in formula), (left, right)
                if None not in formula and S(root or 0).is_Integer:
                    assert is_true(*read_formula(formula, {"x": f"({root or 0})"}))
        whole = {root for root in roots if S(root).is_Integer}
        told = {s.why["number"] for s in steps if s.kind in ("found", "root", "last_root")}
        if degree > 0:
            assert told == whole
        else:
            assert ending == ("no_number" if gap else "every_number")
    assert {"verify", "not_whole", "last_root", "every_number"} <= endings


@pytest.mark.parametrize(
    ("given", "kinds", "last"),
    [
        ("8+5=", "make_ten split add", "8 + 5 = 10 + 3 = 13"),
        ("38+27", "split_tens_and_ones group_tens_and_ones carry", "38 + 27 = 50 + 15 = 65"),
        ("13 – 5", "split_to_ten back_through_ten", "13 − 5 = 13 − 3 − 2 = 10 − 2 = 8"),
        ("3+5+7", "friends add result", "3 + 5 + 7 = 15"),
        ("3-5+4", "additions_first add take result", "3 − 5 + 4 = 2"),
        ("3-5", "take below_zero", "3 − 5 = −2"),
        ("5-0", "take_zero", "5 − 0 = 5"),
        ("2 x [1+2]", "add brackets repeated_addition result", "2 × (1 + 2) = 6"),
        ("١٣", "number", "13 = 13"),
        ("7+3=___+4", "balance make_ten undo_add take found verify", "7 + 3 = 6 + 4"),
        ("2+2=?", "balance add found", "□ = 4"),
        ("2n=7", "balance not_whole", "n = 7/2"),
        ("?+1=?+2", "no_number", "□ + 1 ≠ □ + 2"),
        ("0×□=0", "collect every_number", "0 × □ = 0"),
        ("x·x=2", "no_whole_root", "0 × 0 ≠ 2"),
        ("2+2=5", "add not_equal", "2 + 2 ≠ 5"),
        (Add(3, -1, evaluate=False), "take", "3 − 1 = 2"),
        (Eq(x - 3, 4), "balance undo_take add found verify", "7 − 3 = 4"),
        (Eq(x**2, 9), "root last_root", "(−3) × (−3) = 9"),
        (numpy.int8(4), "number", "4 = 4"),
    ],
)
def test_worked_examples(given, kinds, last):
    steps = explain_expression(given)
    assert (" ".join(step.kind for step in steps), str(steps[-1].claim)) == (kinds, last)


def doubled(times):
    total = x
    for _ in range(times):
        total = Mul(total, total, evaluate=False)
    return total


REFUSED = {
    "empty": ["", "  ", "="],
    "too_long": ["1+" * 10**6, "9" * 5000],
    "too_many": ["1+" * 100 + "1", doubled(12)],
    "long_number": ["9" * 1001, 10**5000, Integer(10**5000)],
    "too_deep": ["(" * 900 + "1" + ")" * 900, sympy.horner(sum(x**n for n in range(30)))],
    "brackets": ["(1+2", "1+2)", "(1+2]"],
    "number_missing": ["1+", "2**3", "()", "-" * 1500 + "1", "(1=1)", "=5"],
    "sign_missing": ["1 2"],
    "not_whole": ["1.5+1", "1,000+1", Rational(1, 2)],
    "symbol": ["6/2", "2²", "dos+2", "exit()", sympy.sin(x), x**10**9, x < 3],
    "two_unknowns": ["a+b=3"],
    "power": [Eq(x**7, 1)],
    "no_equals": ["x+3"],
    "chain": ["1=1=1"],
    "decided": [Eq(Integer(8) + 5, 13), True],
    "refused": [None, 1.5, b"1+1", [10**5000]],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_is_not_a_sum_is_refused_with_its_reason(reason):
    for given in REFUSED[reason]:
        with pytest.raises(TachosError) as raised:
            explain_expression(given)
        assert raised.value.reason.key.endswith(reason) and len(str(raised.value)) < 400


def test_any_text_is_explained_or_refused():
    random, read = Random(3), 0
    pieces = [*"0123456789" * 3, *"++--**==()xn□?_ .,/;\n²٣→\x00\ud800{}＋½é", "import", "10"]
    for _ in range(4000):
        text = "".join(random.choices(pieces, k=random.randint(1, 9)))
        for function in (explain_expression, check_working):
            try:
                result = function(text)
            except TachosError as error:
                assert str(error)
            else:
                read += 1
                assert repr(result) and (read % 10 or result._repr_html_())
    assert read > 300


def test_nothing_in_the_package_evaluates_text():
    for file in Path(explain.__file__).parent.glob("*.py"):
        calls = (
            n.func for n in ast.walk(ast.parse(file.read_text("utf-8"))) if type(n) is ast.Call
        )
        called = {getattr(func, "id", getattr(func, "attr", "")) for func in calls}
        assert not called & {"eval", "exec", "sympify", "parse_expr", "S"}, file.name


def test_claims_print_in_the_order_written():
    box, chain = explain.explain_missing([7], 10)[0].claim, explain.explain_sum(5, 8)[-1].claim
    for claim, text, latex in [
        (box, "7 + □ = 10", r"7 + \square = 10"),
        (chain, "5 + 8 = 10 + 3 = 13", "5 + 8 = 10 + 3 = 13"),
        (explain.explain_digit_root(24)[-1].claim, "24 → 2 + 4 = 6", r"24 \rightarrow 2 + 4 = 6"),
        (explain_expression("1-2*(3-0)")[-1].claim, "1 − 2 × (3 − 0) = −5", None),
        (explain_expression("2x=-7")[-1].claim, "x = −7/2", r"x = -\frac{7}{2}"),
    ]:
        latex = latex or text.replace("−", "-").replace("×", r"\times")
        assert str(claim) == repr(claim) == sympy.pretty(claim) == text
        assert sympy.latex(claim) == latex and latex in claim._repr_latex_()


def test_a_claim_is_still_sympys_relation():
    less = explain.explain_compare(4, 7)[0].claim
    assert less == sympy.Lt(4, 7, evaluate=False) and less.doit() is S.true
    assert (less.reversed.rel_op, less.negated.rel_op) == (">", ">=")
    assert sympy.solve(explain.explain_missing([7], 10)[0].claim) == [3]


BLOCKS = [
    (explain.explain_sum, lambda n: (n, n)),
    (explain.explain_missing, lambda n: ([n - n], n)),
    (explain.explain_equality, lambda n: ([n, n], [n])),
    (explain.explain_compare, lambda n: (n, 7)),
    (explain.explain_place_value, lambda n: (n,)),
    (explain.explain_digit_root, lambda n: (n,)),
    (explain.explain_nines, lambda n: (n,)),
    (explain.explain_signed, lambda n: ([n, -3, n],)),
    (explain.explain_zero, lambda n: ([n, 2, n],)),
    (explain.explain_parity, lambda n: (n,)),
]


@pytest.mark.parametrize(("block", "arguments"), BLOCKS, ids=lambda b: b.__name__)
def test_every_block_takes_any_integer_of_any_size(block, arguments):
    for n in (Integer(100), numpy.int8(100)):
        assert block(*arguments(n)) == block(*arguments(100))
    for n in (345, 2026, 987654321987, 7**100):
        explanation = block(*arguments(n))
        assert len(explanation._repr_html_()) < 150_000 and shown(explanation)
        for step in explanation.flat():
            if step.formula and "□" not in step.formula:
                assert is_true(*read_formula(step.formula, {"a": 2, "b": 3}))
    with pytest.raises(TachosError) as raised:
        block(*arguments(10**5000))
    assert len(str(raised.value)) < 300


def test_an_explanation_is_small_enough_to_store():
    assert len(explain_expression("38 + 7 - 5")._repr_html_()) < 20_000
    assert "weight-0" not in explain_expression("7 + 3")._repr_html_()
