"""The tables and searches, against a plain search and against the rules themselves."""

from random import Random

import pytest

from benchmarks.plain_search import OPENINGS, PlainSearch, random_game
from tachos_edu import Tachos, TachosEnCero, TachosRivales
from tachos_edu.solver import can_solve, solve

# As early and as many as a plain search can do in a test: the moves played before the first game
# is checked, before the others are, and how many games. Building zeros multiplies its work.
SAMPLES = {
    "tachos-0": (OPENINGS["tachos-0"], 1, 2, 20),
    "tachos-1": (OPENINGS["tachos-1"], 2, 4, 30),
    "tachos-2": (OPENINGS["tachos-2"], 3, 5, 30),
    "cero-sums": (TachosEnCero(), 2, 3, 20),
    "cero-crossed": (TachosEnCero(digits="crossed"), 2, 3, 20),
    "cero-sums-built": (OPENINGS["cero-sums"], 3, 4, 20),
    "cero-crossed-built": (OPENINGS["cero-crossed"], 5, 6, 8),
    "rivales": (OPENINGS["rivales"], 5, 7, 25),
}


def assert_agree(states):
    search, seen = PlainSearch(), set()
    for state in states:
        solution = solve(state)
        assert solution.move_values == search.move_values(state), repr(state)
        assert solution.value == search.value(state), repr(state)
        seen.add(solution.value)
    assert len(seen) > 1


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_played_positions_agree_with_a_plain_search(name):
    opening, earliest, early, games = SAMPLES[name]
    random = Random(name)
    starts = [earliest] + [early] * (games - 1)
    assert_agree(state for start in starts for state in random_game(opening, random)[start:])


@pytest.mark.parametrize("name", OPENINGS)
def test_a_move_is_worth_the_best_that_follows_it(name):
    """Ties each depth to the next, from the opening down to where the plain search takes over."""
    random = Random(name)
    for _ in range(12):
        for state in random_game(OPENINGS[name], random)[:-1]:
            values = solve(state).move_values
            for move in random.sample(list(values), min(3, len(values))):
                child = state.play(move)
                sign = 1 if child.turn == state.turn else -1
                assert values[move] == sign * solve(child).value, (state, move)


def digits(random, fewest, most):
    return random.choices(range(10), k=random.randint(fewest, most))


def made_up_tachos(random):
    centre = random.sample(range(1, 10), random.randint(0, 7))
    return Tachos.position(
        centre, [digits(random, 1, 4), digits(random, 0, 5)], random.randrange(2)
    )


def made_up_cero(random):
    centre = random.sample([*range(1, 10)] * 2, random.randint(0, 6))
    held = [digits(random, 0, 4), digits(random, 0, 4)]
    rule = random.choice(["sums", "crossed"])
    return TachosEnCero.position(
        centre, held, random.randrange(2), rule, build=random.random() < 0.3
    )


def shared_out_cero(random):
    """The crossed table's own ground, with shares that no game would give."""
    numbers = random.sample([*range(1, 10)] * 2, 18)
    left, cut = random.randint(2, 6), random.randint(10, 14)
    held = [numbers[left:cut], numbers[cut:]]
    return TachosEnCero.position(numbers[:left], held, random.randrange(2), "crossed")


def made_up_rivales(random):
    sheets = [{n: random.randrange(3) for n in random.sample(range(1, 10), 6)} for _ in range(2)]
    return TachosRivales.position(sheets, random.randrange(2))


@pytest.mark.slow
@pytest.mark.parametrize("make", [made_up_tachos, made_up_cero, shared_out_cero, made_up_rivales])
def test_hand_made_positions_agree_with_a_plain_search(make):
    random = Random(make.__name__)
    assert_agree(make(random) for _ in range(100))


@pytest.mark.parametrize("name", OPENINGS)
def test_every_position_of_a_game_can_be_solved(name):
    random = Random(name)
    assert all(can_solve(s) for _ in range(30) for s in random_game(OPENINGS[name], random))
