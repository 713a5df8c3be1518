import json
import re
from pathlib import Path

import pytest

from tachos_edu.core.kit import GAMES
from tachos_edu.screens.screen import Device
from tachos_edu.screens.trial import Trial
from tests.support.screens import Visitor

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def trying(slug, name, lang="en"):
    trial = Trial(Device(lang), GAMES[slug].walkthrough[name])
    return trial, Visitor(trial)


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize(
    ("slug", "name"), [(s, name) for s in GAMES for name in GAMES[s].walkthrough]
)
def test_each_rule_can_be_done_by_following_the_hints(slug, name, lang):
    trial, child = trying(slug, name, lang)
    for move in trial.challenge.solution:
        assert trial.verdict is None
        child.tap("hint")
        child.tap("hint")
        assert child.find("lit")
        child.make(trial.board, move)
    assert trial.verdict is True
    assert child.find("why")


@pytest.mark.parametrize("slug", GAMES)
def test_the_walk_through_tries_every_rule_in_order(slug):
    cells = json.loads((NOTEBOOKS / f"es/games/{slug}-rules.ipynb").read_text("utf-8"))["cells"]
    source = "".join(line for cell in cells for line in cell["source"])
    assert re.findall(rf'try_rule\("{slug}", "(\w+)"', source) == list(GAMES[slug].walkthrough)


def test_a_legal_move_that_misses_the_goal_can_be_tried_again():
    trial, child = trying("tachos", "score")
    child.make(trial.board, "1+5>4")
    assert "misses the goal" in child.text
    child.tap("start_over")
    assert (trial.verdict, trial.state) == (None, trial.challenge.state)
