"""What the prose of the explore notebook claims, against what its own cells compute."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from tachos_edu import Tachos

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture(scope="module", params=["es", "en"])
def names(request):
    text = (NOTEBOOKS / request.param / "lessons/explore.ipynb").read_text(encoding="utf-8")
    names = {}
    for cell in json.loads(text)["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    return names


def counts(groups):
    """Wins, ties and losses of each group."""
    return [tuple(group.values()) for group in groups.values()]


def test_who_wins(names):
    assert counts(names["openings"]) == [(57, 0, 3), (24, 523, 0), (0, 36, 0)]


def test_the_path_narrows_with_each_zero(names):
    wins = [won for won, _, _ in counts(names["by_zeros"])]
    assert wins[-1] == 3 and all(more > fewer for more, fewer in pairwise(wins))


def test_zero_is_the_commonest_score(names):
    assert names["scores"].most_common(1)[0][0] == 0 and set(names["scores"]) == set(range(10))


def test_a_good_start_is_not_enough(names):
    results = counts(names["after"])
    assert len(results) == 3 and all(won < tied + lost for won, tied, lost in results)


def test_a_seed_repeats_its_games(names):
    simulate = names["simulate"]
    assert simulate(Tachos(), 20) == names["endings"][:20] != simulate(Tachos(), 20, seed=2)
