"""Which tests are slow, and the order that keeps every worker busy to the end."""

import gc
import os
from pathlib import Path

import pytest

# Their tests start browsers, servers or kernels. Elsewhere, say `@pytest.mark.slow`.
SLOW_FOLDERS = ("tests/publishing/", "tests/browser/", "tests/hosts/", "notebooks/")

# A notebook here is a sample, not a test.
collect_ignore_glob = ["*.ipynb"]


def pytest_configure():
    startup = str(Path(__file__).parent / "support" / "startup")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.getenv("PYTHONPATH"), startup]))


def pytest_collection_finish():
    # Otherwise the collector walks SymPy, Jupyter and every test again and again.
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker("notebooks")
        if item.nodeid.startswith(SLOW_FOLDERS) or "browser" in getattr(item, "fixturenames", ()):
            item.add_marker("slow")
    # The long files go first, so that the short ones fill the gaps at the end.
    for marker in ("slow", "publishing"):
        first = {item.path for item in items if item.get_closest_marker(marker)}
        items.sort(key=lambda item: item.path not in first)
