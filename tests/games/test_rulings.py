"""Each ruling and house rule, on the smallest position that shows it."""

from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tachos_edu import BadOption, Hacer10y20, IllegalMove, Tachos, TachosEnCero, TachosRivales
from tachos_edu.core.arithmetic import best_zeros, digit_root, without
from tachos_edu.games.hacer.tiles import ALL_TILES

RIVAL = "B1 B2"


def reason(state, move):
    with pytest.raises(IllegalMove) as refusal:
        state.play(move)
    return refusal.value.reason.key.rpartition(".")[2]


def notations(state):
    return {str(move) for move in state.legal_moves()}


def test_tachos_writes_a_zero_only_when_nothing_is_within_reach():
    state = Tachos.position([5, 9], [[1, 2, 4], [1, 1]])
    assert notations(state) == {"1+2>0", "1+4>5", "2+4>5"}
    assert reason(state, "4 + 1 > 0") == "must_take"
    assert state.play("2+1>0").centre == (5, 9)


def test_tachos_ends_when_the_player_to_move_cannot_cross_two():
    state = Tachos.position([3, 9], [[1, 2, 9], [8]]).play("1+2>3")
    assert (state.is_over, state.scores, state.winners) == (True, (3, 8), (1,))


def test_the_pencil_crosses_the_copy_that_was_tapped():
    state = TachosEnCero()
    move = type(state.legal_moves()[0])((5, 9), places=(13, 9))
    crossed = [place for place, n in enumerate(state.play(move).centre_row) if n.crossed_by == 0]
    assert crossed == [9, 13]


def test_digit_roots():
    assert [digit_root(n) for n in (0, 9, 10, 14, 18, 24, 99)] == [0, 9, 1, 5, 9, 6, 9]


def test_cero_digits_come_from_the_sums_or_from_the_crossed_numbers():
    assert TachosEnCero().play("9+3+8").held[0] == (0, 2)
    assert TachosEnCero(digits="crossed").play("9+3+8").held[0] == (3, 8, 9)
    assert reason(TachosEnCero(), "4+6") == "exactly_ten"


def test_built_zeros_decide_a_game_on_screen():
    state = TachosEnCero.position([], [[1, 1, 2, 2], [0, 0]], build=True)
    assert reason(state, "1+1-2-2=0") == "below_zero"
    state = state.play("1 + 1 − 2 = 0").play("done").play("0-0=0").play("done")
    assert (state.scores, state.winners) == ((1, 1), (0, 1))
    assert TachosEnCero.position([], [[1, 1, 2, 2], [0, 0]]).scores == (2, 1)


@cache
def most_zeros_plainly(digits):
    best = 0
    for size in range(2, len(digits) + 1):
        for group in set(combinations(digits, size)):
            signings = product((1, -1), repeat=size)
            if any(
                sum(s * d for s, d in zip(signs, group, strict=True)) == 0 for signs in signings
            ):
                best = max(best, 1 + most_zeros_plainly(without(digits, group)))
    return best


def test_the_best_arrangement_equals_a_plain_search():
    random = Random(5)
    for _ in range(120):
        pick = random.choice([random.sample, lambda digits, k: random.choices(digits, k=k)])
        digits = tuple(sorted(pick(range(10), k=random.randrange(9))))
        zeros = best_zeros(digits)
        assert len(zeros) == most_zeros_plainly(digits), digits
        assert all(zero.minus and sum(zero.terms) == sum(zero.minus) for zero in zeros)
        without(digits, [digit for zero in zeros for digit in zero.terms + zero.minus])


def test_rivales_a_number_crossed_once_can_go_and_one_crossed_twice_cannot():
    state = TachosRivales.position([{1: 1, 2: 2}, {5: 1, 6: 2}])
    assert notations(state) == {"1x5"}
    assert (reason(state, "1x6"), reason(state, "2X5")) == ("theirs_spent", "mine_spent")
    assert state.play("1 × 5").scores == (0, 0)


def test_a_seed_gives_the_same_deal_for_ever():
    assert (
        " ".join(map(str, Hacer10y20(seed=7).hands[0]))
        == "R6 B0 B6 G0 G1 G3 G6 G7 G8 K2 K2 K3 K6 K8 K8"
    )


