import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words
from tachos_edu.render.plots import MOST_BARS, bar_chart


def drawn(chart, tag, attribute):
    return [node.attributes[attribute] for node in chart.walk() if node.tag == tag]


def test_bars_are_to_scale_and_said_in_words():
    chart = bar_chart({"a": 10, "b": 2.5, "c": 0}, "T", Words("es"))
    assert drawn(chart, "rect", "width") == ["100.00%", "25.00%", "0.00%"]
    assert drawn(chart, "svg", "aria-label") == ["a: 10; b: 2,5; c: 0"]


def test_shares_are_of_each_group():
    data = {"x": {"a": 1, "b": 1}, "y": {"a": 999, "b": 1}}
    chart = bar_chart(data, "T", Words("en"), percent=True)
    said = ["a: 1 (50%); b: 1 (50%)", "a: 999 (>99%); b: 1 (<1%)"]
    assert drawn(chart, "svg", "aria-label") == said
    assert drawn(chart, "rect", "width")[1:3] == ["50.05%", "100.00%"]


def test_labels_stay_text():
    assert "<b>" not in bar_chart({"<b>": {"<b>": 0}}, "<b>", Words("es"), percent=True).html()


@pytest.mark.parametrize(
    "data",
    [
        [1, 2],
        {},
        {"a": {}},
        {"a": -1},
        {"a": "3"},
        {"a": float("nan")},
        {"a": 10**400},
        {"a": 1, "b": {"c": 1}},
        dict.fromkeys(range(MOST_BARS + 1), 1),
    ],
)
def test_what_cannot_be_drawn_is_refused(data):
    with pytest.raises(TachosError):
        bar_chart(data, "T", Words("es"))
