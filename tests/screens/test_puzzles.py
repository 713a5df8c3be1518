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
    tries = []
    again = Puzzles(Device("en"), on_try=lambda move, right: tries.append(right))
    child = Visitor(again, child.stored)
    assert again.trial.state == first.trial.state
    for move in again.trial.challenge.solution:
        child.tap("hint")
        child.make(again.trial.board, move)
    assert (tries, "You did it!" in child.text) == ([True], True)


@pytest.mark.parametrize(
    ("stored", "opens"),
    [("1 tachos only_move 1 5", True), ("1 chess mate 1 5", False), ("2 x", False)],
)
def test_the_stored_puzzle(stored, opens):
    assert bool(Visitor(Puzzles(Device()), {"puzzle": stored}).offers("hint")) == opens