def test_a_short_game_has_fewer_tiles():
    state = Hacer10y20(players=6, seed=1, short=True)
    assert (state.scores, len(state.pile)) == ((10,) * 6, 16)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"tiles": ["R3"] * 110}, "R0 must appear 3 times, not 0"),
        ({"tiles": ALL_TILES[1:]}, "the list has 109"),
        ({"tiles": ["X3"]}, "is not a tile"),
        ({"tiles": 5}, "is not a tile"),
        ({"tiles": ALL_TILES, "seed": 1}, "not both"),
        ({"seed": "7"}, "whole number"),
        ({"free_draw": "no"}, "Choose from"),
    ],
)
def test_a_bad_deal_names_its_cause(arguments, cause):
    with pytest.raises(BadOption, match=cause):
        Hacer10y20(**arguments)


def test_a_refused_line_says_by_how_much_it_misses():
    with pytest.raises(IllegalMove, match=r"3 \+ 4 \+ 2 makes 9, 1 short of 10"):
        Hacer10y20.position(["R3 R4 R2", RIVAL]).play("r3 r4 r2")


def test_registering_takes_one_colour_once_and_ends_the_turn():
    state = Hacer10y20.position(["R1 R2 R7 K7 G1 G2 G7", RIVAL], ["G3 G3 G4"], registered=[1])
    assert (reason(state, "R1 R2 K7"), reason(state, "G1 G2 G7")) == ("no_wild", "registered")
    assert reason(state, "G: G1@1,0 G7@2,0") == "register_first"
    assert state.play("R7 R1 R2").turn == 1


def test_anyone_adds_once_all_four_colours_are_registered():
    trees = [f"{c}3 {c}3 {c}4" for c in "RBGK"]
    assert "R: R1@1,0 R6@2,0" in notations(
        Hacer10y20.position(["R1 R6 R9", RIVAL], trees, registered=[1])
    )


def test_black_is_wild_until_its_tree_is_registered():
    hands, trees, move = ["R1 K6 B9", RIVAL], ["R3 R5 R2", "K1 K2 K7"], "R: K6@2,0 R1@1,0"
    assert Hacer10y20.position(hands, trees[:1]).play(move).scores[0] == 1
    assert reason(Hacer10y20.position(hands, trees), move) == "black_not_wild"
    assert Hacer10y20.position(hands, trees, black_stays_wild=True).play(move).added


def test_the_first_branch_grows_from_an_end():
    state = Hacer10y20.position(["R1 R4 R1 R6 B9", RIVAL], ["R3 R5 R2"])
    assert reason(state, "R: R1@1,1 R4@2,1") == "needs_an_end"
    grown = state.play("R: R1@1,0 R6@2,0")
    assert reason(grown, "R: R1@1,1 R4@2,1") == "crossing"
    assert grown.play("R: R1@-1,1 R4@-2,1").scores[0] == 1


def test_a_zero_goes_on_the_end_of_a_twenty_only():
    assert "R: R0@0,3" in notations(Hacer10y20.position(["R0 B9", RIVAL], ["R9 R9 R2"]))
    assert (
        reason(Hacer10y20.position(["R0 B9", RIVAL], ["R3 R5 R2"]), "R: R0@0,3") == "four_make_ten"
    )


def test_drawing_is_the_last_resort_unless_it_is_free():
    hands, trees = ["R1 R6 B9", RIVAL], ["R3 R5 R2"]
    assert reason(Hacer10y20.position(hands, trees), "draw") == "can_add"
    free = Hacer10y20.position(hands, trees, free_draw=True)
    assert free.play("DRAW").scores == (4, 2)
    assert reason(free.play("R: R1@1,0 R6@2,0"), "draw") == "draw_after_adding"


def test_a_timeout_keeps_the_lines_and_draws_nothing():
    state = Hacer10y20.position(["R1 R6 B9", RIVAL], ["R3 R5 R2"]).play("R: R1@1,0 R6@2,0")
    assert "timeout" not in notations(state)
    after = state.play("timeout")
    assert (after.turn, after.trees, after.pile) == (1, state.trees, state.pile)


def test_the_last_tile_of_the_pile_ends_the_game():
    assert Hacer10y20.position(["R9 R9", RIVAL], pile="G1").play("draw").winners == (1,)


def test_a_view_holds_no_hidden_tile():
    one = Hacer10y20.position(["R1 R6", "B1 B2"], pile="G1 G2")
    other = Hacer10y20.position(["R1 R6", "G2 K9"], pile="B7 B1")
    assert one.view(0) == other.view(0)
    assert one.view(None).hand == ()
