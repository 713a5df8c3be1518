"""A new lesson is one folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import tachos_edu

HERE = Path(__file__).parent


@pytest.mark.slow
def test_a_lesson_that_only_adds_a_folder_is_listed_taught_printed_and_set(tmp_path):
    package = shutil.copytree(Path(tachos_edu.__file__).parent, tmp_path / "tachos_edu")
    shutil.copytree(HERE / "doubles", package / "lessons" / "doubles")
    notebooks = shutil.copytree(HERE.parents[1] / "notebooks", tmp_path / "notebooks")
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, HERE.parents[1])))}
    done = subprocess.run(
        [sys.executable, HERE / "teach.py"], env=env, capture_output=True, text=True, timeout=120
    )
    assert done.stdout.endswith("\nframes twice-eight warm-up\n"), done.stderr
    masthead, cell = nbformat.read(notebooks / "es/lessons/lesson-11.ipynb", as_version=4).cells
    assert "# 11. Los dobles\n" in masthead.source
    assert "en/lessons/lesson-11.ipynb" in masthead.source
    assert 'lesson(11, lang="es")' in cell.source
