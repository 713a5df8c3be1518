"""Whose seat, whose move and whose tap it is."""

import json
import re
from random import Random

import pytest

from tachos_edu import Hacer10y20, TachosEnCero
from tachos_edu.coach.hints import hint_ladder
from tachos_edu.coach.naming import named
from tachos_edu.coach.reasons import why
from tachos_edu.coach.review import review
from tachos_edu.core.kit import GAMES
from tachos_edu.i18n import Words
from tachos_edu.match import Match, Seat, saved
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tachos_edu.screens.trial import Trial
from tachos_edu.solver import can_solve
from tests.support.games_page import at, family, let_the_computer_play, opened, record_of
from tests.support.screens import Visitor
from tests.support.who import become

YOU = re.compile(r"\b(your?|tus?|te|ganas|podías|tachas|tienes|terminaste)\b", re.IGNORECASE)
PEOPLE = [Seat(0, "Ana"), Seat(1, "Beto"), Seat(2, "Cleo")]


def played(slug, seats, moves, **more):
    match = Match(slug, seats, **more)
    for move in moves.split():
        match.play(move)
    return match


def won_by_the_child():
    moves = "4+5>5 2+5>7 3+5>2 3+7>4 2+2>3 4+4>8 1+3>1 1+8>9"
    return played("tachos", [Seat(1, level=1), Seat(0)], moves)


def hears(tab, stored):
    """Bring a tab the news of what another has stored."""
    tab.session.receive({"type": "stored", "stored": dict.fromkeys(tab.stored) | stored})
    tab.stored = dict(stored)


def test_the_review_does_not_blame_a_child_for_the_robots_move():
    match = won_by_the_child()
    assert {moment.player for moment in review(match.states, match.moves)} == {0}
    _, child = at(match)
    child.tap("replay")
    assert "I found no move to put right." in child.text and not child.offers("next_moment")


def test_the_robots_move_is_told_by_name_and_cannot_be_played_out():
    play, child = at(played("tachos", [Seat(1, level=1), Seat(0)], "4+5>5"))
    child.tap("explain_move", 0)
    child.tap("ask_why")
    said = " ".join(play.t(step.why) for step in play.table.board.panel.steps)
    assert "Robot Bip crosses out 4 and 5" in said and not YOU.search(said)
    assert not child.offers("play_out")


@pytest.mark.parametrize("slug", GAMES)
def test_no_reason_or_moment_says_you_once_the_players_are_named(slug):
    steps = []
    for seed in range(3):
        match, random = Match(slug, PEOPLE[:2], GAMES[slug].first_options, seed=seed), Random(seed)
        while not match.state.is_over:
            move = random.choice(match.state.legal_moves())
            steps += why(match.state, move).steps if can_solve(match.state) else ()
            match.play(move if slug != "hacer" or len(match.moves) > 1 else "timeout")
        steps += [step for moment in review(match.states, match.moves) for step in moment.steps]
    told = named(steps, PEOPLE[0].label, PEOPLE[1].label)
    for t in map(Words, ("en", "es")):
        assert YOU.search(" ".join(t(step.why) for step in steps))
        assert not YOU.search(" ".join(t(part.why) for step in told for part in step.flat()))


def test_a_line_played_out_keeps_each_seats_name():
    play, child = at(Match("tachos", PEOPLE[:2], {"zeros": 2}))
    child.make(play.table.board, "1+2>3")
    child.tap("ask_why")
    child.tap("play_out")
    assert [(s.name, s.level) for s in play.table.detour.board.seats] == [
        ("Ana", None),
        ("Beto", 4),
    ]


def timed(now, seats=PEOPLE, stored=None):
    match = Match("hacer", seats, {"free_draw": True}, seed=7, seconds=60)
    play, child = at(match, stored=stored, now=lambda: 1000 + now[0])
    clock, left = play.table.match.clock, play.table.match.clock.left
    clock.reset(left)
    clock.now = lambda: now[0]
    child.session.refresh()
    child.take_the_turn()
    return play, child


