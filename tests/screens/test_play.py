"""A game's page, driven as a browser would drive it."""

import json
from random import Random

import pytest

from tachos_edu import Hacer10y20, Tachos, solve
from tachos_edu.core.kit import GAMES
from tachos_edu.match import Match, Seat, saved
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.play import Play
from tachos_edu.screens.screen import Device
from tests.support.games_page import at, let_the_computer_play
from tests.support.screens import Visitor


def people(slug, players=2, **options):
    return Match(slug, [Seat(n) for n in range(players)], options, seed=7, seconds=60)


def play_to_the_end(play, child, random):
    while not play.state.is_over:
        assert not play.cover
        child.take_the_turn()
        if play.table.board.playable:
            before, move = play.state, random.choice(play.state.legal_moves())
            child.make(play.table.board, move)
            assert play.state == before.play(move), move
        let_the_computer_play(child)
    child.do_sums()


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.parametrize(("lang", "most"), [("es", False), ("en", True)])
def test_any_legal_move_can_be_tapped_to_the_end_and_reviewed(slug, lang, most):
    players = GAMES[slug].players.choices[-1 if most else 0]
    play, child = at(people(slug, players), lang)
    play_to_the_end(play, child, Random(players))
    assert len(child.find("winner")) == len(play.state.winners)
    for player in range(players):
        child.tap("explain_score", player)
        while child.offers("next_step"):
            child.tap("next_step")
    child.tap("replay")
    for move in range(len(play.table.match.moves)):
        child.tap("go_to", move + 1)
        assert child.find("why")
    child.tap("come_back")
    child.tap("rematch")
    assert play.table.match.seats[0].number == 1


def test_the_finish_shows_the_sheets_and_the_trees_as_they_ended():
    play, child = at(people("tachos"))
    play_to_the_end(play, child, Random(1))
    written = [" ".join(str(n.number) for n in row) for row in play.state.sheet_rows]
    assert [slip.text for slip in child.find("slip")] == written
    play, child = at(people("hacer", short=True))
    play_to_the_end(play, child, Random(1))
    assert len(child.find("tile")) == sum(len(tree.tiles) for tree in play.state.trees) > 0


@pytest.mark.parametrize("slug", GAMES)
def test_from_the_demonstration_to_a_game_against_the_computer(slug):
    play = Play(Device(), slug)
    child = Visitor(play)
    child.tap("act")
    assert child.find("pointer")
    let_the_computer_play(child)
    child.tap("open_options")
    child.tap("new_child", 0)
    child.tap("add_learner", value=" <b>Ejemplo</b> ")
    child.tap("set_starter", 1)
    child.tap("start")
    assert [(s.name, s.level) for s in play.table.match.seats] == [
        ("", 1),
        ("<b>Ejemplo</b>", None),
    ]
    play_to_the_end(play, child, Random(0))
    assert not Visitor(Play(Device(), slug), {f"seen.{slug}": child.stored[f"seen.{slug}"]}).offers(
        "act"
    )


def test_set_up_reaches_the_game():
    play = Play(Device(), "hacer")
    child = Visitor(play, {"seen.hacer": "1"})
    child.tap("open_options")
    for action, target in [("set_players", 6), ("set_starter", 5), ("set_players", 3)]:
        child.tap(action, target)
    child.tap("set_option", "short,False")
    child.tap("set_seconds", 30)
    child.tap("start")
    assert (play.state.scores, play.table.match.seats[0].number) == ((15, 15, 15), 0)
    assert play.table.match.clock.seconds == 30


def test_a_reload_brings_the_game_back():
    play, child = at(people("rivales"))
    child.make(play.table.board, "2x7")
    again = Play(Device("es"), "rivales")
    Visitor(again, child.stored)
    assert again.state == play.state


def test_a_refused_move_stays_with_its_reason_until_the_child_acts():
    play, child = at(people("tachos"))
    child.make(play.table.board, "1+3>8")
    assert "1 + 3 makes 4. That is not enough for the 8." in child.text
    child.session.refresh()
    assert (len(child.find("picked")), play.state) == (3, Tachos())
    child.tap("touch", "centre:3")
    assert play.state == Tachos().play("1+3>4")


def test_a_refused_sum_joins_the_record_of_the_child_in_that_seat():
    device = Device()
    learners = Learners(device)
    one, other = learners.add("Ejemplo A"), learners.add("Ejemplo B")
    match = Match("tachos", [Seat(0, "ejemplo a"), Seat(1, "Ejemplo B")])
    play, child = at(match, stored=device.stored)
    child.make(play.table.board, "1+3>8")
    learners = Learners(play.device)
    assert [len(learners.record(who).recent) for who in (one, other)] == [2, 0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"hello", "not a Tachos Edu game"),
        (b" " * 300_000, "too large"),
        (saved.dumps(people("cero")).encode(), "a game of Tachos en Cero"),
    ],
    ids=["foreign", "large", "other game"],
)
def test_a_bad_file_leaves_the_game_as_it_was(data, cause):
    play, child = at(people("tachos"))
    child.make(play.table.board, "1+3>4")
    kept = dict(child.stored)
    child.tap("open_menu")
    child.upload("open_file", data)
    assert cause in child.text
    assert (play.state, child.stored) == (Tachos().play("1+3>4"), kept)


def test_a_saved_file_opens_again():
    play, child = at(people("tachos"))
    child.make(play.table.board, "1+3>4")
    child.tap("open_menu")
    child.tap("save")
    child.tap("resume")
    child.tap("undo")
    child.tap("open_menu")
    child.upload("open_file", child.downloads["tachos.tachos.json"])
    assert play.state == Tachos().play("1+3>4")


