"""Refreshed outputs are the same each time, pass nbval, and fail it once they are stale."""

import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.book import NO_MODEL, ROOT, CellFailed, refresh

pytestmark = pytest.mark.slow

START = "import sys, time, ipywidgets\nfrom IPython.display import HTML, Math"
UNSTEADY = "print(time.time(), file=sys.stderr)\nipywidgets.IntSlider()"
SHOWN = [
    "6 * {}",
    "print({})",
    "HTML('<b>{}</b>')",
    "Math('x = {}')",
    "@ipywidgets.interact(n=(1, 9))\ndef show(n=5):\n    display(n * {})",
]


def write(path, sources):
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)


def test_nbval_fails_each_changed_output_and_no_other(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    path = tmp_path / "chapter.ipynb"
    write(path, [START, UNSTEADY, *(source.format(7) for source in SHOWN * 2)])
    assert refresh(path)
    assert NO_MODEL in path.read_text(encoding="utf-8")
    assert not refresh(path)

    notebook = nbformat.read(path, as_version=4)
    for cell, source in zip(notebook.cells[-len(SHOWN) :], SHOWN, strict=True):
        cell.source = source.format(8)
    nbformat.write(notebook, path)
    shutil.copy(ROOT / "conftest.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", path.name]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert said.startswith("." * (2 + len(SHOWN)) + "F" * len(SHOWN)), said


def test_a_chapter_that_fails_is_left_as_it_was(tmp_path):
    path = tmp_path / "chapter.ipynb"
    write(path, ["1 / 0"])
    before = path.read_bytes()
    with pytest.raises(CellFailed, match="ZeroDivisionError"):
        refresh(path)
    assert path.read_bytes() == before
