import copy
import pickle
import random
from pathlib import Path

import pytest

from tachos_edu import (
    Hacer10y20,
    Tachos,
    TachosEnCero,
    TachosError,
    TachosRivales,
    load_game,
    play_game,
    robot,
    tournament,
)
from tachos_edu.core import progress_line
from tachos_edu.screens.play import Play
from tachos_edu.screens.screen import Device
from tests.support.games import OWN_GAMES, Ends, RaceTo10
from tests.support.screens import Visitor

STARTS = [Tachos(), TachosEnCero(build=True), TachosRivales(), Hacer10y20(seed=1, short=True)]
SAVED = Path(__file__).parents[1] / "match" / "data"
PAIR = {"a": robot(0), "b": robot(0)}


def greedy(view):
    return list(view.legal_moves())[-1]


def dice(view):
    return str(random.choice(list(view.legal_moves())))


@pytest.mark.parametrize("start", STARTS + OWN_GAMES, ids=lambda state: type(state).__name__)
def test_one_seed_gives_one_game_whose_moves_lead_to_its_end(start):
    before = random.getstate()
    game = play_game(start, [dice, robot(2)], seed=1)
    assert game.moves == play_game(start, [dice, robot(2)], seed=1).moves
    assert random.getstate() == before
    for move in game.moves:
        start = start.play(move)
    assert start == game.state and start.is_over


def test_seeds_differ():
    assert len({repr(play_game(Tachos(), [robot(0)] * 2, seed=n)) for n in range(-2, 3)}) == 5


def test_each_pair_plays_its_games_and_takes_turns_to_start():
    # Whoever starts the race wins it, if they do not slip.
    result = tournament(RaceTo10(), {"a": robot(4), "b": robot(4), "c": robot(4)}, games=5)
    assert (result.wins, result.draws) == ({"a": 6, "b": 5, "c": 4}, 0)
    result = tournament(RaceTo10(3, turn=1), {"a": robot(4), "b": robot(4)}, games=1)
    assert result.wins == {"a": 1, "b": 0}
    assert tournament(TachosRivales(top=4), {"a": robot(4), "b": robot(4)}, games=6).draws == 6


def test_a_tournament_is_seeded_shows_progress_and_draws_itself(monkeypatch, capsys):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    first, again = (tournament(Tachos(), {"<b>": dice, "c": robot(0)}, 50, 1, "en") for _ in "12")
    assert first == again and 0 < first.wins["c"] < 50
    assert "Games: 1 of 50" in capsys.readouterr().err
    assert all(part in first._repr_html_() for part in ("<td>&lt;b&gt;</td>", "█"))


def test_a_deal_is_made_anew_and_a_robot_sees_only_its_hand():
    hands = set()

    def watcher(view):
        assert not hasattr(view, "hands") and not hasattr(view, "pile")
        if view.pile_size == 16 and not view.trees:
            hands.add(view.hand)
        return view.legal_moves()[0]

    tournament(Hacer10y20(seed=1, short=True), {"a": watcher, "b": watcher}, games=4, seed=1)
    assert len(hands) == 4 and {len(hand) for hand in hands} == {10}


@pytest.mark.parametrize(
    ("start", "function", "told"),
    [
        (Tachos(), lambda view: 1 / 0, "failed in the position tachos 123456789 12345/12345 0"),
        (Tachos(), lambda view: "1+2>9", "played “1+2>9” in the position tachos 123456789"),
        (RaceTo10(), lambda view: None, "played “None” in the position RaceTo10(total=0"),
        (Hacer10y20(seed=1), lambda view: "timeout", "played “timeout” in the position hacer"),
    ],
    ids=range(4),
)
def test_a_robot_that_fails_is_named_with_the_position(start, function, told):
    with pytest.raises(TachosError) as error:
        tournament(start, {"mine": function, "chance": robot(0)})
    assert f"The robot “mine” {told}" in error.value.text("en")


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: robot(5), "level"),
        (lambda: robot(1)("tachos"), "view"),
        (lambda: play_game("tachos", [greedy, greedy]), "state"),
        (lambda: play_game(Tachos(), [greedy]), "robots"),
        (lambda: play_game(Tachos(), [greedy, 2]), "robots"),
        (lambda: play_game(Tachos(), [greedy, greedy], seed=1.5), "seed"),
        (lambda: play_game(Tachos(), [greedy, greedy], lang="fr"), "lang"),
        (lambda: tournament(Tachos(), [greedy, greedy]), "robots"),
        (lambda: tournament(Ends((0, 0, 0), (1,)), PAIR), "state"),
        (lambda: tournament(Tachos(), PAIR, games=10**5000), "games"),
        (lambda: load_game(7), "path"),
        (lambda: load_game(SAVED), "path"),
        (lambda: Play(Device(), Tachos(), against=7), "against"),
    ],
)
def test_a_bad_argument_is_named(call, argument):
    with pytest.raises(TachosError, match=argument):
        call()


def test_a_saved_game_loads_and_replays_with_no_name_left_in_the_notebook():
    game = load_game(SAVED / "v1-hacer.json")
    assert (len(game.moves), game.state.scores) == (14, (8, 7))
    bundle = game._repr_mimebundle_()[0]
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert str(game.moves[0]) in bundle["text/html"] and "Ejemplo" not in str(bundle)


def test_a_function_plays_on_a_board():
    play = Play(Device("en"), Tachos(), against=greedy)
    child = Visitor(play)
    child.make(play.table.board, "1+2>3")
    assert "greedy" in child.text
    while play.state.turn:
        child.tap("act" if child.offers("act") else "think")
    assert str(play.table.match.moves[-1]) == "4+5>9"


@pytest.mark.parametrize("start", [Tachos(), RaceTo10()], ids=["listed", "own"])
def test_a_copy_of_a_played_game_is_still_the_same_game(start):
    game = play_game(start, [robot(1), robot(2)], seed=1)
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert twin.states == game.states
        assert twin.resumed().kit is game.resumed().kit
