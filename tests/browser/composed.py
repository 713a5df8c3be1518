"""A notebook of one's own, with our widgets among stock ones, and what a reader does with it."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tachos_edu import Tachos
from tests.hosts.voila.samples import KERNEL
from tests.support.taps import make_move, tap

CELLS = [
    """
import ipywidgets as w
from tachos_edu import *
from tachos_edu.widgets import *

board, frame, said = play(Tachos(sheet=9, zeros=2), against=1), ten_frame(7), w.Label()
board.observe(lambda change: setattr(said, "value", f"moves: {len(board.moves)}"), "state")
slider = w.IntSlider(7, max=20, description="link")
w.link((slider, "value"), (frame, "value"))
w.VBox([w.HBox([slider, said]), w.HBox([board, balance([7, 3], [4]), frame])]).add_class("boxed")
""",
    "board",
    """
line, wide = number_line(), w.IntSlider(max=2000, description="jslink")
w.jslink((wide, "value"), (line, "value"))
chart = bar_chart({"a": 1, "b": 2}, "Chart")
w.HBox([w.VBox([wide, line]), chart, show(TachosRivales(top=3))]).add_class("linked")
""",
    "w.interact(lambda n: base_ten(n), n=w.IntSlider(24, description='interact'));",
]
WIDTHS = "(all) => all.map((one) => one.clientWidth)"


def write(folder):
    cells = [new_code_cell(source.strip()) for source in CELLS]
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), folder / "own.ipynb")


def slider(scope, name):
    return scope.locator(".widget-slider", has_text=name)


def use_them(scope):
    expect(scope.locator(".tachos[data-revision]")).to_have_count(8)
    assert min(scope.locator(".tachos").evaluate_all(WIDTHS)) >= 300

    boxed, again = scope.locator(".boxed"), scope.locator(".table").last
    make_move(again, Tachos(sheet=9, zeros=2), "3+5>8")
    # The robot answers once, though two views of the board ask it to.
    expect(boxed).to_contain_text("moves: 2")
    expect(boxed.locator(".centre .crossed")).to_have_count(
        again.locator(".centre .crossed").count()
    )

    slider(boxed, "link").get_by_role("slider").press("ArrowRight")
    expect(boxed.locator(".counter")).to_have_count(8)
    boxed.get_by_role("button", name="Ficha 3").press("Enter")
    expect(slider(boxed, "link").locator(".widget-readout")).to_have_text("3")
    tap(boxed, "add", 6)
    expect(boxed.locator(".thing math").first).to_have_text("7+3=4+6")

    linked = scope.locator(".linked")
    readout = linked.locator(".widget-readout")
    tap(linked, "put", 4)
    expect(readout).to_have_text("4")
    for typed in ("25", "2000"):
        readout.fill(typed)
        readout.press("Enter")
        expect(linked.locator(".stone[aria-pressed=true]")).to_have_text("25")
        expect(readout).to_have_text("25")

    slider(scope, "interact").get_by_role("slider").press("ArrowRight")
    expect(scope.locator(".thing:has(.mat) math")).to_have_text("25=20+5")
