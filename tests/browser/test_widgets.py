"""Widgets outside the shipped pages. `test_lab.py` has the same notebook in JupyterLab."""

from playwright.sync_api import expect

from tachos_edu import Tachos
from tachos_edu.widgets import play
from tests.browser.composed import use_them, write
from tests.support.browser import open_page
from tests.support.servers import tachos_server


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
