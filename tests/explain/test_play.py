from random import Random

import pytest

from tachos_edu import Hacer10y20, IllegalMove, Tachos, TachosEnCero, TachosRivales
from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.explain import explain_move, explain_refusal, explain_result, explain_score
from tachos_edu.i18n import catalogue
from tests.support.claims import check, shown

STARTS = {
    "tachos": lambda seed: Tachos(2 + seed % 3, seed // 3 % 3),
    "cero": lambda seed: TachosEnCero(2 + seed % 3, ("sums", "crossed")[seed % 2], build=seed > 3),
    "rivales": lambda seed: TachosRivales(),
    "hacer": lambda seed: Hacer10y20(2 + seed % 5, seed, short=seed > 1),
}


@pytest.mark.parametrize("slug", GAMES)
def test_random_games_are_explained_from_any_seat(slug):
    for seed in range(12):
        random, state = Random(seed), STARTS[slug](seed)
        while not state.is_over:
            move = random.choice(state.legal_moves())
            explanation = explain_move(state, move)
            assert 2 <= len(steps := check(explanation)) <= 5
            assert ".refused." not in steps[0].why.key
            for seat in (None, (state.turn + 1) % state.players):
                assert explain_move(state.view(seat), str(move)) == explanation
            check(explain_score(state.view(None), state.turn))
            state = state.play(move)
        for player in range(state.players):
            check(explain_score(state.view(None), player))
        last = check(explain_result(state.view(None)))[-1]
        assert last.why["score"] == state.scores[state.winners[0]]
        assert last.why.key.endswith("tie") == (len(state.winners) > 1)


@pytest.mark.parametrize("state", [Tachos(zeros=2), TachosEnCero(), TachosRivales()])
def test_every_opening_move(state):
    for move in state.legal_moves():
        assert 2 <= len(check(explain_move(state, move))) <= 5


BUILDING = TachosEnCero.position([1, 2], [[1, 1, 2, 3, 4], [1, 2]], build=True)
MARKED = TachosRivales.position([{1: 2, 3: 0, 9: 0}, {2: 0, 3: 0, 8: 2, 9: 0}])
HANDS = ["R0 R1 R2 R3 R4 R5 R6 R9 B1 B2 B7 G4 K1", "B2 B3"]
TREE = Hacer10y20.position(HANDS, ["R3 R5 R2"])
GROWN = Hacer10y20.position(HANDS, ["R3 R5 R2", "R: R6@1,0 R1@2,0"])
ADDED = TREE.play("R: R6@1,0 R1@2,0")
REFUSALS = {
    "game.over": (Tachos.position([], [[1], [2]]), "1+2>3"),
    **{f"{slug}.refused.notation": (kit.classes[0](), "hola") for slug, kit in GAMES.items()},
    "tachos.refused.not_yours": (Tachos(), "1+9>3"),
    "tachos.refused.only_one": (Tachos(), "1+1>2"),
    "tachos.refused.must_take": (Tachos(), "1+2>0"),
    "tachos.refused.not_in_centre": (Tachos(), "1+2>30"),
    "tachos.refused.too_big": (Tachos.position([7], [[1, 3], [2, 2]]), "1+3>7"),
    "cero.refused.how_many": (TachosEnCero(), "1+2+3+4+5"),
    "cero.refused.gone": (TachosEnCero(), "0+9"),
    "cero.refused.too_few": (TachosEnCero(), "9+9+9"),
    "cero.refused.exactly_ten": (TachosEnCero(), "3+7"),
    "cero.refused.too_small": (TachosEnCero(), "1+2+3"),
    "cero.refused.still_picking": (TachosEnCero(), "done"),
    "cero.refused.no_picks_left": (BUILDING, "1+2"),
    "cero.refused.one_digit": (BUILDING, "1=0"),
    "cero.refused.no_digit": (BUILDING, "2-2=0"),
    "cero.refused.not_zero": (BUILDING, "1+2=0"),
    "cero.refused.below_zero": (BUILDING, "1+2-4=0"),
    "rivales.refused.no_such_number": (MARKED, "3x10"),
    "rivales.refused.mine_spent": (MARKED, "1x9"),
    "rivales.refused.mine_eliminated": (MARKED, "2x9"),
    "rivales.refused.theirs_spent": (MARKED, "3x8"),
    "rivales.refused.theirs_eliminated": (MARKED, "3x7"),
    "rivales.refused.equal": (MARKED, "9x9"),
    "rivales.refused.smaller": (MARKED, "3x2"),
    "hacer.refused.short": (TREE, "R: R1@1,0 R2@2,0"),
    "hacer.refused.over": (TREE, "R: R6@1,0 R2@2,0"),
    "hacer.refused.four_make_ten": (TREE, "R: R0@0,3"),
    "hacer.refused.length": (TREE, "R: R1@1,0"),
    "hacer.refused.crossing": (GROWN, "R: R1@1,1 R4@2,1"),
    "hacer.refused.occupied": (TREE, "R: R1@0,0"),
    "hacer.refused.not_straight": (TREE, "R: R1@1,0 R6@2,1"),
    "hacer.refused.gap": (TREE, "R: R1@1,0 R6@3,0"),
    "hacer.refused.loose": (TREE, "R: R1@5,0 R6@6,0"),
    "hacer.refused.needs_an_end": (TREE, "R: R1@1,1 R4@2,1"),
    "hacer.refused.not_held": (TREE, "G1 G2 G7"),
    "hacer.refused.too_few": (TREE, "B1 B1 B7"),
    "hacer.refused.no_wild": (TREE, "K1 B2 B7"),
    "hacer.refused.one_colour": (TREE, "R1 B2 B7"),
    "hacer.refused.registered": (TREE, "R1 R3 R6"),
    "hacer.refused.no_tree": (TREE, "B: B1@1,0"),
    "hacer.refused.register_first": (
        Hacer10y20.position(HANDS, ["R3 R5 R2"], registered=[1]),
        "R: R6@1,0 R1@2,0",
    ),
    "hacer.refused.black_not_wild": (
        Hacer10y20.position(HANDS, ["R3 R5 R2", "K3 K5 K2"]),
        "R: R6@1,0 K1@2,0",
    ),
    "hacer.refused.wrong_colour": (TREE, "R: R6@1,0 B1@2,0"),
    "hacer.refused.draw_after_adding": (ADDED, "draw"),
    "hacer.refused.can_register": (TREE, "draw"),
    "hacer.refused.can_add": (Hacer10y20.position(["R6 R1 B1", "B2"], ["R3 R5 R2"]), "draw"),
    "hacer.refused.nothing_added": (TREE, "end"),
}


def test_every_refusal_has_a_case():
    keys = {key for slug in GAMES for key in catalogue("es", slug) if ".refused." in key}
    assert keys | {"game.over"} == set(REFUSALS)


@pytest.mark.parametrize("key", REFUSALS)
def test_a_refusal_opens_with_its_reason(key):
    state, move = REFUSALS[key]
    with pytest.raises(IllegalMove) as raised:
        state.play(move)
    reason = raised.value.reason
    assert reason.key == key
    for seat in (state.turn, None):
        first = check(explain_refusal(state.view(seat), move, raised.value))[0]
        assert first.why == reason
        if {"sum", "theirs"} & dict(reason.values).keys():
            assert first.formula and first.picture
    assert explain_move(state, move) == explain_refusal(state, move, raised.value)


@pytest.mark.parametrize("key", ["can_register", "can_add"])
def test_only_the_mover_is_told_about_the_hand(key):
    state, move = REFUSALS[f"hacer.refused.{key}"]
    with pytest.raises(IllegalMove) as raised:
        state.play(move)
    assert "□" in explain_refusal(state.view(0), move, raised.value)[1].formula
    assert len(explain_refusal(state.view(1), move, raised.value)) == 1


def test_random_attempts_are_explained_whether_legal_or_not():
    random = Random(3)
    for _ in range(300):
        a, b, c = sorted(random.sample(range(10), 3))
        row, column = random.randrange(-2, 4), random.randrange(-2, 4)
        signed = random.sample(BUILDING.held[0], 3)
        for state, move in (
            (Tachos(zeros=1), f"{a}+{b}>{random.randrange(10)}"),
            (TachosEnCero(), f"{a}+{b}"),
            (BUILDING, "{}{}{}-{}=0".format(signed[0], random.choice("+-"), *signed[1:])),
            (TachosRivales(), f"{random.randrange(10)}x{b}"),
            (GROWN, f"R: R{a}@{row},{column} R{c}@{row},{column + 1}"),
            (GROWN, f"R: R{b}@{row},{column}"),
        ):
            assert len(check(explain_move(state, move))) <= 5


def test_a_line_is_explained_by_what_it_lacked():
    steps = shown(explain_move(TREE.view(None), "R: R6@1,0 K1@2,0"))
    assert steps == ["3 + □ = 10", "6 + 1 = 7", "3 + 6 + 1 = 10", "13 − 2 = 11"]


def test_a_timeout_says_whether_lines_stay():
    assert check(explain_move(TREE, "timeout"))[0].why.key == "hacer.explain.timeout"
    assert check(explain_move(ADDED, "timeout"))[0].why.key == "hacer.explain.timeout_added"


def test_the_standard_score_of_tachos():
    state = Tachos.position([], [[1, 6, 8, 9], []])
    assert shown(explain_score(state, 0)) == ["1 + 6 + 8 + 9 = 24", "24 → 2 + 4 = 6"]
    assert check(explain_score(state, 1))[0].why["score"] == 0


def test_the_best_zeros_are_shown_only_once_the_player_is_done():
    state = TachosEnCero.position([], [[1, 1, 2, 3, 5], [1, 2]], build=True).play("1-1=0")
    assert shown(explain_score(state, 0)) == ["1 − 1 = 0"]
    best = ["1 − 1 = 0", "1 < 2", "1 − 1 = 0", "2 + 3 − 5 = 0"]
    assert shown(explain_score(state.play("done"), 0)) == best


def test_results():
    tie = Tachos.position([], [[5], [2, 3], [4]])
    assert "Ana y Leo ganan con 5" in str(explain_result(tie, names=["Ana", "Leo", "Sol"]))
    assert shown(explain_result(tie)) == ["5 > 4", "5 = 5"]
    fewest = Hacer10y20.position(["R1 R2", "B1"], pile="")
    assert "Player 2 wins" in str(explain_result(fewest, lang="en"))
    assert shown(explain_result(fewest)) == ["1 < 2"]
    assert check(explain_result(Tachos()))[0].why.key == "explain.result.not_yet"


@pytest.mark.parametrize(
    "call",
    [
        lambda: explain_score(Tachos(), 2),
        lambda: explain_score(Tachos(), -1),
        lambda: explain_move("1+3>4", Tachos()),
        lambda: explain_result(Tachos),
    ],
)
def test_bad_arguments_get_a_reason(call):
    with pytest.raises(TachosError) as raised:
        call()
    assert raised.value.text("es") != raised.value.text("en")
