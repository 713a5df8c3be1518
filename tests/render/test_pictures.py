from typing import get_args
from xml.etree import ElementTree

import pytest

from tachos_edu.core.pictures import Balance, Hops, Pairs, Picture, TenFrames, TensAndOnes, Towers
from tachos_edu.i18n import Words
from tachos_edu.render.svg_pictures import picture

ES, EN = Words("es"), Words("en")
SAMPLES = [
    *(TenFrames(groups) for groups in ((), (0,), (8, 5), (9,) * 11)),
    TenFrames((7,), missing=3),
    TenFrames((7, 6), struck=3),
    TenFrames((4,), missing=1, struck=1),
    *map(TensAndOnes, (0, 7, 40, 99)),
    Balance((7, 3), (None, 4)),
    Balance((1, 2), ()),
    Balance((1,), (2,)),
    Balance((1, 2), (3,)),
    *map(Towers, ((0, 0), (2, 7), tuple(range(1, 10)), (3, 60))),
    *map(Pairs, (0, 1, 8, 99)),
    Hops(0, (0,)),
    Hops(1, (-3, 4)),
    Hops(99, (-9,) * 10),
]


def outlines(shown, look):
    """The separate shapes drawn with one class."""
    paths = (n for n in picture(shown, ES).walk() if n.attributes.get("class") == look)
    return [shape for path in paths for shape in path.attributes["d"].split("M")[1:]]


def test_every_kind_has_a_sample():
    assert set(map(type, SAMPLES)) == set(get_args(Picture))


@pytest.mark.parametrize("shown", SAMPLES, ids=repr)
def test_a_picture_is_a_small_labelled_image_inside_its_box(shown):
    node = picture(shown, ES)
    svg = ElementTree.fromstring(node.html())
    assert (svg.tag, svg.get("role")) == ("svg", "img")
    assert svg.get("aria-label") != picture(shown, EN).attributes["aria-label"]
    assert 0 < len(svg) <= 40
    starts = [(text.get("x"), text.get("y")) for text in svg.iter("text")]
    starts += [s.split()[:2] for path in svg.iter("path") for s in path.get("d").split("M")[1:]]
    assert all(0 <= float(x) <= 300 and 0 <= float(y) <= 110 for x, y in starts)


def test_ten_frames_hold_every_counter():
    for first in range(50):
        shown = TenFrames((first, 5), missing=2, struck=1)
        looks = ("look-0", "look-1", "look-1 faded", "struck-out", "wanted", "ten-frame")
        counts = [len(outlines(shown, look)) for look in looks]
        assert counts == [first, 4, 1, 1, 2, (first + 16) // 10]


def test_addends_differ_by_shape():
    shapes = [outlines(TenFrames((1,) * 4), f"look-{look}")[0].split() for look in range(4)]
    circle, square, triangle, diamond = shapes
    assert "a" in circle and len(triangle) == 7
    assert square[1] == square[3] and diamond[1] != diamond[3]


def test_blocks_and_pairs_add_up():
    for number in range(100):
        blocks = TensAndOnes(number)
        assert len(outlines(blocks, "look-0 blocks")) == number - number % 10
        assert len(outlines(blocks, "look-1")) == number % 10
        assert len(outlines(Pairs(number), "loop")) == number // 2
        assert len(outlines(Pairs(number), "look-1")) == number % 2


def test_a_balance_dips_on_the_heavy_side_unless_a_box_is_empty():
    def dip(left, right):
        _, y_left, _, _, y_right = outlines(Balance(left, right), "beam")[0].split()
        return float(y_left) - float(y_right)

    assert dip((7, 3), (4,)) > 0 > dip((4,), (7, 3))
    assert dip((7, 3), (6, 4)) == dip((7, 3), (None, 4)) == 0
    open_box = picture(Balance((7, 3), (None, 4)), ES)
    assert open_box.text == "7 3 ? 4"
    assert "6" not in open_box.attributes["aria-label"]
