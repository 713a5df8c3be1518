"""The pages in a real JupyterLab, which is loaded once for all of them."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from tachos_edu.hosts.voila.places import shipped_notebooks
from tests.browser.composed import slider, use_them, write
from tests.browser.journeys import finish, order_a_key
from tests.hosts.voila.samples import KERNEL, write_samples
from tests.support.access import violations
from tests.support.browser import LOAD_MS, run_in_lab
from tests.support.lessons import Pupil
from tests.support.servers import is_running, tachos_server
from tests.support.taps import TABLET, control, make_move, stored_match, tap, wait_for_scene


def command(page, *name_and_arguments):
    page.evaluate(
        "(all) => jupyterapp.commands.execute(...all).then(() => {})", list(name_and_arguments)
    )


def go_dark(page):
    command(page, "apputils:change-theme", {"theme": "JupyterLab Dark"})
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """`tachos lab`, on a folder whose English home page was edited. The last test ends it."""
    folder = write_samples(tmp_path_factory.mktemp("lab"))
    (folder / "es/home.ipynb").unlink()
    edited = (folder / "en/home.ipynb").read_bytes()
    with tachos_server("lab", "--folder", folder, "--lang", "en") as server:
        server.folder, server.edited = folder, edited
        yield server


def test_lab_keeps_edits_and_opens_at_home(lab_page, lab):
    assert (lab.folder / "en/home.ipynb").read_bytes() == lab.edited
    shipped = shipped_notebooks()
    assert all((lab.folder / n.relative_to(shipped)).exists() for n in shipped.rglob("*.ipynb"))
    lab_page.goto(lab.printed_url)
    lab_page.get_by_role("link", name="Tablero").click(timeout=LOAD_MS)
    expect(lab_page.get_by_role("heading", name="Reglas")).to_be_visible()
    # JupyterLab complains if a notebook is closed while its kernel starts.
    expect(lab_page.locator("[data-status=idle]")).to_have_count(2, timeout=LOAD_MS)
    expect(lab_page.locator(".jp-Dialog, .jp-toast-message")).to_have_count(0)
    assert len(lab.output().splitlines()) == 3


def test_a_lesson_works_in_jupyterlab(lab_page, lab):
    pupil = Pupil(1)
    panel = run_in_lab(lab_page, lab, "es/lessons/lesson-1.ipynb")
    for _ in range(2):
        pupil.finish_step()
        pupil.tap("go_on")
    for action, target in pupil.taps:
        tap(panel, action, target)
    expect(panel.locator(".lesson")).to_have_attribute("data-step", "2")


def test_a_pdf_downloads_in_jupyterlab(lab_page, lab):
    panel = run_in_lab(lab_page, lab, "es/teachers/print.ipynb")
    wait_for_scene(panel)
    order_a_key(lab_page, panel)


def test_a_lost_kernel_in_jupyterlab_resumes_with_one_tap(lab_page, lab):
    page = lab_page
    before = set(lab.kernels_by_id())
    panel = run_in_lab(page, lab, "en/games/rivales-play.ipynb")
    for action, target in (("open_options", None), ("set_level", "1,None"), ("start", None)):
        tap(panel, action, target)
    make_move(panel, stored_match(page, "rivales").state, "2x7")
    (kernel,) = set(lab.kernels_by_id()) - before
    lab.kernels_by_id()[kernel].kill()
    # JupyterLab has its own word to say first.
    page.locator(".jp-Dialog button.jp-mod-accept").click(timeout=60_000)
    panel.get_by_role("button", name="Carry on").click()
    expect(panel.locator(".banner")).to_be_empty(timeout=60_000)
    make_move(panel, stored_match(page, "rivales").state, "1x9")
    assert len(stored_match(page, "rivales").moves) == 2


def test_a_game_in_jupyterlab_with_its_model_its_file_and_the_dark_theme(lab_page, lab):
    page = lab_page
    panel = run_in_lab(page, lab, "en/games/tachos-play.ipynb")
    tap(panel, "open_options")
    tap(panel, "set_level", "1,None")
    control(panel, "start").press("Enter")
    expect(panel.locator(".centre")).to_be_visible()
    go_dark(page)

    def check():
        expect(panel.locator(".stepper math")).to_be_visible()
        assert violations(page, ".tachos") == []

    match = stored_match(page, "tachos")
    finish(panel, match, "click", check)
    check()
    tap(panel, "open_menu")
    with page.expect_download() as download:
        tap(panel, "save")
    assert str(match.moves[-1]) in download.value.path().read_text("utf-8")

    first = panel.locator(".jp-CodeCell .cm-content").first
    first.fill("print('scores', game.state.scores)")
    first.press("Control+Enter")
    expect(panel).to_contain_text(f"scores {match.state.scores}")
    page.set_viewport_size(TABLET)
    panel.locator("a[data-page=tachos-rules]").click()
    title = page.get_by_role("heading", name="How to play: Tachos")
    expect(title).to_be_visible()
    # The link runs it too, and leaves the reader at its start.
    control(panel, "touch").wait_for(state="attached", timeout=LOAD_MS)
    expect(title).to_be_in_viewport()
    # JupyterLab would complain if the next test closed it half-way.
    page.goto("about:blank")


def test_one_tap_on_the_home_page_starts_a_game_in_jupyterlab(lab_page, lab):
    panel = run_in_lab(lab_page, lab, "es/home.ipynb")
    lab_page.evaluate("localStorage['tachos:/:seen.cero'] = '1'")
    panel.get_by_role("link", name="Jugar a Tachos en Cero").click()
    expect(control(panel, "touch")).to_be_visible(timeout=LOAD_MS)


def test_a_reopened_notebook_shows_its_pictures_and_says_what_to_press(lab_page, lab):
    page = lab_page
    pictured = """
