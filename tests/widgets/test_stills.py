"""What a notebook stores of a widget, and what every widget function refuses."""

import re
from html import unescape
from itertools import count

import ipywidgets
import nbformat
import pytest
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tachos_edu import Hacer10y20, Tachos, TachosError, play_game, robot, widgets
from tachos_edu.explain import explain_sum
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.games import OWN_GAMES, settings
from tests.support.widgets import View, still

CALLS = {
    "balance": ([7, 3], [4]),
    "bar_chart": ({"a": 1, "b": 3}, "Title"),
    "base_ten": (24,),
    "curriculum": (),
    "home": (),
    "homework": (),
    "lesson": (1,),
    "number_line": (7,),
    "placement": (),
    "play": ("hacer",),
    "practice": ("making_ten",),
    "printables": (),
    "progress": (),
    "puzzle_of_the_day": (),
    "workbench": (),
    "puzzles": ("tachos",),
    "show": (Tachos(),),
    "steps": (explain_sum(8, 5),),
    "teacher": (),
    "ten_frame": (7,),
    "try_rule": ("tachos", "take"),
}


def make(name, **options):
    return getattr(widgets, name)(*CALLS[name], **options)


def words(html):
    return " ".join(unescape(re.sub(r"<(?!/?s\b)[^>]*>| style=\"[^\"]*\"", "", html)).split())


@pytest.mark.parametrize("name", widgets.__all__)
def test_a_widget_fits_in_a_box_and_has_a_small_picture_that_never_varies(name):
    widget = make(name)
    assert ipywidgets.HBox([widget]).children == (widget,)
    data, again = widget._repr_mimebundle_()[0], make(name)._repr_mimebundle_()[0]
    assert data.pop("application/vnd.jupyter.widget-view+json")["model_id"] == widget.model_id
    assert data == {kind: again[kind] for kind in ("text/plain", "text/html")}
    html = data["text/html"]
    assert words(html) and not re.search(r"<(style|script|button)|class=", html)
    assert len(html) < (30_000 if name == "curriculum" else 6000)
    with pytest.raises(TachosError, match="lang"):
        make(name, lang="fr")


def test_a_position_reads_with_no_styles_at_all():
    text = words(Tachos().play("3+5>8")._repr_html_())
    assert "1 2 3 4 5 6 7 <s>8</s> 9" in text and "Jugador 1 1 2 <s>3</s> 4 <s>5</s> 8" in text


def test_every_position_has_a_small_picture():
    for state in [*(state for _, state in settings(every=7)), *OWN_GAMES]:
        assert len(state._repr_html_()) < 5000
    end = play_game(Hacer10y20(seed=2), [robot(2)] * 2, seed=1).state
    assert end._repr_html_().count("<th ") == sum(len(tree.grid) for tree in end.view(0).trees)


def test_the_picture_of_a_game_in_play_has_no_hand():
    assert len({still(widgets.play(Hacer10y20(seed=seed))) for seed in range(3)}) == 1
    assert len({widgets.show(Hacer10y20(seed=seed)).data for seed in range(3)}) == 3


def test_a_name_typed_on_a_board_reaches_no_trait_and_no_picture():
    board = widgets.play("tachos")
    view = View(board)
    view.tap("open_options")
    view.tap("new_child", 0)
    view.tap("add_learner", "", "Zoila")
    view.tap("start")
    assert "Zoila" in view.scene
    assert "Zoila" not in f"{board._repr_mimebundle_()} {board.get_state()}"
    progress, device = widgets.progress(), Device()
    Learners(device).add("Zoila", "fox")
    assert "Zoila" in View(progress, device.stored).scene
    assert "Zoila" not in f"{progress._repr_mimebundle_()} {progress.get_state()}"


def test_pictures_still_serve_as_html():
    for picture in (make("show"), make("bar_chart")):
        assert picture.data == picture._repr_html_() == picture.__html__() == still(picture)
    assert words(make("bar_chart").data) == f"Titlea1{'█' * 6}b3{'█' * 16}"


def test_an_export_shows_the_picture():
    data = make("try_rule")._repr_mimebundle_()[0]
    cell = new_code_cell(outputs=[new_output("display_data", data)])
    notebook = nbformat.from_dict(new_notebook(cells=[cell]))
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(notebook)
    assert "Centro" in page and "Trial" not in page


@pytest.mark.parametrize(
    ("name", "arguments", "named"),
    [
        ("play", {"game": 3}, "game"),
        ("play", {"game": "chess"}, "game"),
        ("play", {"game": "tachos", "against": 5}, "against"),
        ("play", {"game": "tachos", "against": 10**5000}, "against"),
        ("play", {"game": "tachos", "against": True}, "against"),
        ("show", {"state": "tachos"}, "state"),
        ("steps", {"explanation": "x"}, "explanation"),
        ("steps", {"explanation": ""}, "explanation"),
        ("steps", {"explanation": 3}, "explanation"),
        ("steps", {"explanation": count()}, "explanation"),
        ("try_rule", {"game": Tachos(), "name": "take"}, "game"),
        ("try_rule", {"game": "tachos", "name": []}, "name"),
        ("puzzles", {"game": ""}, "game"),
        ("puzzles", {"kind": "win"}, "game"),
        ("puzzles", {"game": "tachos", "kind": 0}, "kind"),
        ("puzzles", {"grade": 9}, "grade"),
        ("puzzles", {"seed": "x"}, "seed"),
        ("puzzles", {"seed": 10**5000}, "seed"),
        ("bar_chart", {"data": [1], "title": ""}, "data"),
        ("bar_chart", {"data": {"a": 10**5000}, "title": ""}, "data"),
        ("bar_chart", {"data": {10**5000: 1}, "title": ""}, "data"),
        ("bar_chart", {"data": {"a": 1}, "title": None}, "title"),
        ("ten_frame", {"value": 10**5000}, "value"),
        ("balance", {"left": 7}, "left"),
        ("balance", {"left": "73"}, "left"),
        ("balance", {"right": count()}, "right"),
        ("balance", {"right": [-1]}, "right"),
        ("practice", {"skill": []}, "skill"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_by_name(name, arguments, named):
    with pytest.raises(TachosError) as refusal:
        getattr(widgets, name)(**arguments)
    text = refusal.value.text("en")
    assert named in text and len(text) < 300
