"""A new game is one folder, and a line in the list of games."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import tachos_edu

HERE = Path(__file__).parent


def test_a_game_that_only_adds_files_is_listed_played_hinted_saved_and_reviewed(tmp_path):
    package = shutil.copytree(Path(tachos_edu.__file__).parent, tmp_path / "tachos_edu")
    shutil.copytree(HERE / "diez", package / "games" / "diez")
    with (package / "games" / "__init__.py").open("a") as listed:
        listed.write("from .diez.kit import DiezKit\nlist_games(DiezKit(), others=kit_for_class)\n")
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, HERE.parents[1])))}
    done = subprocess.run(
        [sys.executable, HERE / "play.py"], env=env, capture_output=True, text=True, timeout=120
    )
    assert done.stdout.splitlines() == ["Reach 10", "10", "Scores: 0 and 1", "Player 2 wins!"], (
        done.stderr
    )
