import subprocess
import sys
from itertools import product

import pytest

from tachos_edu import Hacer10y20, Tachos, TachosEnCero, TachosRivales, robot, tournament
from tachos_edu.coach.opponents import choose_move
from tachos_edu.coach.search import Prover
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError
from tachos_edu.match import LEVELS
from tachos_edu.solver import TIE, WIN, can_solve
from tachos_edu.solver.work import OutOfWork
from tests.support.coach import endgame, played_out, sure_of
from tests.support.games import settings

# Seven shares no factor with the counts of any option.
TABLES = dict(settings(every=7))


@pytest.mark.parametrize("state", TABLES.values(), ids=TABLES)
def test_the_levels_play_a_whole_game_of_legal_moves(state):
    for step in range(1000):
        if state.is_over:
            break
        move = choose_move(state.view(state.turn), 1 + (step + step // 4) % 4, step)
        assert move in state.legal_moves()
        state = state.play(move)
    assert state.winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_decides_the_move(level):
    for state in (Tachos(3), TachosEnCero(4), Hacer10y20(seed=7)):
        view = state.view(0)
        assert choose_move(view, level, 5) == choose_move(view, level, 5)


def test_seeds_vary_the_play():
    assert len({choose_move(TachosRivales(), 1, seed) for seed in range(20)}) > 5


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_tiles_never_change_the_choice(level):
    states, _ = played_out(Hacer10y20(3, seed=level), level)
    choices = [state for state in states if len(state.legal_moves()) > 1]
    assert len(choices) > 8
    for n, state in enumerate(choices[:12]):
        me = state.turn
        hidden = [tile for seat in range(3) if seat != me for tile in state.hands[seat]]
        pool = iter(Dice.for_coach(n).shuffled([*hidden, *state.pile]))
        hands = tuple(
            hand if seat == me else tuple(next(pool) for _ in hand)
            for seat, hand in enumerate(state.hands)
        )
        other = state._with(hands=hands, pile=tuple(pool))
        assert other != state
        assert choose_move(other.view(me), level, n) == choose_move(state.view(me), level, n)


@pytest.mark.parametrize(
    "start", [Tachos(zeros=1), TachosEnCero(digits="crossed"), TachosRivales()]
)
def test_level_4_keeps_the_result_and_sets_the_most_traps(start):
    def mistakes(state):
        values = [sure_of(state.play(move), state.turn) for move in state.legal_moves()]
        return sum(value < max(values) for value in values) / len(values) if values else 0

    for seed in range(25):
        state = endgame(start, seed, moves_left=2 + seed % 2, widest=12)
        me, value = state.turn, sure_of(state, state.turn)
        best = [move for move in state.legal_moves() if sure_of(state.play(move), me) == value]
        move = choose_move(state, 4, seed)
        assert move in best
        if value != WIN:
            assert mistakes(state.play(move)) == max(mistakes(state.play(m)) for m in best)


def test_only_a_solved_game_is_called_perfect():
    assert can_solve(Tachos()) and can_solve(TachosEnCero(build=True))
    assert not can_solve(Tachos(sheet=9))
    for state in (Tachos(3), TachosEnCero(4), Hacer10y20(seed=1), Hacer10y20(seed=1).view(0)):
        assert not can_solve(state)


def test_level_2_forgets_to_add_the_digits():
    state = Tachos.position([8, 9], [[1, 4, 5], [7]])
    assert state.play(choose_move(state, 2, 0)).scores[0] == 1
    assert state.play(choose_move(state, 3, 0)).scores[0] == 9


def test_weak_levels_miss_zeros():
    def built(level):
        state = TachosEnCero.position([], [[1, 2, 3, 7, 7, 9, 9], []], build=True)
        while state.turn == 0:
            state = state.play(choose_move(state, level, 0))
        return state.scores[0]

    assert [built(level) for level in LEVELS] == [2, 3, 3, 3]


def test_level_1_does_not_always_see_the_longest_line():
    view = Hacer10y20.position(["R9 R4 R4 R8 R1 R6 B1", "G1"], ["R3 R5 R2"]).view(0)
    assert {len(choose_move(view, 1, n).tiles) for n in range(40)} == {2, 3}


@pytest.mark.parametrize("start", [Tachos(), Tachos(sheet=9), TachosEnCero(), TachosRivales()])
def test_level_1_beats_chance(start):
    wins = tournament(start, {"one": robot(1), "chance": robot(0)}, games=200, seed=1).wins
    assert wins["one"] > 1.2 * wins["chance"]


def test_level_4_plans_the_whole_turn():
    # The longest line, 3 + 9 + 4 + 4, would leave a tile stranded.
    state = Hacer10y20.position(["R9 R4 R4 R8", "G1"], ["R3 R5 R2"])
    while state.turn == 0 and not state.is_over:
        state = state.play(choose_move(state.view(0), 4, 0))
    assert state.winners == (0,)


@pytest.mark.parametrize("start", [Tachos(3, 1), TachosEnCero(3), TachosEnCero(4, "crossed")])
def test_the_prover_agrees_with_the_game(start):
    for seed in range(12):
        state = endgame(start, seed, moves_left=3, widest=30)
        prover = Prover(state, 10**6)
        for move, goal in product(state.legal_moves(), (TIE, WIN)):
            assert prover.secures(move, goal) == (sure_of(state.play(move), state.turn) >= goal)


def test_the_prover_stops_when_its_work_runs_out():
    state = Tachos(4, 2)
    with pytest.raises(OutOfWork):
        Prover(state, 5).secures(state.legal_moves()[0])


def test_bad_requests_get_a_reason():
    over = Tachos.position([1], [[1], [2]])
    waiting = Hacer10y20(seed=1).view(1)
    cases = [(Tachos(), 5, "game.bad_option"), (over, 1, "game.over")]
    for view, level, key in [*cases, (waiting, 1, "coach.not_your_turn")]:
        with pytest.raises(TachosError) as error:
            choose_move(view, level, 0)
        assert error.value.reason.key == key


def test_opponents_do_not_load_sympy():
    code = """
import sys
from tachos_edu.core.kit import GAMES
from tachos_edu.coach.opponents import choose_move
for kit in GAMES.values():
    choose_move(kit.new_game(2, {}, 1).view(0), 3, 0)
sys.exit("sympy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0
