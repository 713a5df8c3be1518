"""Figures and whole games from a separate model of the rules."""

import json
from pathlib import Path

import pytest

import tachos_edu
from tachos_edu import Tachos, TachosEnCero, TachosRivales

PLAYTHROUGHS = json.loads((Path(__file__).parent / "data/playthroughs.json").read_text("utf-8"))


@pytest.mark.parametrize("game", PLAYTHROUGHS, ids=lambda game: game["game"])
def test_playthrough(game):
    state = getattr(tachos_edu, game["game"])(**game["options"])
    for step in game["steps"]:
        legal = [str(move) for move in state.legal_moves()]
        assert len(legal) == step["legal"], step
        assert step["move"] in legal or step["move"] == "timeout"
        state = state.play(step["move"])
    assert state.is_over
    assert list(state.scores) == game["scores"]


def sequences(state, length):
    moves = state.legal_moves()
    if length == 1:
        return len(moves)
    return sum(sequences(state.play(move), length - 1) for move in moves)


@pytest.mark.parametrize(
    ("state", "counts"),
    [
        (Tachos(), [60, 3098, 70102]),
        (Tachos(zeros=1), [75, 4791, 145325]),
        (Tachos(zeros=2), [76, 4942, 164366]),
        (TachosEnCero(), [547, 186050]),
        (TachosEnCero(digits="crossed"), [547, 186050]),
        (TachosRivales(), [36, 1212, 34272]),
    ],
)
def test_move_sequences(state, counts):
    assert [sequences(state, length + 1) for length in range(len(counts))] == counts
