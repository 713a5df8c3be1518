import pytest

from tachos_edu import IllegalMove, TachosError
from tachos_edu.match import Match, Seat, clean_name
from tachos_edu.match.clock import Clock

PEOPLE = [Seat(0), Seat(1)]


def test_a_refused_move_changes_nothing():
    match = Match("tachos", PEOPLE)
    with pytest.raises(IllegalMove):
        match.play("1+2>9")
    assert (match.moves, len(match.states)) == ([], 1)


def test_undo_goes_back_past_the_computer():
    match = Match("tachos", [Seat(0), Seat(1, level=1)])
    match.play("1+2>3")
    match.play("4+5>9")
    match.undo()
    assert (match.moves, match.can_undo) == ([], False)


@pytest.mark.parametrize("move", ["draw", "timeout"])
def test_undo_does_not_cross_a_draw_or_a_timeout(move):
    match = Match("hacer", PEOPLE, {"free_draw": True}, seed=7)
    match.play(move)
    match.play(match.state.legal_moves()[0])
    match.undo()
    with pytest.raises(TachosError, match="nothing to undo"):
        match.undo()
    assert list(map(str, match.moves)) == [move]


def test_a_rematch_is_started_by_the_next_player_with_a_new_deal():
    match = Match("hacer", [Seat(0), Seat(1), Seat(2)], {"short": True}, seconds=30)
    again = match.rematch()
    assert [seat.number for seat in again.seats] == [1, 2, 0]
    assert (again.options, again.clock.seconds) == ({"short": True}, 30)
    assert again.seed != match.seed


def test_names_lose_what_cannot_be_shown_and_keep_their_accents():
    assert clean_name("  Ine\u0301s \n\t Peña\0\ud800 ") == "Inés Peña"
    assert len(clean_name("a" * 10_000)) == 40


def test_the_clock_counts_only_while_it_runs():
    now = [0]
    clock = Clock(60, lambda: now[0])
    for running, seconds in ((True, 20), (False, 500), (True, 39)):
        clock.run(running)
        now[0] += seconds
    assert (clock.left, clock.expired) == (1, False)
    now[0] += 1
    assert clock.expired


def test_a_clock_that_is_off_never_expires():
    clock = Clock(0)
    clock.run(True)
    assert not clock.expired
