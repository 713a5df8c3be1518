import numpy
import pytest
import sympy

from tachos_edu import BadOption, TachosError
from tachos_edu.core.arguments import HUGE, whole
from tachos_edu.core.errors import quoted
from tachos_edu.i18n import Words


class Unprintable:
    def __repr__(self):
        raise RuntimeError


AWKWARD = [10**5000, [10**5000], sympy.Integer(10**5000), Unprintable(), "x\n" * 10**5]


@pytest.mark.parametrize("eight", [8, sympy.Integer(8), numpy.int8(8), numpy.uint64(8)])
def test_any_integer_is_taken_as_a_plain_one(eight):
    assert (whole(eight, "size"), type(whole(eight, "size"))) == (8, int)


def test_all_else_is_refused_by_name():
    others = [True, numpy.True_, 2.0, "3", None, -1, sympy.Rational(1, 2), numpy.arange(2)]
    for value in (*others, *AWKWARD):
        for bounds in ((), (0, 9)):
            with pytest.raises(BadOption, match=r"“size” cannot be .* a whole number") as raised:
                whole(value, "size", *bounds)
            assert len(raised.value.text("en")) < 140
    assert whole(-5, "seed", -HUGE) == -5
    with pytest.raises(BadOption, match="a whole number of up to 30 digits"):
        whole(HUGE + 1, "seed", -HUGE)


def test_anything_can_be_quoted():
    for value in AWKWARD:
        assert 0 < len(quoted(value)) <= 40 and quoted(value).isprintable()


def test_an_unknown_language_of_any_type_lists_the_known_ones():
    for lang in ("fr", None, ["es"], *AWKWARD):
        with pytest.raises(TachosError, match="choose one of es, en"):
            Words(lang)
