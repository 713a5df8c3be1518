"""The child does a game's sums, and unaided wins stay on the ladder of robots."""

from itertools import product
from random import Random

import pytest

from tachos_edu import Hacer10y20, Tachos, TachosEnCero, solve
from tachos_edu.core.kit import GAMES
from tachos_edu.course.daily import DailyPuzzle
from tachos_edu.match import Match, Seat
from tachos_edu.practice.skills import find_exercise
from tachos_edu.screens.play import Play
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tests.support.classes import LocalClass, route
from tests.support.games_page import at, family, let_the_computer_play, opened, record_of
from tests.support.screens import Visitor

SEATS = [Seat(0, "Ana"), Seat(1, "Beto")]


def ana_at(match):
    return at(match, stored=family("Beto", "Ana"))


def answers(child, name="Ana"):
    attempts = record_of(child, name).recent
    return [(a.fact, a.answer, a.right) for a in attempts if a.source == "game-sum"]


def touch(child, *spots):
    for spot in spots:
        child.tap("touch", spot)


def test_a_miss_gets_its_reason_and_picture_and_the_turn_goes_on():
    play, child = ana_at(Match("tachos", SEATS))
    touch(child, "sheet:2", "sheet:4")
    assert child.find("so-far")[0].text == "3 + 5 = □" and not child.find("maths-picture")
    child.tap("give", 9)
    assert "Your answer: 9" in child.find("think")[0].text and child.find("maths-picture")
    touch(child, "centre:7")
    assert play.moves == [] and child.find("think")
    child.tap("give", 8)
    assert play.state == Tachos().play("3+5>8")
    assert answers(child) == [("add:3,5", "9", False), ("add:3,5", "8", True)]
    assert [a.first for a in record_of(child, "Ana").recent] == [True, False]
    assert answers(child, "Beto") == []


