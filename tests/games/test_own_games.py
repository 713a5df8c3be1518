"""A game written in a notebook: four members, and all that comes with them."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

import pytest

from tachos_edu import Game, IllegalMove, Tachos, TachosError, solve
from tachos_edu.coach.review import review
from tachos_edu.core import progress_line
from tachos_edu.explain import explain_move, explain_result, explain_score
from tachos_edu.games.plain import solver
from tachos_edu.screens.play import Play
from tachos_edu.screens.screen import Device
from tests.support.coach import said
from tests.support.games import OWN_GAMES, BiggestTotal, Ends, NextUpOnly, Nim, RaceTo10
from tests.support.screens import Visitor

own_games = pytest.mark.parametrize("start", OWN_GAMES, ids=lambda state: type(state).__name__)


@cache
def for_first_player(state):
    if not (moves := list(state.legal_moves())):
        return (state.scores[0] > state.scores[1]) - (state.scores[0] < state.scores[1])
    return (min if state.turn else max)(for_first_player(state.after(move)) for move in moves)


def test_the_race_to_ten():
    assert solve(RaceTo10()).best_moves == [1] and solve(RaceTo10()).best_moves == (1,)
    assert RaceTo10().play(" 2") == RaceTo10().play(2) == RaceTo10(2, 1)
    assert (RaceTo10(9).winners, RaceTo10(9).play(1).winners) == ((), (0,))
    with pytest.raises(IllegalMove, match="Choose from: 1, 2"):
        RaceTo10().play(3)
    with pytest.raises(IllegalMove, match="already over"):
        RaceTo10(10).play(1)
    assert RaceTo10(4).describe("en") == "RaceTo10\ntotal: 4\nScores: 0 and 0\nPlayer 1 to move"


@own_games
def test_every_move_is_valued_as_a_plain_minimax_values_it(start):
    random = Random(1)
    for _ in range(10):
        state = start
        while not state.is_over:
            sign, moves = -1 if state.turn else 1, list(state.legal_moves())
            expected = {move: sign * for_first_player(state.after(move)) for move in moves}
            assert solve(state).move_values == expected
            state = state.play(str(random.choice(moves)))
        assert solve(state).value == for_first_player(state) * (-1 if state.turn else 1)


class LowestWins(Tachos):
    @property
    def scores(self):
        return tuple(-score for score in super().scores)


def test_a_subclass_never_gets_its_parents_answers():
    random, differs = Random(2), 0
    for _ in range(15):
        own, usual = LowestWins(), Tachos()
        for _ in range(3):
            move = random.choice(own.legal_moves())
            own, usual = own.play(move), usual.play(move)
        assert solve(own).value == -for_first_player(own)
        differs += solve(own).move_values != solve(usual).move_values
    assert differs > 5


def test_a_subclass_is_held_to_its_own_moves():
    with pytest.raises(IllegalMove, match="Choose from: 1x2"):
        NextUpOnly().play("2x7")
    with pytest.raises(IllegalMove, match="2 is less than 7"):
        NextUpOnly().play("7x2")
    assert NextUpOnly.position([[1], [5]]).is_over


def test_rules_that_read_a_variable_are_solved_anew():
    steps = [1, 2]

    class Race(RaceTo10):
        def legal_moves(self):
            return [n for n in steps if self.total + n <= 10]

        def after(self, move):
            return Race(self.total + move, 1 - self.turn)

    assert solve(Race()).best_moves == [1]
    steps.append(3)
    assert solve(Race()).best_moves == [2]


@dataclass(frozen=True)
class Walk(Game):
    at: int = 0
    end: int = -1
    lap: int = 10**9
    turn: int = 0
    scores = (0, 0)

    def legal_moves(self):
        return [] if self.at == self.end else ["step"]

    def after(self, move):
        return replace(self, at=(self.at + 1) % self.lap, turn=1 - self.turn)


def test_a_game_may_be_longer_than_the_stack_and_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    assert solve(Walk(end=5000)).value == 0
    assert "Positions: 64" in capsys.readouterr().err


def broken(**members):
    whole = {name: vars(RaceTo10)[name] for name in ("legal_moves", "after", "scores")}
    kept = {"total": 0, "turn": 0, **whole, **members}
    return type("Mine", (Game,), {name: v for name, v in kept.items() if v != "missing"})()


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (Walk(lap=4), "A position repeats"),
        (Walk(), "too many positions"),
        (Ends((0, 0, 0), (1, 2)), "this one has 3 players"),
        (Ends((0, 0), [1, 2]), "Ends is unhashable"),
        *((broken(**{n: "missing"}), f"no “{n}”") for n in ("turn", "scores", "after")),
        (broken(legal_moves="missing"), "no “legal_moves”"),
        (broken(scores=lambda self: (0, 0)), "Write @property"),
        (broken(scores=3), "a number for each player"),
        (broken(turn=2), "from 0 to 1"),
        (broken(after=lambda self, move: None), "must return the new position"),
        (broken(legal_moves=lambda self: None), "must return a list"),
        (broken(legal_moves=lambda self: [[1]]), "A move of Mine is unhashable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_solved_is_named(state, cause, monkeypatch):
    monkeypatch.setattr(solver, "_LONGEST_GAME", 500)
    with pytest.raises(TachosError, match=cause):
        solve(state)


@pytest.mark.parametrize("start", [*OWN_GAMES, Ends((0, 0, 0), (1, 2, 3, 5, 7))], ids=repr)
def test_it_is_played_hinted_undone_and_reviewed_on_a_board(start):
    play, random = Play(Device("en"), start, against=4), Random(3)
    child, undone = Visitor(play), False
    while not play.state.is_over:
        if not play.table.board.playable:
            child.tap("act" if child.offers("act") else "think")
            continue
        for _ in range(4):
            child.tap("hint")
        before = play.state
        assert "Try " in child.text and play.table.board.lit
        child.make(play.table.board, str(random.choice(list(before.legal_moves()))))
        assert play.state != before
        if not undone:
            child.tap("undo")
            undone = play.state == before
    assert undone
    child.tap("explain_score")
    child.tap("replay")
    for _ in play.table.match.moves:
        child.tap("go_to", str(play.table.detour.at + 1))
    child.tap("next_step")
    assert "wins" in child.text or "tie" in child.text


def test_a_game_that_draws_itself_is_shown_that_way():
    page = Visitor(Play(Device("en"), OWN_GAMES[1])).session.tree.html()
    assert OWN_GAMES[1]._repr_svg_() in page and "An even one gives you another turn." in page
    assert "<pre>|\n|||\n||||</pre>" in Nim()._repr_html_()

    class Framed(Tachos):
        def _repr_html_(self):
            return f"<p>framed</p>{super()._repr_html_()}"

    assert Visitor(Play(Device(), Framed())).session.tree.html().count("<p>framed</p>") == 1


def test_a_subclass_is_not_explained_by_its_parents_score():
    end = BiggestTotal.position([], [[9, 5], [9]])
    told = said([*explain_score(end, 0), *explain_result(end)])
    assert "The score is 14" in told and "digits" not in told
    assert "from 15 to 13" in said(explain_move(BiggestTotal(), "1+2>1"))


def test_the_review_finds_the_lost_win():
    states = [RaceTo10(5, 0), RaceTo10(6, 1), RaceTo10(7, 0), RaceTo10(9, 1)]
    (moment,) = review(states, [1, 1, 2, 1])
    assert (moment.index, moment.player, moment.better) == (0, 0, 2)