def test_when_time_is_up_no_tap_shows_a_hand_and_undo_does_not_bring_the_turn_back():
    _, child = timed(now := [0])
    now[0] = 61
    child.tap("time_up")
    assert "Time is up" in child.text and not child.find("tile")
    assert not (child.offers("reveal") or child.offers("undo") or child.offers("touch"))
    child.tap("pass_on")
    assert "Time is up. It is Beto’s turn." in child.text and not child.find("tile")


def test_the_drawn_tile_is_shown_before_the_hand_over():
    play, child = timed([0])
    tile = play.state.pile[0]
    child.tap("touch", "do:draw")
    assert [n.attributes["aria-label"] for n in child.find("drawn")] == [play.t(tile.name)]
    assert len(child.find("tile")) == 16 and not child.offers("reveal")


def test_a_reload_or_an_undo_does_not_refill_the_clock_and_a_hint_does_not_stop_it_for_good():
    now, seats = [0], [Seat(0), Seat(1, level=1)]
    play, child = timed(now, seats)
    now[0] = 20
    play, child = timed(now, seats, child.stored)
    clock = play.table.match.clock
    assert clock.left == pytest.approx(40, abs=1)
    child.make(play.table.board, play.state.legal_moves()[0])
    child.tap("undo")
    child.tap("hint")
    assert not clock.running
    now[0] += 31
    child.tap("time_up")
    assert clock.running and clock.left == pytest.approx(40, abs=1)


def test_a_second_tab_stops_the_first_ones_clock():
    seats = [Seat(0), Seat(1, level=1)]
    _, old = timed([0], seats)
    _, new = timed([5], seats, old.stored)
    hears(old, new.stored)
    assert list(old.session.offered) == [("play_here", "")]


def test_an_old_tab_follows_the_game_and_forgets_an_erased_child():
    play, old = at(Match("tachos", PEOPLE[:2]), stored=family("Beto", "Ana"))
    newer, new = opened("tachos", dict(old.stored))
    new.make(newer.table.board, "1+3>4")
    newer.learners.erase(newer.learners.named("Beto"))
    new.session.refresh()
    hears(old, new.stored)
    old.tap("play_here")
    old.make(play.table.board, "2+3>5")
    assert len(play.moves) == 2 and "Beto" not in json.dumps(old.stored)


def test_each_child_has_their_own_game_and_seat():
    play, child = opened("tachos", {**family("Beto", "Sofía"), "seen.tachos": "1"})
    child.tap("start")
    child.make(play.table.board, "1+3>4")
    for action in ("open_menu", "new_game"):
        child.tap(action)
    become(child, "Beto")
    child.tap("start")
    child.make(play.table.board, "1+2>9")
    assert [a.fact for a in record_of(child, "Sofía").recent] == ["add:1,3"]
    assert [a.fact for a in record_of(child, "Beto").recent] == ["add:1,2", "sign:1,2,9"]
    play.learners.choose(play.learners.named("Sofía"))
    child.session.refresh()
    assert list(map(str, play.moves)) == ["1+3>4"]


def test_a_child_has_one_seat_and_an_unnamed_friends_mistake_is_not_theirs():
    play, child = opened("tachos", family("Ana"))
    child.tap("open_options")
    child.tap("set_level", "1,None")
    child.tap("seat_child", f"1,{play.learners.active}")
    child.tap("start")
    assert [seat.name for seat in play.table.match.seats] == ["", "Ana"]
    child.make(play.table.board, "1+2>9")
    assert [len(record_of(child, name).recent) for name in ("Ana", "")] == [0, 1]


def test_a_saved_file_says_no_more_of_a_child_than_the_name():
    learners = Learners(Device())
    who = learners.add("Ana", "fox")
    _, child = opened("tachos", learners.device.stored)
    for action in ("seen", "open_menu", "save"):
        child.tap(action)
    text = child.downloads["tachos.tachos.json"].decode()
    assert "Ana" in text and who not in text and "fox" not in text


