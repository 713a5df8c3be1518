"""What every game promises, checked by playing each at random with every option."""

import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from itertools import product
from random import Random

import pytest

from tachos_edu import BadOption, IllegalMove
from tachos_edu.games import GAMES


def openings():
    for game in GAMES.values():
        names = [option.name for option in game.OPTIONS]
        for number, values in enumerate(product(*(option.choices for option in game.OPTIONS))):
            options = dict(zip(names, values, strict=True))
            if game.HIDDEN_HANDS:
                options["seed"] = number
            yield pytest.param(game, options, id=f"{game.slug}-{values}")
            if game.ON_SCREEN:
                yield pytest.param(game, {**options, **game.ON_SCREEN}, id=f"{game.slug}-{values}+")


def as_typed(move, random):
    spaced = "".join(f" {c} " if c in "+>x:@,=" and random.random() < 0.5 else c for c in str(move))
    return f" {spaced.swapcase()} "


@pytest.mark.parametrize(("game", "options"), list(openings()))
def test_a_random_game_keeps_the_contract(game, options):
    random, state, seen = Random(str(options)), game(**options), set()
    assert state.turn == 0
    assert state == game(**options)
    while not state.is_over:
        moves, before = state.legal_moves(), hash(state)
        assert len({str(move) for move in moves}) == len(set(moves)) == len(moves) > 0
        assert state.winners == ()
        assert [type(score) for score in state.scores] == [int] * options["players"]
        move = random.choice(moves)
        after = state.play(move)
        assert after == state.play(str(move)) == state.play(as_typed(move, random))
        for gone in sorted(seen - {str(move) for move in moves})[:6]:
            if "=0" not in gone:
                with pytest.raises(IllegalMove) as refusal:
                    state.play(gone)
                assert refusal.value.text("es") != refusal.value.text("en")
        assert hash(state) == before
        seen = {str(move) for move in random.sample(moves, min(6, len(moves)))}
        state = after
    assert state.legal_moves() == []
    best = min(state.scores) if game.HIDDEN_HANDS else max(state.scores)
    assert state.winners == tuple(p for p, score in enumerate(state.scores) if score == best)
    assert pickle.loads(pickle.dumps(state)) == state
    with pytest.raises(IllegalMove, match="already over"):
        state.play(move)


@pytest.mark.parametrize("game", GAMES.values())
def test_a_state_cannot_be_changed(game):
    with pytest.raises(FrozenInstanceError):
        game().turn = 1


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("players", [0, 1, 7, -2, 2.0, "2", True, None, 10**5000], ids=type)
def test_a_bad_player_count_names_the_choices(game, players):
    with pytest.raises(BadOption, match="Choose from: 2"):
        game(players=players)


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize(
    "move", ["", "hola", None, 7, (1, 2), b"1+2>3", "9" * 5000, "٣+٤>٥"], ids=type
)
def test_unreadable_notation_shows_an_example(game, move):
    with pytest.raises(IllegalMove, match="I cannot read"):
        game().play(move)


@pytest.mark.parametrize("game", GAMES.values())
def test_any_text_is_a_move_or_a_refusal(game):
    random, state = Random(1), game(**({"seed": 1} if game.HIDDEN_HANDS else {}))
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


@pytest.mark.parametrize("game", GAMES.values())
def test_a_state_draws_itself(game):
    state = game()
    assert "Turno de Jugador 1" in str(state)
    assert "Player 1 to move" in state.describe("en")
    assert 'class="piece ' in state._repr_html_()


def test_importing_the_package_loads_the_games_alone():
    code = "import sys, tachos_edu; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tachos_edu.games.hacer" in loaded
    assert not {"sympy", "ipywidgets", "tachos_edu.solver", "tachos_edu.render"} & set(loaded)
