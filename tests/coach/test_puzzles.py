from functools import cache

import pytest

from tachos_edu import IllegalMove
from tachos_edu.coach.puzzle import Verdict
from tachos_edu.coach.puzzles import GRADES, kinds_for, make_puzzle
from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.games.cero.rules import Zero
from tachos_edu.games.hacer import Add
from tachos_edu.i18n import has, translate
from tests.support.coach import most_zeros, said, sure_of

EVERY = [(slug, kind, grade) for slug in GAMES for kind in kinds_for(slug) for grade in GRADES]
made = cache(make_puzzle)


def only(*kinds):
    return [case for case in EVERY if case[1] in kinds]


def test_every_game_has_puzzles_with_a_name():
    assert all(kinds_for(slug) for slug in GAMES)
    assert all(has(f"coach.puzzle.{kind}.title") for _, kind, _ in EVERY)


@pytest.mark.parametrize(("slug", "kind", "grade"), only("win_in_one", "only_move"))
def test_one_move_puzzles_against_a_plain_search(slug, kind, grade):
    for seed in range(3):
        puzzle = made(slug, kind, grade, seed)
        state, me = puzzle.state, puzzle.state.turn
        moves = state.legal_moves()
        if kind == "win_in_one":
            right = [move for move in moves if state.play(move).winners == (me,)]
        else:
            goal = 1 if puzzle.goal.key.endswith("win") else 0
            right = [move for move in moves if sure_of(state.play(move), me) >= goal]
            assert len(right) == 1 and sure_of(state, me) == goal
        assert puzzle.difficulty == len(moves) // len(right)
        for move in moves:
            assert puzzle.judge([move]) == (Verdict.SOLVED if move in right else Verdict.FAILED)
            assert said(puzzle.feedback([move]), "es")


@pytest.mark.parametrize(("slug", "kind", "grade"), only("most_zeros"))
def test_most_zeros_against_every_arrangement(slug, kind, grade):
    for seed in range(4):
        puzzle = made(slug, kind, grade, seed)
        most = most_zeros(puzzle.state.held[0])
        assert puzzle.goal["count"] == len(puzzle.solution) == most
        wasteful = 0
        for zero in (move for move in puzzle.state.legal_moves() if isinstance(move, Zero)):
            left = 1 + most_zeros(puzzle.state.play(zero).unused(0))
            assert puzzle.judge([zero]) == (Verdict.GOING if left == most else Verdict.FAILED)
            assert puzzle.feedback([zero])[0].why["count"] == (most - 1 if left == most else left)
            wasteful += left < most
        assert puzzle.difficulty == wasteful
        assert puzzle.judge(["done"]) == Verdict.FAILED
        assert f"{most} more zeros" in said(puzzle.feedback(["done"]))


def empties(state, lines):
    if not state.hands[0]:
        return True
    if len(state.hands[0]) > 3 * lines:
        return False
    moves = [move for move in state.legal_moves() if isinstance(move, Add)]
    return any(empties(state.play(move), lines - 1) for move in moves)


@pytest.mark.parametrize(("slug", "kind", "grade"), only("empty_hand"))
def test_empty_hand_against_every_way_of_laying_the_tiles(slug, kind, grade):
    verdicts = set()
    for seed in range(3):
        puzzle = made(slug, kind, grade, seed)
        assert empties(puzzle.state, puzzle.difficulty)
        assert not empties(puzzle.state, puzzle.difficulty - 1)
        # At grade 3 the plain search is slow, so it starts one line in.
        start = list(puzzle.solution[: grade // 3])
        state = puzzle.state.play(*start) if start else puzzle.state
        for move in [move for move in state.legal_moves() if isinstance(move, Add)][:16]:
            after, verdict = state.play(move), puzzle.judge([*start, move])
            assert (verdict == Verdict.SOLVED) == after.is_over
            assert (verdict != Verdict.FAILED) == empties(after, 7)
            assert said(puzzle.feedback([*start, move]), "es")
            verdicts.add(verdict)
        assert puzzle.judge(["timeout"]) == Verdict.FAILED
        assert "Your turn ended" in said(puzzle.feedback(["timeout"]))
    assert (Verdict.SOLVED if grade == 1 else Verdict.GOING) in verdicts


@pytest.mark.parametrize(("slug", "kind", "grade"), EVERY)
def test_following_the_hints_solves_the_puzzle(slug, kind, grade):
    puzzle, moves = made(slug, kind, grade, 0), []
    assert translate(puzzle.goal, "es") != translate(puzzle.goal, "en")
    assert puzzle.feedback([]) == ()
    while hints := puzzle.hints(moves):
        assert puzzle.judge(moves) == Verdict.GOING
        assert len(hints) == 4 and kind in hints[0].step.why.key
        assert said([hint.step for hint in hints], "es")
        moves.append(hints[-1].move)
    assert puzzle.judge(moves) == puzzle.judge(puzzle.solution) == Verdict.SOLVED
    assert puzzle.judge([*moves, "one too many"]) == Verdict.SOLVED
    assert said(puzzle.feedback(moves))


@pytest.mark.parametrize(("slug", "kind"), sorted({case[:2] for case in EVERY}))
def test_grades_do_not_overlap_and_seeds_differ(slug, kind):
    graded = [[made(slug, kind, grade, seed) for seed in range(3)] for grade in GRADES]
    easy, middle, hard = ([puzzle.difficulty for puzzle in puzzles] for puzzles in graded)
    assert max(easy) < min(middle) and max(middle) < min(hard)
    assert all(len({puzzle.state for puzzle in puzzles}) > 1 for puzzles in graded)


def test_a_seed_keeps_its_puzzle():
    cases = [case for case in EVERY if case[2] == 2]
    assert [" / ".join(map(str, make_puzzle(*case, 1).solution)) for case in cases] == [
        "2+5>1",
        "1+2>3",
        "3+6+9",
        "5+8",
        "6-6=0 / 7-7=0 / 1+7-8=0",
        "8x9",
        "3x5",
        "R: R2@-2,2 R2@-1,2 / R: R5@1,1 R9@2,1",
    ]


def test_bad_requests_get_a_reason():
    good = ("tachos", "win_in_one", 1, 0)
    for place, bad in enumerate(("chess", "empty_hand", 4, "7")):
        with pytest.raises(TachosError, match=str(bad)):
            make_puzzle(*good[:place], bad, *good[place + 1 :])
    with pytest.raises(IllegalMove):
        make_puzzle(*good).judge(["9+9>9"])