def test_version_1s_one_game_becomes_the_active_childs():
    old = json.loads(saved.dumps(played("tachos", [Seat(0), Seat(1)], "1+3>4"))) | {"version": 1}
    play, child = opened("tachos", {**family("Ana"), "game.tachos": json.dumps(old)})
    child.make(play.table.board, "2+3>5")
    assert len(opened("tachos", child.stored)[0].moves) == 2


def test_done_counts_the_zero_that_is_showing_and_ends_one_childs_building():
    state = TachosEnCero.position([], [[3, 3], [1, 1]], build=True)
    play, child = at(Match.from_position(state))
    for spot in ("digit:0", "do:minus", "digit:1", "do:done"):
        child.tap("touch", spot)
    assert (play.state.scores, play.state.finished, child.offers("touch")) == ((1, 0), 1, [])
    child.tap("pass_on")
    assert "do:done" in child.offers("touch")


@pytest.mark.parametrize("how", ["retry", "open_file", "start"])
def test_a_game_is_not_thrown_away_unasked(how):
    match = won_by_the_child()
    if how != "retry":
        match.rewind(3)
    _, child = at(match)
    before = child.stored["game.tachos"]

    def risk():
        if how == "open_file":
            child.upload(how, saved.dumps(Match("tachos", PEOPLE[:2])).encode())
        else:
            child.tap(how)

    for action in {"retry": ["replay"], "start": ["open_menu", "new_game"]}.get(how, ["open_menu"]):
        child.tap(action)
    risk()
    assert "will be lost" in child.text
    child.tap("go_to" if how == "retry" else "keep_game")
    assert child.stored["game.tachos"] == before
    risk()
    child.tap("confirm")
    assert saved.loads(child.stored["game.tachos"]).moves == []


def test_a_player_who_has_not_registered_is_told_how_to():
    state = Hacer10y20.position(["R1 R6 B2", "G1"], ["R3 R5 R2"], registered=[1])
    _, child = at(Match.from_position(state, [Seat(0), Seat(1, level=1)]))
    child.tap("touch", "hand:0")
    child.tap("touch", "hand:1")
    assert "First register a tree of your own" in child.text


def test_a_dead_end_among_the_zeros_says_so():
    trial = Trial(Device("en"), GAMES["cero"].walkthrough["most"])
    child = Visitor(trial)
    child.make(trial.board, "1+2-3=0")
    assert "it misses the goal" in child.text


def test_a_reload_keeps_the_crossed_twin_and_the_marks():
    play, child = at(Match("cero", PEOPLE[:2]))
    for spot in ("centre:9", "centre:10", "do:play"):
        child.tap("touch", spot)
    for action in ("open_menu", "toggle_marks"):
        child.tap(action)
    again, child = opened("cero", child.stored)
    assert again.state.centre_row == play.state.centre_row and child.find("legend")


def test_the_result_bars_have_the_players_names_and_inks():
    _, child = at(won_by_the_child())
    assert [bar.attributes["class"][-5:] for bar in child.find("inked")] == ["ink-1", "ink-0"]
    assert [name.text for name in child.find("small")] == ["Robot Bip", "Player 1"]


def test_each_tile_in_a_spanish_hint_has_its_article():
    state = Hacer10y20.position(["G2 G3 B9", "R1"], ["G5 G4 G1"])
    assert "Pon el 2 verde y el 3 verde" in Words("es")(hint_ladder(state.view(0))[-1].step.why)


def test_a_puzzle_names_its_game():
    assert "Hacer 10 y 20" in Visitor(Puzzles(Device(), "hacer", seed=1)).text


def test_the_computer_waits_in_a_tab_that_another_has_overtaken():
    match = Match("tachos", [Seat(0), Seat(1, level=1)])
    (_, old), (play, new) = at(match), at(match)
    new.make(play.table.board, "1+3>4")
    hears(old, new.stored)
    let_the_computer_play(old)
    assert len(old.screen.moves) == 1