@pytest.mark.parametrize(
    ("state", "move", "expected"),
    [
        (GAMES["rivales"].new_game(2, {}, 0), "2x7", [("backwards:2,7", "5", True)]),
        (TachosEnCero(), "6+8+9", [("total:6,8,9", "23", True)]),
        (
            TachosEnCero.position([], [[1, 2, 3], [4]], build=True),
            "1+2-3=0",
            [("take:2,1,2,3", "0", True)],
        ),
        (
            TachosEnCero.position([], [[1, 2, 5], [4]], build=True),
            "1+2-5=0",
            [("take:1,5,1,2", "0", False)],
        ),
        (
            Hacer10y20.position(["R1 R6 B2", "G1"], ["R3 R5 R2"]),
            "R: R1@1,0 R6@2,0",
            [("tile:10,3,1", "6", True)],
        ),
        (
            Hacer10y20.position(["R0 R7 B2", "G1"], ["R0 R5 R5"]),
            "R: R0@1,0 R7@2,0",
            [("total:0,0,7", "7", True)],
        ),
        (Hacer10y20.position(["R1 R3 R6 B2", "G1"]), "R1 R3 R6", [("total:1,3,6", "10", True)]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_game_shows_no_result_beforehand_and_records_each_sum(state, move, expected):
    play, child = ana_at(Match.from_position(state, SEATS))
    child.take_the_turn()
    for spot in play.table.board.picker.route(state.read_move(move)):
        if not answers(child):
            assert not child.find("maths-picture")
            assert "□" in (shown := child.find("so-far")[0].text) or "=" not in shown
        child.tap("touch", spot)
        child.do_sums()
    assert answers(child) == expected


def hacer_with_a_red_tree():
    state = Hacer10y20.position(["R1 R6 R7 B2", "G1"], ["R3 R5 R2"])
    play, child = ana_at(Match.from_position(state, SEATS))
    child.take_the_turn()
    return play, child


def test_the_missing_tile_lies_face_down_until_the_child_has_named_it():
    play, child = hacer_with_a_red_tree()
    touch(child, "hand:0", "hand:1", "tree:(0,0)")
    assert child.find("so-far")[0].text == "3 + 1 + □ = 10" and "do:play" not in child.offers(
        "touch"
    )
    assert not [
        tile for tile in child.find("tile") if "6" in tile.text + tile.attributes["aria-label"]
    ]
    child.tap("give", 7)
    assert child.find("think") and child.find("maths-picture")
    child.tap("give", 6)
    assert child.find("so-far")[0].text == "3 + 1 + 6 = 10"
    touch(child, "do:play")
    assert len(play.moves) == 1
    assert answers(child) == [("tile:10,3,1", "7", False), ("tile:10,3,1", "6", True)]


def test_a_child_may_name_the_missing_tile_first_and_then_look_for_it():
    play, child = hacer_with_a_red_tree()
    touch(child, "hand:0", "tree:(0,0)")
    child.tap("give", 6)
    touch(child, "hand:2", "do:play")
    assert "1 over 10" in child.text and not play.moves
    touch(child, "hand:2", "hand:1", "do:play")
    assert len(play.moves) == 1 and answers(child) == [("tile:10,3,1", "6", True)]


@pytest.mark.parametrize("page", [lambda device: Puzzles(device, "tachos"), DailyPuzzle])
def test_a_puzzle_leaves_its_sums_to_a_named_child(page):
    for stored, asks in ((family("Ana"), True), ({}, False)):
        child = Visitor(page(Device(now=lambda: 1e9)), stored)
        assert (child.screen.trial.board.sums is not None) == asks
        child.tap("toggle_help")
        assert (child.screen.trial.board.sums is None) == asks


@pytest.mark.parametrize(("slug", "players"), [*product(GAMES, [2]), ("tachos", 4)])
def test_every_sum_that_a_game_asks_is_a_fact_of_practice_with_steps(slug, players):
    kit, random, facts = GAMES[slug], Random(1), set()
    state = kit.new_game(players, {"sheet": 9, "short": True}, 1)
    while not state.is_over:
        move, view = random.choice(state.legal_moves()), state.view(state.turn)
        facts.update(kit.sums.before(view, move), (kit.sums.claimed(view, move) or ())[:1])
        picker = kit.picker(view)
        for spot in picker.route(move):
            picker.touch(spot)
            facts.update(kit.sums.while_picking(picker))
        state = state.play(move)
    facts.update(fact for p in range(players) for fact in kit.sums.at_the_end(state.view(p), p))
    assert facts and all(find_exercise(fact).steps() for fact in facts)


def test_the_final_total_and_its_digits_are_asked_before_any_score():
    state = Tachos.position([9], [[1, 4, 5, 6, 8], [2, 3]])
    play, child = ana_at(Match.from_position(state, SEATS))
    touch(child, "sheet:1", "sheet:2", "centre:0")
    child.tap("give", 9)
    assert play.state.is_over and child.find("so-far")[0].text == "1 + 6 + 8 + 9 = □"
    child.tap("turn_page", 1)
    child.tap("give", 24)
    play, child = opened("tachos", child.stored)
    assert child.find("so-far")[0].text == "24 → □"
    assert not (child.find("points") or child.find("stepper") or "wins" in child.text)
    child.tap("give", 6)
    assert [points.text for points in child.find("points")] == ["6", "5"]
    assert answers(child)[1:] == [("total:1,6,8,9", "24", True), ("root:24", "6", True)]


def test_the_helping_board_is_one_tap_away_and_what_it_showed_counts_as_help():
    _, child = ana_at(Match("tachos", SEATS))
    touch(child, "sheet:2", "sheet:4")
    child.tap("toggle_help")
    assert child.find("so-far")[0].text == "3 + 5 = 8"
    _, child = opened("tachos", child.stored)
    touch(child, "sheet:2", "sheet:4")
    assert not child.offers("give")
    child.tap("toggle_help")
    child.tap("give", 8)
    assert record_of(child, "Ana").recent[0].aided


def test_the_guest_and_a_cells_position_get_the_helping_board():
    _, guest = at(Match("tachos", [Seat(0), Seat(1)]))
    for child in (guest, Visitor(Play(Device(), Tachos()), family("Ana"))):
        touch(child, "sheet:2", "sheet:4")
        assert child.find("so-far")[0].text == "3 + 5 = 8"


def win(play, child):
    while not play.state.is_over:
        child.make(play.table.board, solve(play.state).best_moves[0])
        let_the_computer_play(child)
    child.do_sums()
    assert play.state.winners == (0,)


@pytest.mark.parametrize("aid", ["", "hint", "open_menu toggle_marks toggle_marks resume"])
def test_only_an_unaided_win_stays_on_the_ladder_and_only_once(aid):
    match = Match("tachos", [Seat(0, "Ana"), Seat(1, level=1)], seed=2)
    play, child = ana_at(match)
    for action in aid.split():
        child.tap(action)
    play, child = opened("tachos", child.stored)
    win(play, child)
    assert bool(child.find("earned")) == (not aid)
    child.tap("undo")
    win(play, child)
    assert record_of(child, "Ana").wins("tachos", 1) == (not aid)
    child.tap("new_game")
    assert len(child.find("won")) == (not aid)
    child.tap("start")
    assert play.table.match.seats[1].level == (1 if aid else 2)


@pytest.mark.parametrize("slug", GAMES)
@pytest.mark.parametrize(("stored", "action"), [("", "seen"), ("1", "start"), ("1", "play_robot")])
def test_one_tap_starts_a_game(slug, stored, action):
    play, child = opened(slug, {f"seen.{slug}": stored})
    assert not child.offers("set_option")
    child.tap(action)
    assert play.table.board.playable and not child.find("clock")
    assert [seat.level for seat in play.table.match.seats] == [None, 1]


def test_hacer_opens_on_the_hand_and_the_line_to_make():
    _, child = opened("hacer", {})
    child.tap("seen")
    assert child.find("to-make")[0].text == "? + ? + ? = 10 or 20"
    assert (len(child.find("tile")), child.find("tab")) == (10, [])


def test_in_class_the_pupil_does_the_sums_and_climbs_the_ladder():
    group = LocalClass(["Ana"])
    ana, results = group.join("Ana"), group.school.results
    for _ in range(20):
        ana.tap("start_game", "tachos")
        match = group.school.games.match(group.school.roll.pupil(1).activity)
        while not match.state.is_over:
            for spot in route(match, solve(match.state).best_moves[0]):
                ana.tap("touch", spot).do_sums()
            let_the_computer_play(ana)
        assert len(ana.do_sums().tap("go", "game:tachos").find("won")) == (
            match.state.winners == (0,)
        )
        ana.tap("go", "home")
        if match.state.winners == (0,):
            break
    assert "Robot Bolt" in ana.tap("start_game", "tachos").text
    assert {attempt.source for attempt in results.record(1).recent} == {"game-sum"}
