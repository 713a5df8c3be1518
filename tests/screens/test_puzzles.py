import pytest

from tachos_edu.coach.puzzles import kinds_for
from tachos_edu.core.kit import GAMES
from tachos_edu.screens.learners import Learners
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
    again.device.note_puzzle = tries.append
    child = Visitor(again, child.stored)
    assert again.trial.state == first.trial.state
    for move in again.trial.challenge.solution:
        child.tap("hint")
        child.make(again.trial.board, move)
    (tried,) = tries
    assert (tried.fact, tried.right, tried.aided) == (f"puzzle:{slug}:{kind}:2:2", True, True)
    assert tried.answer.count(";") == len(again.trial.moves) - 1 and "You did it!" in child.text


def test_a_hint_outlasts_a_reload_and_is_not_the_next_childs():
    screen = Puzzles(Device(), seed=1)
    learners, child = Learners(screen.device), Visitor(screen)
    first, second = learners.create("Ana"), learners.create("Luz")
    learners.choose(first)
    child.tap("choose", "tachos,only_move")
    child.tap("hint")
    again = Puzzles(Device())
    Visitor(again, dict(screen.device.stored))
    assert again.trial.aided
    Learners(again.device).choose(second)
    again.catch_up()
    assert not again.trial.aided


@pytest.mark.parametrize(
    ("stored", "opens"),
    [("1 tachos only_move 1 5", True), ("1 chess mate 1 5", False), ("2 x", False)],
)
def test_the_stored_puzzle(stored, opens):
    assert bool(Visitor(Puzzles(Device()), {"puzzle": stored}).offers("hint")) == opens
