"""Servers and a real browser. Each xdist worker has its own.

Use `pages` unless the test is about Voilà, JupyterLab or a kernel: it costs a tenth of `voila`.

A test fails if one of its pages asks for a non-local address, logs a console error or throws.
A test that causes an error on purpose says so: `problems.allow(r"status of 404")`.
"""

import pytest
from playwright.sync_api import expect

from tests.support.browser import NoBrowser, Problems, close_shared_browser, shared_browser
from tests.support.pages import page_server
from tests.support.servers import tachos_server
from tests.support.taps import TABLET

# Animations nearly double the cost of a tap. A test asks for them with "no-preference".
USUAL = {"viewport": TABLET, "reduced_motion": "reduce"}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def pages():
    """The address of the notebooks as pages, run in this process."""
    with page_server() as address:
        yield address


@pytest.fixture(scope="session")
def voila_server():
    with tachos_server("serve", "--warm", 1) as server:
        yield server


@pytest.fixture(scope="session")
def voila(voila_server):
    """The address of `tachos serve`, with no final slash."""
    return voila_server.url


@pytest.fixture(scope="module")
def browser():
    try:
        return shared_browser()
    except NoBrowser as error:
        pytest.fail(str(error), pytrace=False)


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    # While Playwright is open, no other test can call `asyncio.run`.
    if not nextitem or nextitem.path.parent != item.path.parent:
        close_shared_browser()


@pytest.fixture
def problems():
    return Problems()


@pytest.fixture
def new_page(browser, problems):
    """`new_page(viewport=..., has_touch=True)`: a page with its own storage.

    Its screenshots are blank, unless it is `painted=True`.
    """
    contexts = []

    def open_one(painted=False, **context_options):
        owner = shared_browser(painted=True) if painted else browser
        context = owner.new_context(**USUAL | context_options)
        contexts.append(context)
        problems.watch(context)
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    if found := problems.unexpected():
        pytest.fail("\n".join(found), pytrace=False)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def _lab_window(browser):
    context, problems = browser.new_context(**USUAL), Problems()
    problems.watch(context)
    yield context.new_page(), problems
    context.close()


@pytest.fixture
def lab_page(_lab_window):
    """A page for `run_in_lab`. A file's tests share it and its storage: JupyterLab loads once."""
    page, problems = _lab_window
    page.set_viewport_size({"width": 1500, "height": 1300})
    earlier = problems.unexpected()
    yield page
    assert problems.unexpected() == earlier
