"""A teacher's plain folder of notebooks under `tachos serve --folder`."""

import pytest
from playwright.sync_api import expect

from tests.hosts.voila.samples import OWN, write_plain_folder
from tests.support.access import violations
from tests.support.browser import open_page, wait_until_drawn
from tests.support.servers import tachos_server

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_plain_folder(tmp_path_factory.mktemp("own"))
    with tachos_server("serve", "--folder", folder, "--warm", 0) as server:
        yield server


def test_from_the_list_to_formulas_pictures_and_a_slider_and_back(page, server):
    page.goto(server.url)
    expect(page.get_by_role("link")).to_have_text([OWN, "lección 10", "01"])
    assert violations(page) == []
    page.get_by_role("link", name=OWN).click()
    wait_until_drawn(page)
    assert page.title() == OWN
    prose = page.locator(".page-prose").first
    expect(prose.locator(".katex")).to_have_count(3)
    expect(prose).to_contain_text("Cuesta $5 o $6, no $x$. Sea")
    expect(page.locator(".page-output msqrt")).to_be_attached()
    exponents = page.locator(".widget-output msup > mn")
    expect(exponents).to_have_text(["3", "2"])
    page.get_by_role("slider").press("ArrowRight")
    expect(exponents).to_have_text(["4", "3", "2"])
    assert "\\" not in page.locator("main").text_content()
    widths = "[...document.images].map((image) => image.naturalWidth)"
    page.wait_for_function(f"{widths}.join() === '1,9,1,1,9'")
    page.get_by_role("link", name="Inicio").click()
    page.wait_for_url(f"{server.url}/")


def test_no_other_file_is_served(page, server):
    def status(name):
        return page.request.get(f"{server.url}/voila/render/{name}").status

    assert status("dibujo.svg") == 200
    others = ("notas.csv", "img/clase.png", "mi foto ñ.png", "img", ".hidden/draft.ipynb")
    assert {name: status(name) for name in others} == dict.fromkeys(others, 404)


def test_a_chapter_folds_its_code_and_fetches_nothing_that_it_does_not_use(page, server):
    open_page(page, server.url, "book/01.ipynb")
    lines = [
        "Uno",
        "Ver el código",
        "print(answer)",
        "42",
        "1 / 0",
        "ZeroDivisionError: division by zero",
    ]
    assert list(filter(None, page.locator("main").inner_text().splitlines())) == lines
    page.get_by_text("Ver el código").click()
    expect(page.get_by_text("answer = 6 * 7")).to_be_visible()
    assert violations(page) == []
    assert not any(name in page.evaluate(FETCHED) for name in ("katex", "voila-style"))