def test_a_damaged_stored_game_is_told_and_kept():
    stored = {"game.tachos": '{"format": "tachos-edu/game", "version": 9}'}
    child = Visitor(Play(Device("en"), "tachos"), dict(stored))
    assert "newer" in child.text
    assert (child.stored, child.offers("start")) == (stored, [""])


def scenes(child):
    return [json.loads(m["scene"])["tree"] for m in child.sent if m["type"] == "scene"]


def test_no_scene_depends_on_a_hidden_tile():
    seen = []
    for hidden, pile in (("B1 B9 G4", "G9 R1 R2"), ("K0 G7 G8", "G9 B5 B6")):
        state = Hacer10y20.position(["R9 R8 B4", hidden], pile=pile)
        child = Visitor(Play(Device(), state))
        assert not child.find("tile")
        child.tap("reveal")
        child.tap("touch", "do:draw")
        child.tap("pass_on")
        assert not child.find("tile")
        seen.append(scenes(child))
    assert seen[0] == seen[1]


def test_the_clock_waits_for_hand_overs_and_feedback_and_then_skips_the_turn():
    play, child = at(people("hacer"))
    now, clock = [0], play.table.match.clock
    clock.now = lambda: now[0]
    assert not child.offers("time_up")
    child.tap("reveal")
    now[0] = 59
    child.tap("time_up")
    child.tap("hint")
    now[0] = 88
    assert (clock.left, play.state.turn, child.offers("time_up")) == (1, 0, [""])
    child.tap("touch", "hand:0")
    now[0] = 89
    child.tap("time_up")
    assert (play.state.turn, play.state.scores, clock.left) == (1, (15, 15), 60)


def test_the_clock_stops_while_a_move_is_being_explained():
    match = Match("hacer", [Seat(0), Seat(1, level=1)], seed=7, seconds=60)
    play, child = at(match)
    child.make(play.table.board, play.state.legal_moves()[0])
    let_the_computer_play(child)
    clock = play.table.match.clock
    assert clock.running
    child.tap("next_step")
    assert not clock.running
    child.tap("touch", "hand:0")
    assert clock.running


def test_a_new_game_has_one_clock():
    play, child = at(people("hacer"))
    for action in ("reveal", "open_menu", "new_game", "open_options", "start", "reveal"):
        child.tap(action)
    assert (len(child.find("clock")), len(child.offers("time_up"))) == (1, 1)
    assert play.table.match.clock.left > 55


@pytest.mark.parametrize("slug", GAMES)
def test_hints_climb_to_a_move_that_can_be_tapped(slug):
    play, child = at(people(slug))
    if child.offers("reveal"):
        child.tap("reveal")
    lit = []
    for _ in range(4):
        child.tap("hint")
        lit.append(len(play.table.board.lit))
    assert lit[:3] == [0, 0, 1]
    for spot in list(play.table.board.lit):
        child.tap("touch", spot)
    assert len(play.table.match.moves) == 1


def test_marks_are_off_until_asked_for_and_then_agree_with_the_solver():
    play, child = at(people("tachos", zeros=2))
    assert not child.find("verdict")
    for action in ("open_menu", "toggle_marks", "resume"):
        child.tap(action)
    child.tap("touch", "sheet:3")
    child.tap("touch", "sheet:4")
    marks = {str(spot): value for spot, value in play.table.board.context().verdicts.items()}
    assert marks == {"centre:0": 1, **{f"centre:{place}": -1 for place in range(1, 5)}}


def test_a_deep_reason_is_played_out_and_the_game_is_left_alone():
    play, child = at(people("tachos", zeros=2))
    child.make(play.table.board, "1+2>3")
    child.tap("ask_why")
    assert "Player 1’s move lets Player 2 win" in child.text
    child.tap("play_out")
    let_the_computer_play(child)
    line = play.table.detour.match
    assert line.moves[0] in solve(play.state).best_moves
    child.tap("come_back")
    assert len(play.table.match.moves) == 1


def test_a_position_can_be_played_against_the_computer():
    play = Play(Device(), Tachos(), against=4)
    child = Visitor(play)
    child.make(play.table.board, "1+3>4")
    let_the_computer_play(child)
    assert (len(play.table.match.moves), child.stored) == (2, {})


def test_erasing_a_child_takes_their_name_off_the_game_under_way():
    device = Device()
    match = Match("tachos", [Seat(0, "ejemplo a"), Seat(1, "Ejemplo B")])
    device.write("game.tachos", saved.dumps(match))
    Learners(device).erase(Learners(device).add("Ejemplo A"))
    assert [seat.name for seat in saved.loads(device.read("game.tachos")).seats] == [
        "",
        "Ejemplo B",
    ]


def test_undo_takes_away_the_question_about_the_move():
    play, child = at(people("rivales"))
    child.make(play.table.board, "2x7")
    assert child.offers("ask_why")
    child.tap("undo")
    assert not child.offers("ask_why")


def test_the_review_finds_where_the_result_turned_and_tries_again_from_there():
    match = people("tachos", zeros=2)
    match.play("2+3>1")
    match.play(match.state.legal_moves()[0])
    values = solve(match.state).move_values
    match.play(min(values, key=values.get))
    while not match.state.is_over:
        match.play(solve(match.state).best_moves[0])
    play, child = at(match)
    for action in ("replay", "next_moment", "retry", "confirm"):
        child.tap(action)
    assert play.state == match.states[2]
    assert len(saved.loads(child.stored["game.tachos"]).moves) == 2
