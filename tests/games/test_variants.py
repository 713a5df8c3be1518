"""The house rules `sheet` and `top`, and positions as text."""

from functools import cache
from random import Random

import numpy
import pytest
import sympy

from tachos_edu import (
    BadOption,
    Hacer10y20,
    IllegalMove,
    Tachos,
    TachosEnCero,
    TachosRivales,
    from_notation,
    solve,
)
from tests.support.games import settings

LONG_GAME = "3+5>8 6+8>9 1+2>3 3+4>7 4+8>6 7+9>5 6+7>4 1+2>2 3+4>1"


@pytest.mark.parametrize(
    ("state", "one", "two"),
    [
        (Tachos(sheet=6), 102, 9110),
        (Tachos(sheet=7), 155, 21202),
        (Tachos(sheet=8), 218, 42090),
        (Tachos(sheet=9), 290, 74602),
        (TachosRivales(top=3), 3, 8),
        (TachosRivales(top=4), 6, 32),
        (TachosRivales(top=5), 10, 90),
        (TachosRivales(top=6), 15, 205),
        (TachosRivales(top=7), 21, 406),
    ],
    ids=lambda value: "",
)
def test_the_reference_counts(state, one, two):
    moves = state.legal_moves()
    assert (len(moves), sum(len(state.play(move).legal_moves()) for move in moves)) == (one, two)


def test_the_long_game_can_end_on_the_standard_illustration():
    state = Tachos(sheet=9)
    for move in LONG_GAME.split():
        state = state.play(move)
    assert (state.sheets, state.scores) == (((1, 6, 8, 9), (2, 5, 5, 7, 9)), (6, 1))


@cache
def value(state):
    if state.is_over:
        lead = state.scores[state.turn] - state.scores[1 - state.turn]
        return (lead > 0) - (lead < 0)
    return max(-value(state.after(move)) for move in state.legal_moves())


@pytest.mark.parametrize(
    ("start", "moves"), [(TachosRivales(top=5), 1), (Tachos(sheet=9), 7), (Tachos(sheet=7), 6)]
)
def test_variants_are_solved_exactly(start, moves):
    for seed in range(4):
        state, random = start, Random(seed)
        for _ in range(moves):
            state = state.play(random.choice(state.legal_moves()))
        assert solve(state).move_values == {m: -value(state.after(m)) for m in state.legal_moves()}


def test_the_long_game_is_solved_with_four_numbers_left():
    state = from_notation("tachos 2579 134568/1234678 1")
    assert solve(state).best_moves


def test_a_short_sheet_has_no_higher_number():
    with pytest.raises(IllegalMove, match="from 1 to 4"):
        TachosRivales(top=4).play("2x7")
    assert all(solve(TachosRivales(top=top)).value == 0 for top in range(3, 10))


def test_sympy_and_numpy_integers_are_numbers():
    two, nine = sympy.Integer(2), numpy.int64(9)
    assert repr(Tachos(two, two, nine)) == repr(Tachos(2, 2, 9))
    assert TachosRivales(top=nine) == TachosRivales()
    assert Hacer10y20(two, seed=nine) == Hacer10y20(seed=9)
    assert repr(Tachos.position([nine], [[two, two], [nine]])) == repr(
        from_notation("tachos 9 22/9 0")
    )


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: Tachos(sheet=4), "sheet"),
        (lambda: Tachos(sheet=9.0), "sheet"),
        (lambda: TachosRivales(top=10**5000), "top"),
        (lambda: Hacer10y20(seed="7"), "seed"),
        (lambda: Tachos.position(7, [[1], [2]]), "centre"),
        (lambda: TachosEnCero.position([7], [[1], [12]]), "held"),
        (lambda: TachosRivales.position([[1], [7]], top=5), "sheets"),
        (lambda: TachosRivales().alive(2), "player"),
        (lambda: Hacer10y20(seed=1).view("a"), "seat"),
        (lambda: Hacer10y20.position(["R1", "R2"], wild=True), "house_rules"),
        (lambda: Hacer10y20.position(["R1", "R2"], registered=3), "registered"),
        (lambda: from_notation(None), "text"),
        (lambda: from_notation("tachos " + "1" * 10**6), "text"),
    ],
)
def test_a_bad_argument_is_named(call, argument):
    with pytest.raises(BadOption, match=argument):
        call()


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("tachos 123456789 12345/12345 0", Tachos()),
        ("cero 112233445566778899 -/- 0 sums", TachosEnCero()),
        ("rivales 12*3/12x 1", TachosRivales(top=3).play("2x3")),
        (
            "hacer R8B4*/G1* R1B1 0 R3@0,0:352/6/K1",
            Hacer10y20.position(["R8 B4", "G1"], ["R3 R5 R2", "R: R6@1,0 K1@2,0"], "R1 B1"),
        ),
    ],
)
def test_a_position_as_text(text, state):
    assert state.notation() == text
    assert from_notation(f" {text.swapcase().replace('/', ' / ')}\n") == state


def test_any_text_is_a_position_or_a_refusal():
    random, texts, read = Random(1), [], 0
    for _, state in settings(every=7):
        while not state.is_over:
            texts.append((state := state.play(random.choice(state.legal_moves()))).notation())
    for _ in range(1500):
        letters = list(random.choice(texts))
        for _ in range(1 + random.randrange(2)):
            at = random.randrange(len(letters) + 1)
            letters[at : at + random.randrange(3)] = random.choice("0123456789+-*/xo.:@, RK²٣\n\0")
        try:
            state = from_notation("".join(letters))
        except BadOption as error:
            assert error.text("es")
            continue
        read += 1
        assert from_notation(state.notation()) == state and state.describe()
        assert state.is_over != bool(state.legal_moves())
    assert 100 < read < 1450
