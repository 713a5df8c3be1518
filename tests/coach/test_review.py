import pytest

from tachos_edu import Hacer10y20, Tachos, TachosEnCero, TachosRivales, solve
from tachos_edu.coach.review import review
from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.games.hacer import DRAW, END, TIMEOUT
from tachos_edu.games.hacer.sums import HacerSums
from tests.support.coach import endgame, played_out, said, sure_of


def reviewed(state, *notation):
    states, moves = [], []
    for text in notation:
        states.append(state)
        moves.append(state.read_move(text))
        state = state.play(text)
    return review(states, moves)


@pytest.mark.parametrize("start", [Tachos(zeros=1), TachosEnCero(), TachosRivales()])
def test_a_solved_game_is_reviewed_where_its_result_turned(start):
    found = 0
    for seed in range(6):
        states, moves = played_out(start, seed=seed)
        moments = review(states, moves)
        slips = [n for n, state in enumerate(states) if moves[n] not in solve(state).best_moves]
        assert [moment.index for moment in moments] == slips
        for moment in moments:
            state = states[moment.index]
            assert (moment.player, moment.played) == (state.turn, moves[moment.index])
            assert moment.better in solve(state).best_moves
            assert ("could win" in said(moment.steps)) == (solve(state).value == 1)
            assert "{" not in said(moment.steps, "es")
            assert not any(inner.substeps for step in moment.steps for inner in step.substeps)
            assert "best reply" not in said(moment.steps)
        found += len(moments)
    assert found > 5


@pytest.mark.parametrize("start", [Tachos(), TachosEnCero(build=True), TachosRivales()])
def test_perfect_play_has_nothing_to_review(start):
    assert review(*played_out(start, level=4)) == ()


@pytest.mark.parametrize("start", [Tachos(3), Tachos(4, 1), TachosEnCero(3), TachosEnCero(4)])
def test_with_more_players_only_what_is_proved_is_said(start):
    found = 0
    for seed in range(25):
        states, moves = played_out(endgame(start, seed, moves_left=2, widest=60), seed=seed)
        moments = {moment.index: moment for moment in review(states, moves)}
        for index, moment in moments.items():
            state = states[index]
            promised = 1 if "make sure of winning" in said(moment.steps) else 0
            assert sure_of(state.play(moment.better), state.turn) >= promised
            assert sure_of(state.play(moment.played), state.turn) < promised
        last = states[-1]
        if sure_of(last, last.turn) > sure_of(last.play(moves[-1]), last.turn):
            assert len(moves) - 1 in moments
        found += len(moments)
    assert found


@pytest.mark.parametrize("rivals", [[[]], [[], [5, 5]]])
def test_zeros_left_unbuilt(rivals):
    state = TachosEnCero.position([], [[1, 1, 2, 3, 5], *rivals], build=True)
    (stopped,) = reviewed(state, "1-1=0", "done")
    assert (stopped.index, str(stopped.better)) == (1, "2+3-5=0")
    assert said(stopped.steps).startswith("When you finished, you could still build one zero.")
    (wasted,) = reviewed(state, "1+2-3=0", "done")
    assert (wasted.index, str(wasted.better)) == (0, "1-1=0")
    assert "only one zero" in said(wasted.steps) and "would reach 2" in said(wasted.steps)
    assert reviewed(state, "2+3-5=0", "1-1=0", "done") == ()


def table(hand):
    return Hacer10y20.position([hand, "G1 G1"], ["R3 R5 R2"], pile="G9 G9 R8 G9 G8", free_draw=True)


def test_a_missed_line_is_told_once():
    moments = reviewed(table("R1 R6"), "draw", "draw", "timeout", "timeout", "timeout")
    assert [(moment.index, moment.player) for moment in moments] == [(0, 0)]
    assert said(moments[0].steps).startswith("There was a 10 here: you could put the red")
    assert table("R1 R6").play(moments[0].better).winners == (0,)


def test_a_line_that_a_new_tile_brings_is_told_too():
    moments = reviewed(table("R1 R6 R9"), "draw", "draw", "draw", "timeout", "timeout")
    assert [moment.index for moment in moments] == [0, 4]


def test_missed_line():
    state = table("R1 R6 R9 R9 B1 B2 B7")
    for move in (DRAW, TIMEOUT, state.read_move("B1 B2 B7")):
        assert sorted(HacerSums().missed_line(state.view(0), move)) == [1, 3, 6]
    add = state.read_move("R: R1@1,0 R6@2,0")
    assert HacerSums().missed_line(state.view(0), add) is None
    assert sorted(HacerSums().missed_line(state.play(add).view(0), END)) == [1, 2, 7]
    assert HacerSums().missed_line(table("R1 R1").view(0), DRAW) is None
    assert GAMES["tachos"].sums.missed_line(Tachos(), Tachos().legal_moves()[0]) is None


def test_a_whole_game_of_hacer():
    states, moves = [Hacer10y20(3, seed=1, free_draw=True)], []
    while not states[-1].is_over:
        # Two turns in three end with a draw, whatever lines there were.
        moves.append(states[-1].legal_moves()[0 if len(moves) % 3 == 0 else -1])
        states.append(states[-1].play(moves[-1]))
    moments = review(states, moves)
    assert len(moments) > 3
    for moment in moments:
        assert moment.better in states[moment.index].legal_moves()
    told = [(m.player, str(m.better)[0], tuple(sorted(m.better.tiles))) for m in moments]
    assert len(told) == len(set(told))


def test_no_moves_and_uneven_lists():
    assert review([], []) == review([Tachos()], []) == ()
    with pytest.raises(TachosError, match="Positions: 0"):
        review([], Tachos().legal_moves())
