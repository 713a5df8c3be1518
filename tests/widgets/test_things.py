"""The pieces that a child changes and a program follows."""

import ipywidgets
import numpy
import pytest
import sympy

from tachos_edu import TachosError
from tachos_edu.widgets import balance, base_ten, number_line, steps, ten_frame
from tests.support.widgets import View, changes, still

COUNTS = [ten_frame, number_line, base_ten]


@pytest.mark.parametrize(
    ("make", "start", "taps", "values"),
    [
        (ten_frame, 7, [("fill", 9), ("fill", 9), ("fill", 1), ("fill", 1)], [9, 8, 1, 0]),
        (ten_frame, 13, [("fill", 2), ("fill", 20)], [2, 20]),
        (number_line, 7, [("put", 10), ("add", 1), ("put", 20)], [10, 11, 20]),
        (number_line, 0, [("add", -1), ("put", -10)], [-1, -10]),
        (base_ten, 99, [("add", 1), ("add", 100), ("add", -10)], [100, 200, 190]),
    ],
)
def test_taps_change_the_value(make, start, taps, values):
    thing = make(start)
    view, seen = View(thing), changes(thing, "value")
    for action, target in taps:
        view.tap(action, target)
    assert seen == values


def test_no_tap_leads_out_of_range():
    assert View(base_ten(0)).offers("add") == ["10", "1"]
    assert View(base_ten(995)).offers("add") == ["-100", "-10", "-1", "1"]
    top = View(number_line(1000))
    assert top.offers("add") == ["-1"] and top.offers("put")[-1] == "1000"
    assert not View(balance([], [1] * 10)).offers("add")


def test_weights_go_on_and_come_off():
    scales = balance([7, 3], [4])
    view = View(scales)
    assert "7 + 3 &gt; 4" in still(scales)
    view.tap("add", 6)
    assert scales.value == ((7, 3), (4, 6)) and "7 + 3 = 4 + 6" in still(scales)
    view.tap("take", "0,0")
    view.tap("choose", 0)
    view.tap("add", 10)
    assert scales.value == ((3, 10), (4, 6))
    scales.value = [[], range(3)]
    assert scales.value == ((), (0, 1, 2))


@pytest.mark.parametrize("make", COUNTS)
def test_a_link_works_both_ways_over_a_whole_stock_slider(make):
    slider, thing = ipywidgets.IntSlider(3), make(7)
    ipywidgets.link((slider, "value"), (thing, "value"))
    view = View(thing)
    for slider.value in (0, 100, 42):
        assert thing.value == slider.value and f'"{slider.value}"' in view.scene
    view.tap("fill" if make is ten_frame else "add", 1)
    assert slider.value == thing.value != 42


@pytest.mark.parametrize("make", COUNTS)
@pytest.mark.parametrize("bad", [-1001, 1001, True, 2.5, "3", None, [1], {}])
def test_a_bad_value_is_refused_from_python_and_put_right_in_the_browser(make, bad):
    thing = make(7)
    seen, sent = changes(thing, "value"), []
    thing._send = lambda message, buffers=None: sent.append(message)
    with pytest.raises(TachosError, match="value"):
        thing.value = bad
    thing.set_state({"value": bad})
    assert (thing.value, seen) == (7, [])
    assert (sent[-1]["method"], sent[-1]["state"]) == ("update", {"value": 7})


def test_a_good_value_from_the_browser_is_taken():
    frame, scales = ten_frame(7), balance()
    ipywidgets.jslink((ipywidgets.IntSlider(), "value"), (frame, "value"))
    view, seen = View(frame), changes(frame, "value")
    frame.set_state({"value": 12, "_esm": "x"})
    scales.set_state({"value": [[1], [2, 3]]})
    scales.set_state({"value": [[1], [2, "3"]]})
    assert (seen, scales.value) == ([12], ((1,), (2, 3)))
    assert len(view.offers("fill")) == 20 and frame._esm != "x"


def test_sympy_and_numpy_integers_become_plain_ones():
    values = [make(n).value for make in COUNTS for n in (sympy.Integer(8), numpy.int64(8))]
    values += balance(numpy.array([8]), [sympy.Integer(8)]).value[0]
    assert {(type(value), value) for value in values} == {(int, 8)}


@pytest.mark.parametrize("make", [balance, steps])
def test_an_array_of_no_dimensions_is_no_list(make):
    with pytest.raises(TachosError, match=r"left|explanation"):
        make(numpy.array(3))
