"""A board, as a notebook's code sees it."""

import pytest

from tachos_edu import (
    Hacer10y20,
    IllegalMove,
    Tachos,
    TachosError,
    TachosRivales,
    from_notation,
    load_game,
    play_game,
    robot,
)
from tachos_edu.match import Match, Seat, saved
from tachos_edu.widgets import play, try_rule
from tests.support.games import OWN_GAMES, RaceTo10
from tests.support.widgets import View, changes, still


def greedy(view):
    return view.legal_moves()[-1]


def test_observers_hear_a_tap_a_robot_an_undo_and_a_move():
    board = play(RaceTo10(), against=greedy)
    seen, view = changes(board, "state"), View(board)
    view.tap("touch", "move:0")
    view.wait()
    assert board.moves == [1, 2]
    view.tap("undo")
    board.move("2")
    assert [state.total for state in seen] == [1, 3, 0, 2]
    assert board.moves == [2] and view.offers("think")


def test_a_refused_move_changes_nothing():
    for board in (play(Tachos()), play("tachos")):
        seen = changes(board, "state")
        with pytest.raises(IllegalMove):
            board.move("1+2>9")
        assert (board.state, board.moves, seen) == (Tachos(), [], [])
        board.move("3+5>8")
        assert seen == [Tachos().play("3+5>8")]


def test_an_observer_may_answer_with_a_move():
    board = play(RaceTo10())
    board.observe(lambda change: change["new"].turn and board.move(2), "state")
    View(board).tap("touch", "move:0")
    assert board.moves == [1, 2] and board.state == RaceTo10(3)


def test_assigning_a_state_shows_it_and_keeps_the_rival():
    board = play(Tachos(), "en", against=greedy)
    view, seen = View(board), changes(board, "state")
    late = view.message("touch")
    board.move("3+5>8")
    board.state = TachosRivales(top=3)
    assert (seen[-1], board.moves) == (TachosRivales(top=3), [])
    assert "mine:3" in view.offers("touch") and "greedy" in view.scene
    shown = view.scene
    board._handle_custom_msg(late, [])
    assert view.scene == shown
    with pytest.raises(TachosError, match="state"):
        board.state = "tachos"


def test_held_notifications_keep_the_moves():
    board = play(RaceTo10())
    seen = changes(board, "state")
    with board.hold_trait_notifications():
        board.move(1)
        board.move(2)
    assert (board.moves, seen) == ([1, 2], [RaceTo10(3)])


def test_a_browser_cannot_set_the_state_nor_read_it():
    board = play(Hacer10y20(seed=1))
    board.set_state({"state": "x", "_esm": "x", "_still": "x"})
    assert board.state == Hacer10y20(seed=1) and "x" not in board.get_state().values()
    assert "state" not in board.get_state()


@pytest.mark.parametrize("game", ["tachos", "hacer"])
def test_a_named_game_seats_the_level_asked_for(game):
    board = play(game, against=4)
    View(board)
    assert [seat.level for seat in board._screen.table.match.seats] == [None, 4]


def test_a_board_driven_from_a_cell_leaves_the_stored_game_alone():
    stored = {"game.tachos": saved.dumps(Match("tachos", [Seat(0, "Ana"), Seat(1)]))}
    for board in (play("tachos"), play("tachos", against=1)):
        board.move("3+5>8")
        view = View(board, stored)
        view.tap("undo")
        assert view.stored == stored


def broken(view):
    return 1 // 0


def cheat(view):
    return 7


@pytest.mark.parametrize(("rival", "why"), [(broken, "ZeroDivisionError"), (cheat, "“7”")])
def test_a_bad_robot_is_named_on_the_board_and_not_asked_again(rival, why):
    board = play(RaceTo10(), "en", against=rival)
    view = View(board)
    board.move(1)
    view.tap("think")
    assert f"The robot “{rival.__name__}”" in view.scene and why in view.scene
    assert not view.offers("think")
    view.tap("undo")
    assert why not in view.scene and view.offers("touch")


def test_a_played_game_is_reviewed_and_not_changed():
    game = play_game(Tachos(), [greedy, robot(2)], seed=1)
    board = play(game)
    assert (board.state, board.moves) == (game.state, game.moves)
    view = View(board)
    view.tap("replay")
    view.tap("retry")
    view.wait()
    assert board.state.is_over and game.moves[0] == greedy(Tachos())


def test_a_saved_game_goes_on_against_a_robot_and_its_names_stay_off_the_notebook(tmp_path):
    match = Match("tachos", [Seat(0, "Ana"), Seat(1, "Leo")])
    match.play("3+5>8")
    (file := tmp_path / "game.json").write_text(saved.dumps(match), encoding="utf-8")
    game = load_game(file)
    board = play(game, against=2)
    view = View(board)
    board.move(greedy(board.state))
    view.wait()
    assert len(board.moves) == 3 and len(game.moves) == 1 and "Leo" in view.scene
    kept = f"{still(board)} {board.get_state()['_still']} {game._repr_mimebundle_()}"
    assert "Ana" not in kept and "Leo" not in kept


@pytest.mark.parametrize("state", [*OWN_GAMES, from_notation(Tachos(sheet=9).notation())])
def test_any_position_is_played_to_its_end(state):
    board = play(state, against=0)
    view = View(board)
    while not board.state.is_over:
        board.move(next(iter(board.state.legal_moves())))
        view.wait()
    assert view.offers("replay")


def test_a_rule_is_tried_from_python_too():
    board = try_rule("tachos", "take", "en")
    view, seen = View(board), changes(board, "state")
    board.move(board._screen.challenge.solution[0])
    assert seen == [board.state] and len(board.moves) == 1 and "You did it!" in view.scene
    with pytest.raises(TachosError, match="state"):
        board.state = Tachos()
