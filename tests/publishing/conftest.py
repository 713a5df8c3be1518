from tests.browser.conftest import (  # noqa: F401
    browser,
    new_page,
    page,
    problems,
    pytest_runtest_teardown,
)
