import json
from pathlib import Path
from random import Random

import pytest

from tachos_edu.match import Seat, saved

DATA = Path(__file__).parent / "data"
TEXT = (DATA / "v1-hacer.json").read_text("utf-8")


@pytest.mark.parametrize(
    ("slug", "moves", "scores"),
    [("tachos", 4, (6, 8)), ("cero", 7, (2, 0)), ("rivales", 5, (9, 9)), ("hacer", 14, (8, 7))],
)
def test_version_1_opens_whole(slug, moves, scores):
    text = (DATA / f"v1-{slug}.json").read_text("utf-8")
    match = saved.loads(text)
    assert (match.slug, len(match.moves), match.state.scores) == (slug, moves, scores)
    assert match.seats == (Seat(1, "Ejemplo Ñandú"), Seat(0, level=2))
    assert saved.loads(saved.dumps(match)).states == match.states


def test_version_2_may_start_from_a_position():
    match = saved.loads((DATA / "v2-position.json").read_text("utf-8"))
    assert [state.notation() for state in match.states] == [
        "tachos 289 168/57 0",
        "tachos 28 69/57 1",
    ]
    assert saved.loads(saved.dumps(match)).states == match.states


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_again_by_an_editor_is_the_same_game(encoding):
    text = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert saved.dumps(saved.loads(text.encode(encoding))) == saved.dumps(saved.loads(TEXT))


def changed(**fields):
    return json.dumps({**json.loads(TEXT), **fields})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Tachos Edu game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Tachos Edu game"),
        ('{"cells": []}', "not a Tachos Edu game"),
        ("[" * 100_000, "not a Tachos Edu game"),
        (TEXT[:-30], "damaged or incomplete"),
        (" " * 200_001, "too large"),
        (changed(version=3), "newer"),
        (changed(game="chess"), "no game called “chess”"),
        (changed(options={"players": 3}), "not a value for options"),
        (changed(seed=None), "“seed” is missing"),
        (changed(seconds=-1), "“seconds”"),
        (changed(seats=[]), "not a value for players"),
        (changed(moves=["draw", "R9 R9 R9"]), "move 2, “R9 R9 R9”"),
        (changed(moves=["timeout"] * 5001), "more than 5000 moves"),
    ],
    ids=range(14),
)
def test_a_bad_file_names_its_cause(data, cause):
    with pytest.raises(saved.BadSavedGame, match=cause):
        saved.loads(data)


def test_any_file_gives_a_game_or_the_documented_error():
    random, opened = Random(2), 0
    odd = [None, True, -1, 10**40, 1.5, "", "x", [], [[]], {}, {"a": 1}, [None], "\ud800"]
    files = [path.read_text("utf-8") for path in sorted(DATA.iterdir())]
    for _ in range(1500):
        game = json.loads(random.choice(files))
        table = random.choice([game, game, game["options"], game["seats"][0]])
        table[random.choice([*table, "other"])] = random.choice(odd)
        data = bytearray(json.dumps(game).encode())
        if random.random() < 0.3:
            data[random.randrange(len(data))] = random.randrange(256)
        try:
            saved.loads(bytes(data))
            opened += 1
        except saved.BadSavedGame as error:
            assert error.text("es")
    assert 0 < opened < 1000
