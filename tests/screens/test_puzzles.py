import pytest

from tachos_edu.coach.puzzles import kinds_for
from tachos_edu.core.kit import GAMES
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor


@pytest.mark.parametrize(("slug", "kind"), [(s, kind) for s in GAMES for kind in kinds_for(s)])
def test_a_puzzle_is_chosen_survives_a_reload_and_is_solved_by_taps(slug, kind):
    first = Puzzles(Device(), seed=1)
    child = Visitor(first)
    child.tap("set_grade", 2)
    child.tap("choose", f"{slug},{kind}")
    tries, again = [], Puzzles(Device("en"))
    again.device.note_puzzle = lambda fact, answer, right, aided: tries.append((fact, right, aided))
    child = Visitor(again, child.stored)
    assert again.trial.state == first.trial.state
    for move in again.trial.challenge.solution:
        child.tap("hint")
        child.make(again.trial.board, move)
    assert tries == [(f"puzzle:{slug}:{kind}:2:2", True, True)] and "You did it!" in child.text


@pytest.mark.parametrize(
    ("stored", "opens"),
    [("1 tachos only_move 1 5", True), ("1 chess mate 1 5", False), ("2 x", False)],
)
def test_the_stored_puzzle(stored, opens):
    assert bool(Visitor(Puzzles(Device()), {"puzzle": stored}).offers("hint")) == opens