import ipywidgets

class Pictured(ipywidgets.Button):
    def _repr_mimebundle_(self, **how):
        return super()._repr_mimebundle_(**how) | {"text/html": "<b>A still picture</b>"}

display(Pictured(), ipywidgets.IntSlider())
"""
    metadata = {"kernelspec": KERNEL, "tachos": {"lang": "es"}}
    notebook = new_notebook(cells=[new_code_cell(pictured)], metadata=metadata)
    nbformat.write(notebook, lab.folder / "saved.ipynb")
    panel = run_in_lab(page, lab, "saved.ipynb")
    expect(panel.get_by_role("slider")).to_be_visible()
    command(page, "docmanager:save")
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    command(page, "docmanager:open", {"path": "saved.ipynb"})
    note = "▶ Para usar esto, elige Run → Run All Cells en el menú de arriba."
    outputs = panel.locator(".jp-OutputArea-output")
    expect(outputs).to_have_text([f"{note}A still picture", note])
    # Still so once the new kernel has said that it has no such widgets.
    expect(panel.locator("[data-status=idle]")).to_be_attached(timeout=LOAD_MS)
    page.wait_for_timeout(2500)
    expect(outputs).to_have_text([f"{note}A still picture", note])


def test_a_terminal_opens_among_the_notebooks_and_knows_tachos(lab_page, lab):
    run_in_lab(lab_page, lab, "es/teachers/print.ipynb")
    lab_page.evaluate(
        """async () => {
          const terminal = await jupyterapp.serviceManager.terminals.startNew();
          window.printed = "";
          terminal.messageReceived.connect((_, message) => (printed += message.content ?? ""));
          terminal.send({ type: "stdin", content: ["ls es; tachos --version; exit\\n"] });
        }"""
    )
    lab_page.wait_for_function(r"/tachos \d|not found/.test(printed)", timeout=LOAD_MS)
    printed = lab_page.evaluate("printed")
    assert "home.ipynb" in printed and "not found" not in printed


def test_widgets_compose_in_jupyterlab_also_when_run_again_and_in_the_dark(lab_page, lab):
    write(lab.folder)
    page = lab_page
    page.set_viewport_size({"width": 1280, "height": 3200})
    panel = run_in_lab(page, lab, "own.ipynb")
    use_them(panel)
    command(page, "notebook:run-all-cells")
    expect(panel.locator(".centre .crossed")).to_have_count(0)
    expect(panel.locator(".tachos[data-revision]")).to_have_count(8)
    tap(panel, "fill", 2)
    expect(slider(panel.locator(".boxed"), "link").locator(".widget-readout")).to_have_text("2")

    go_dark(page)
    assert violations(page, ".tachos") == []
    command(page, "apputils:change-theme", {"theme": "JupyterLab Light"})

    page.set_viewport_size({"width": 1280, "height": 680})
    alone = panel.locator(".jp-CodeCell").nth(1).locator(".tachos")
    alone.scroll_into_view_if_needed()
    window = panel.locator(".jp-WindowedPanel-outer").bounding_box()
    assert alone.bounding_box()["height"] <= window["height"]


def test_lab_runs_a_board_and_stops_cleanly(lab_page, lab):
    said = lab.output()
    button = run_in_lab(lab_page, lab, "es/board.ipynb").locator(".tachos button")
    button.click()
    expect(button).to_have_text("1")
    lab_page.goto("about:blank")
    children = lab.descendants()
    assert lab.kernels()
    assert lab.stop() == 0
    assert not any(map(is_running, children))
    assert lab.output() == said
