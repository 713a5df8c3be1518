"""Widgets among stock ones in a notebook of one's own, in JupyterLab and under Voilà."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tachos_edu import Tachos
from tachos_edu.widgets import play
from tests.hosts.voila.samples import KERNEL
from tests.support.access import violations
from tests.support.browser import open_page, run_in_lab
from tests.support.servers import tachos_server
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


def test_with_no_kernel_a_widget_shows_its_picture(page, pages):
    render = """async (state) => {
      const { default: widget } = await import("/widget.js");
      const model = { get: (name) => state[name], on() {}, send() {} };
      widget.render({ el: document.body, model });
    }"""
    page.goto(f"{pages}/widget.js")
    page.set_content("<body></body>")
    page.evaluate(render, play(Tachos().play("3+5>8")).get_state("_still"))
    expect(page.locator("s")).to_have_text(["8", "3", "5"])


def test_widgets_compose_under_voila(page, tmp_path):
    write(tmp_path)
    with tachos_server("serve", "--folder", tmp_path, "--warm", 0) as server:
        open_page(page, server.url, "own.ipynb")
        use_them(page.locator("main"))
        page.close()


def test_widgets_compose_in_jupyterlab_also_when_run_again_and_in_the_dark(new_page, lab):
    write(lab.folder)
    page = new_page(viewport={"width": 1280, "height": 3200})
    panel = run_in_lab(page, lab, "own.ipynb")
    use_them(panel)
    run = "(args) => jupyterapp.commands.execute(...args).then(() => {})"
    page.evaluate(run, ["notebook:run-all-cells"])
    expect(panel.locator(".centre .crossed")).to_have_count(0)
    expect(panel.locator(".tachos[data-revision]")).to_have_count(8)
    tap(panel, "fill", 2)
    expect(slider(panel.locator(".boxed"), "link").locator(".widget-readout")).to_have_text("2")

    page.evaluate(run, ["apputils:change-theme", {"theme": "JupyterLab Dark"}])
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    assert violations(page, ".tachos") == []
    page.evaluate(run, ["apputils:change-theme", {"theme": "JupyterLab Light"}])

    page.set_viewport_size({"width": 1280, "height": 680})
    alone = panel.locator(".jp-CodeCell").nth(1).locator(".tachos")
    alone.scroll_into_view_if_needed()
    window = panel.locator(".jp-WindowedPanel-outer").bounding_box()
    assert alone.bounding_box()["height"] <= window["height"]
