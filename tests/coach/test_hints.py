import pytest

from tachos_edu import Hacer10y20, Tachos, TachosEnCero, TachosRivales, solve
from tachos_edu.coach.hints import hint_ladder
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.cero.rules import Done
from tachos_edu.games.hacer import DRAW
from tachos_edu.solver import can_solve
from tests.support.coach import flat, played_out, said

STARTS = [
    Tachos(zeros=2),
    Tachos(4),
    TachosEnCero(build=True),
    TachosEnCero(3, "crossed", build=True),
    TachosRivales(),
    Hacer10y20(seed=2, short=True),
    Hacer10y20(4, seed=5, short=True, free_draw=True, black_stays_wild=True),
]


def parts_of(move):
    for name in ("numbers", "digits", "tiles"):
        if hasattr(move, name):
            return len(getattr(move, name))
    return {"Take": 3, "Strike": 2}.get(type(move).__name__, 0)


@pytest.mark.parametrize("start", STARTS, ids=lambda state: f"{state.slug}{state.players}")
@pytest.mark.parametrize("seed", [0, 1])
def test_four_rungs_lead_to_a_good_move_and_promise_only_what_is_proved(start, seed):
    for state in played_out(start, seed=seed)[0]:
        ladder = hint_ladder(state.view(state.turn))
        (move,) = {hint.move for hint in ladder}
        assert move in state.legal_moves()
        parts = parts_of(move)
        assert [hint.shown for hint in ladder] == [0, 0, int(parts > 1), parts]
        steps = [hint.step for hint in ladder]
        assert said(steps[:1], "es").endswith("?")
        assert isinstance(steps[1].picture, TenFrames)
        assert "{" not in said(steps, "es")
        proved = can_solve(state) and solve(state).move_values[move] == 1
        assert ("win" in said(steps)) == proved
        if can_solve(state):
            assert move in solve(state).best_moves


def test_a_ladder_in_words():
    ladder = hint_ladder(Hacer10y20.position(["R1 R6 B9", "G1"], ["R3 R5 R2"]).view(0))
    assert [said([hint.step]) for hint in ladder] == [
        "Look at the red tree. Which of your tiles complete 10 or 20?",
        "On the red tree, find the 3. Reach 10 with 2 of your tiles.",
        "Start with the red 1. How many more does the line need now to make 10?",
        "Put the red 1 and the red 6 on the red tree. The line makes 10.",
    ]
    assert ladder[1].step.picture == TenFrames((3,), missing=7)
    assert ladder[2].step.formula == ("3", "+", "1", "+", "□", "=", "10")


def test_hints_build_every_zero_even_in_a_game_already_won():
    state = TachosEnCero.position([], [[1, 2, 3, 4, 4, 9], []], build=True)
    while not isinstance(move := hint_ladder(state)[-1].move, Done):
        state = state.play(move)
    assert state.scores == (2, 0)
    assert "only the 9" in said([hint.step for hint in hint_ladder(state)])


def test_the_hint_is_to_draw_only_when_there_is_no_line():
    def hinted(hand):
        state = Hacer10y20.position([hand, "G1"], ["R3 R5 R2"], free_draw=True)
        return hint_ladder(state.view(0))[-1].move

    assert hinted("R1 R1") == DRAW
    assert hinted("R9 R9 B1") != DRAW


def test_a_hint_names_no_tile_outside_the_hand():
    for state in played_out(Hacer10y20(seed=4, short=True))[0]:
        own = {tile.name for tile in state.hands[state.turn]}
        steps = flat([hint.step for hint in hint_ladder(state.view(state.turn))])
        named = (tile for step in steps for tile in dict(step.why.values).get("tiles", ()))
        assert {tile["tile"] for tile in named} <= own


def test_there_is_no_hint_without_a_move_to_make():
    assert hint_ladder(Tachos.position([1], [[1], [2]])) == ()
    assert hint_ladder(Hacer10y20(seed=1).view(1)) == ()


def test_a_forced_move_is_not_held_up_as_a_goal():
    ladder = hint_ladder(Tachos.position([9], [[1, 2], [3, 4]]))
    assert ladder[1].step.why.key == "tachos.coach.aim_lost"
