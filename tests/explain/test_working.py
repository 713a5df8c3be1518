from itertools import pairwise
from random import Random

import pytest

from tachos_edu import TachosError
from tachos_edu.explain import check_working


@pytest.mark.parametrize(
    ("working", "first_wrong", "mistake"),
    [
        ("8 + 2 = 10 + 3 = 13", 0, "running_equals"),
        ("8 + 5 = 10 + 3 = 13", None, None),
        ("2+3 = 5 × 2 = 10", 0, "running_equals"),
        ("7 + 3 = □ + 4\n□ = 10", 1, "running_equals"),
        ("7 + 3 = □ + 4\n□ = 10 - 4 = 6", None, None),
        ("8 + 5\n= 10 + 3\n\n= 12", 1, "off_by_one"),
        ("8 + 5 =\r\n= 13", None, None),
        (["8 + 2 = 10", "10 + 11 = 12"], 1, "swapped_digits"),
        ("1+1=2, 3+4+5=7.", 1, "dropped_addend"),
        ("a) 1+1=2\n2. 2+2=5", 1, "off_by_one"),
        ("4 = 9 - 3 + 2", 0, "minus_takes_all"),
        ("9 - 3 + 2 = 9 - 5 = 4", 0, "minus_takes_all"),
        ("9 - (3 + 2) = 8", 0, "brackets_ignored"),
        ("2 + 3 × 4 = 20", 0, "left_to_right"),
        ("24 = 2 + 4 = 6", 0, "digit_sum"),
        ("24 → 2 + 4 = 6", None, None),
        ("38 + 27 = 55", 0, "lost_carry"),
        ("52 - 27 = 35", 0, "smaller_from_larger"),
        ("8 - 3 = 11", 0, "wrong_operation"),
        ("8 + 5 = 40", 0, None),
        ("2(n + 3) = 2n + 3", 0, None),
        ("n × n = 9; n = 3; n = -3", None, None),
    ],
)
def test_the_first_false_sign_and_its_mistake(working, first_wrong, mistake):
    for lang in ("es", "en"):
        marked = check_working(working, lang=lang)
        assert (marked.first_wrong, marked.mistake) == (first_wrong, mistake)
        assert bool(marked) == (first_wrong is None) == ("≠" not in repr(marked))
        assert marked._repr_html_().count(">≠<") == len(marked.wrong)


def test_every_false_sign_is_one_that_python_finds_false():
    random = Random(1)
    for _ in range(300):
        sides = [
            f"{random.randrange(4)}{random.choice('+-*')}{random.randrange(3)}" for _ in "abcd"
        ]
        false = [n for n, (a, b) in enumerate(pairwise(sides)) if eval(a) != eval(b)]
        assert list(check_working("=".join(sides)).wrong) == false


@pytest.mark.parametrize("working", ["", "8 + 5", "8 + 5 =", "1=1\n" * 999, None, [1], "1/2=1"])
def test_what_is_not_a_working_is_refused(working):
    with pytest.raises(TachosError):
        check_working(working)
