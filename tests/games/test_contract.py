"""What every game promises, checked by playing each at random with every option."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from tachos_edu import BadOption, Hacer10y20, IllegalMove, TachosEnCero, from_notation
from tachos_edu.core.kit import GAMES, kit_of
from tests.support.games import settings

CLASSES = [kit.classes[0] for kit in GAMES.values()]
OPENINGS = {
    **dict(settings()),
    **{f"cero{n}{d}": TachosEnCero(n, d) for n in (2, 3, 4) for d in ("sums", "crossed")},
}


def as_typed(move, random):
    spaced = "".join(f" {c} " if c in "+>x:@,=" and random.random() < 0.5 else c for c in str(move))
    return f" {spaced.swapcase()} "


def test_the_same_options_give_the_same_opening():
    assert all(OPENINGS[name] == state for name, state in settings())


@pytest.mark.parametrize("name", OPENINGS)
def test_a_random_game_keeps_the_contract(name):
    random, state, seen = Random(name), OPENINGS[name], set()
    players = state.players
    assert state.turn == 0
    while not state.is_over:
        moves, before = state.legal_moves(), hash(state)
        assert len({str(move) for move in moves}) == len(set(moves)) == len(moves) > 0
        assert state.winners == ()
        assert [type(score) for score in state.scores] == [int] * players
        move = random.choice(moves)
        after = state.play(move)
        assert after == state.play(str(move)) == state.play(as_typed(move, random))
        assert after == state.after(move) == from_notation(after.notation())
        for gone in sorted(seen - {str(move) for move in moves})[:6]:
            if "=0" not in gone:
                with pytest.raises(IllegalMove) as refusal:
                    state.play(gone)
                assert refusal.value.text("es") != refusal.value.text("en")
        assert hash(state) == before
        seen = {str(move) for move in random.sample(moves, min(6, len(moves)))}
        state = after
    assert state.legal_moves() == []
    best = min(state.scores) if kit_of(state).hides_hands else max(state.scores)
    assert state.winners == tuple(p for p, score in enumerate(state.scores) if score == best)
    assert pickle.loads(pickle.dumps(state)) == state
    with pytest.raises(IllegalMove, match="already over"):
        state.play(move)


@pytest.mark.parametrize("game", CLASSES)
def test_a_state_cannot_be_changed(game):
    with pytest.raises(FrozenInstanceError):
        game().turn = 1


@pytest.mark.parametrize("game", CLASSES)
@pytest.mark.parametrize("players", [0, 1, 7, -2, 2.0, "2", True, None, 10**5000], ids=type)
def test_a_bad_player_count_names_the_choices(game, players):
    with pytest.raises(BadOption, match="Choose from: 2"):
        game(players=players)


@pytest.mark.parametrize("game", CLASSES)
@pytest.mark.parametrize(
    "move", ["", "hola", None, 7, (1, 2), b"1+2>3", "9" * 5000, "٣+٤>٥"], ids=type
)
def test_unreadable_notation_shows_an_example(game, move):
    with pytest.raises(IllegalMove, match="I cannot read"):
        game().play(move)


@pytest.mark.parametrize("game", CLASSES)
def test_any_text_is_a_move_or_a_refusal(game):
    random, state = Random(1), game(**({"seed": 1} if game is Hacer10y20 else {}))
    legal, played = state.legal_moves(), 0
    for _ in range(3000):
        letters = list(str(random.choice(legal)))
        for _ in range(random.randrange(4)):
            at = random.randrange(len(letters) + 1)
            letters[at : at + random.randrange(2)] = random.choice("0123456789+->x=:@, RKé²\n\0")
        try:
            state.play("".join(letters))
        except IllegalMove as refusal:
            assert refusal.text("es")
        else:
            played += 1
            assert state.read_move("".join(letters)) in legal
    assert 0 < played < 3000


@pytest.mark.parametrize("game", CLASSES)
def test_a_state_draws_itself(game):
    state = game()
    assert "Turno de Jugador 1" in str(state)
    assert "Player 1 to move" in state.describe("en")
    assert "<b style=" in state._repr_html_()


def test_importing_the_package_loads_the_games_alone():
    code = "import sys, tachos_edu; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tachos_edu.games.hacer" in loaded
    assert not {"sympy", "ipywidgets", "tachos_edu.solver", "tachos_edu.render"} & set(loaded)
