"""A new game is new files: a model, a board, a picker and its texts. Nothing is edited."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import tachos_edu

HERE = Path(__file__).parent


def test_a_game_that_only_adds_files_is_listed_played_hinted_saved_and_reviewed(tmp_path):
    package = shutil.copytree(Path(tachos_edu.__file__).parent, tmp_path / "tachos_edu")
    for file in (HERE / "files").rglob("diez.*"):
        target = package / file.relative_to(HERE / "files")
        assert not target.exists()
        shutil.copy(file, target)
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, HERE.parents[1])))}
    done = subprocess.run(
        [sys.executable, HERE / "play.py"], env=env, capture_output=True, text=True, timeout=120
    )
    assert done.stdout.splitlines() == ["Reach 10", "10", "Scores: 0 and 1", "Player 2 wins!"], (
        done.stderr
    )
