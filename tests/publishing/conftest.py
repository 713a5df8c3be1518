from tests.browser.conftest import browser, new_page, page, problems  # noqa: F401
