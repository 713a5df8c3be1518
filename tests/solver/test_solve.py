import copy
import pickle
import subprocess
import sys
from collections import Counter

import pytest

from benchmarks.plain_search import OPENINGS
from tachos_edu import Hacer10y20, Tachos, TachosEnCero, TachosError, TachosRivales
from tachos_edu.solver import NotSolvable, can_solve, solve

CENTRE = [*range(1, 10)] * 2


@pytest.mark.parametrize(
    ("state", "value", "wins_draws_losses"),
    [
        (Tachos(zeros=0), 1, (57, 0, 3)),
        (Tachos(zeros=1), 1, (37, 0, 38)),
        (Tachos(zeros=2), 1, (3, 0, 73)),
        (TachosEnCero(), 1, (24, 523, 0)),
        (TachosEnCero(build=True), 1, (24, 523, 0)),
        (TachosEnCero(digits="crossed"), 1, (57, 486, 4)),
        (TachosEnCero(digits="crossed", build=True), 1, (57, 486, 4)),
        (TachosRivales(), 0, (0, 36, 0)),
    ],
)
def test_openings_match_the_reference(state, value, wins_draws_losses):
    solution = solve(state)
    counts = Counter(solution.move_values.values())
    assert solution.value == value
    assert (counts[1], counts[0], counts[-1]) == wins_draws_losses
    assert list(solution.move_values) == state.legal_moves()
    assert solution.best_moves == tuple(m for m, v in solution.move_values.items() if v == value)


def test_the_three_wins_with_two_zeros():
    assert [*map(str, solve(Tachos(zeros=2)).best_moves)] == ["0+0>0", "2+3>1", "4+5>9"]


@pytest.mark.parametrize(
    ("sheets", "turn", "value"), [([[7], [3]], 0, 1), ([[7], [3]], 1, -1), ([[4], [4]], 1, 0)]
)
def test_a_finished_game_gives_its_result_and_no_moves(sheets, turn, value):
    solution = solve(Tachos.position([9], sheets, turn))
    assert (solution.value, solution.best_moves, solution.move_values) == (value, (), {})


def test_a_wasteful_zero_turns_a_win_into_a_tie_and_stopping_loses():
    state = TachosEnCero.position([], [[1, 1, 2, 2], [5, 5]], build=True)
    values = solve(state).move_values
    expected = {"1-1=0": 1, "2-2=0": 1, "1+1-2=0": 0, "1+2-1-2=0": 0, "done": -1}
    assert values == {state.read_move(move): value for move, value in expected.items()}


def test_the_second_builder_plays_against_what_was_built_not_what_was_possible():
    state = TachosEnCero.position([], [[1, 1, 2, 2], [5, 5]], build=True)
    assert solve(state.play("done")).value == 1
    assert solve(state.play("1-1=0").play("done")).value == 0


def test_a_solution_can_be_copied_and_pickled():
    solution = solve(Tachos())
    assert pickle.loads(pickle.dumps(solution)) == copy.deepcopy(solution) == solution


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (Hacer10y20(seed=7), "hidden_hands"),
        (Tachos(players=3), "players"),
        (TachosEnCero(players=4), "players"),
        (Tachos(sheet=9), "too_large"),
        (Tachos.position([9], [[1] * 17, [1, 2]]), "too_large"),
        (TachosEnCero.position(CENTRE, [[1], []]), "too_large"),
        (TachosEnCero.position(CENTRE, [[1], []], digits="crossed"), "too_large"),
        (TachosEnCero.position([], [CENTRE * 2, []], build=True), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_solved_is_refused_with_a_reason(state, reason):
    assert not can_solve(state)
    with pytest.raises(NotSolvable) as refusal:
        solve(state)
    assert isinstance(refusal.value, TachosError)
    assert refusal.value.reason.key == f"solver.{reason}"
    assert refusal.value.text("es") != refusal.value.text("en")


@pytest.mark.parametrize("state", [None, "1+3>4", Tachos])
def test_what_is_not_a_position_is_refused(state):
    assert not can_solve(state)
    with pytest.raises(TachosError, match=r"Tachos\(\)"):
        solve(state)


def test_an_opening_set_up_by_hand_is_solved_from_either_seat():
    sheet = [0, 0, 1, 2, 3, 4, 5]
    by_hand = Tachos.position(range(1, 10), [sheet, sheet], turn=1)
    assert solve(by_hand) == solve(OPENINGS["tachos-2"])
    assert solve(TachosEnCero.position(CENTRE, [[], []], turn=1)) == solve(TachosEnCero())


def test_solving_needs_only_the_standard_library():
    code = """
import sys
before = set(sys.modules)
from tachos_edu import Tachos, TachosEnCero, TachosRivales, solve
for game in (Tachos, TachosEnCero, TachosRivales):
    solve(game())
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    output = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60)
    assert output.split() == ["tachos_edu"]
