from itertools import combinations_with_replacement, product
from random import Random

import pytest

from tachos_edu import explain
from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Sum
from tests.support.claims import check, shown

DIGITS = range(10)


def written(numbers):
    return " + ".join(map(str, numbers))


def test_every_sum_ends_with_what_was_asked():
    random = Random(1)
    sums = [*product(range(21), repeat=2), *product(DIGITS, repeat=3)]
    sums += [random.sample(four, 4) for four in combinations_with_replacement(DIGITS, 4)]
    sums += [random.choices(range(13), k=size) for size in range(5, 9) for _ in range(25)]
    for addends in sums:
        last = " ".join(check(explain.explain_sum(*addends))[-1].formula)
        assert last.startswith(written(addends) + " =") and last.endswith(f"= {sum(addends)}")


@pytest.mark.parametrize(
    ("explanation", "formulas"),
    [
        (explain.explain_sum(5, 8), ["8 + 2 = 10", "5 = 2 + 3", "5 + 8 = 10 + 3 = 13"]),
        (explain.explain_sum(3, 5, 7), ["3 + 7 = 10", "3 + 5 + 7 = 10 + 5 = 15"]),
        (
            explain.explain_sum(1, 2, 9, 8),
            ["1 + 9 = 10", "2 + 8 = 10", "1 + 2 + 9 + 8 = 10 + 10 = 20"],
        ),
        (explain.explain_missing([7], 10), ["7 + □ = 10", "10 − 7 = 3", "7 + 3 = 10"]),
        (explain.explain_digit_root(24), ["24 = 20 + 4", "24 → 2 + 4 = 6"]),
        (explain.explain_signed([5, -2, 1]), ["5 − 2 = 3", "3 + 1 = 4", "5 − 2 + 1 = 4"]),
        (explain.explain_signed(Sum((0,), (0,))), ["0 − 0 = 0"]),
        (
            explain.explain_nines(24),
            [
                "24 → 2 + 4 = 6",
                "24 − 6 = 9 × 2",
                "10 × a + b − ( a + b ) = 9 × a",
                "24 = 9 × 2 + 6",
            ],
        ),
    ],
)
def test_worked_examples(explanation, formulas):
    assert shown(explanation) == formulas


def test_missing_numbers():
    for total in range(21):
        for have in range(total + 1):
            for known in ([have], [have // 2, have - have // 2]):
                steps = check(explain.explain_missing(known, total))
                assert steps[-1].why["number"] == total - have


def test_equalities_keep_the_box_empty_until_the_end():
    for a, b in combinations_with_replacement(DIGITS, 2):
        for c in range(min(a + b, 9) + 1):
            first, *_, last = check(explain.explain_equality([a, b], [c]))
            assert " ".join(first.formula) == f"{a} + {b} = □ + {c}"
            assert (first.picture.right, last.picture.right) == ((None, c), (a + b - c, c))


def test_comparisons():
    for a, b in product(range(21), repeat=2):
        first = check(explain.explain_compare(a, b))[0]
        assert first.formula[::2] == (str(a), str(b))
        assert first.why.key.endswith({"<": "less", "=": "equal", ">": "greater"}[first.formula[1]])


def test_digits_of_every_number():
    for number in (*range(100), 199, 1000, 9999):
        root = number % 9 or min(number, 9)
        last = check(explain.explain_digit_root(number))[-1]
        assert last.formula[last.highlight[0]] == str(root)
        if number > 99:
            continue
        check(explain.explain_place_value(number))
        assert check(explain.explain_parity(number))[-1].why.key.endswith("odd") == number % 2
        if number > 9:
            last = check(explain.explain_nines(number))[-1]
            assert last.formula[-1] == str(root)
            assert last.why.key.endswith("multiple") == (number % 9 == 0)


def test_signed_sums():
    random = Random(2)
    longer = [random.choices(range(-9, 10), k=size) for size in range(3, 11) for _ in range(20)]
    for terms in (*product(range(-9, 10), repeat=2), *longer):
        assert check(explain.explain_signed(terms))[-1].why["total"] == sum(terms)


def test_a_zero_is_found_exactly_when_some_signs_make_one():
    for size in (2, 3, 4):
        for digits in combinations_with_replacement(DIGITS, size):
            last = check(explain.explain_zero(digits))[-1]
            if any(sum(signed) == 0 for signed in product(*((d, -d) for d in digits))):
                assert sorted(map(int, last.formula[:-2:2])) == list(digits)
                assert last.formula[-2:] == ("=", "0")
                assert "−+" not in "".join(last.formula[1::2])
            else:
                assert last.why.key.endswith("odd" if sum(digits) % 2 else "no_split")


def test_ways_to_make():
    counts = [len(explain.ways_to_make(*asked)) for asked in ((10, 3), (20, 3), (20, 4))]
    assert counts == [13, 8, 41]
    for total, size in product(range(39), range(1, 5)):
        ways = [way for way in combinations_with_replacement(DIGITS, size) if sum(way) == total]
        assert list(explain.ways_to_make(total, size)) == ways


@pytest.mark.parametrize(
    ("block", "arguments"),
    [
        (explain.explain_sum, (7,)),
        (explain.explain_sum, (7, "3")),
        (explain.explain_sum, (7, True)),
        (explain.explain_sum, (7, -1)),
        (explain.explain_missing, ([7, 5], 10)),
        (explain.explain_missing, (7, 10)),
        (explain.explain_equality, ([1, 2], [4])),
        (explain.explain_compare, (1.5, 2)),
        (explain.explain_place_value, (10**200,)),
        (explain.explain_digit_root, (10**5000,)),
        (explain.explain_nines, (9,)),
        (explain.explain_signed, ("1-1",)),
        (explain.explain_zero, ([12, -12],)),
        (explain.explain_zero, (range(10**12),)),
        (explain.explain_parity, (None,)),
        (explain.ways_to_make, (10, 0)),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_bad_input_gets_a_reason(block, arguments):
    with pytest.raises(TachosError) as raised:
        block(*arguments)
    assert raised.value.reason.key.startswith("argument.")
    assert raised.value.text("es") != raised.value.text("en")
