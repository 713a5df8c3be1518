"""The languages say the same things, and the code asks for nothing that they lack."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import tachos_edu
from tachos_edu.i18n import Words, catalogue, files, folders, has
from tachos_edu.i18n.messages import Message, Sum

AREAS = sorted({area for lang in folders() for area in files(lang)})


def placeholders(entry):
    texts = [entry] if isinstance(entry, str) else entry.values()
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name} - {"count"}


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("lang", sorted(set(folders()) - {"es"}))
def test_every_language_has_the_spanish_entries_with_their_placeholders(area, lang):
    shapes = [{key: placeholders(e) for key, e in catalogue(x, area).items()} for x in ("es", lang)]
    assert shapes[0] == shapes[1]


def test_every_key_written_in_the_code_exists():
    keys, takers = set(), {"t", "Message", "refuse", "refused", "TachosError", "BadOption"}
    takers |= {"IllegalMove", "BadSavedGame", "BadUsage", "NotSolvable", "NotStored"}
    for file in Path(tachos_edu.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and node.args:
                name = getattr(node.func, "id", getattr(node.func, "attr", ""))
                key = node.args[-1 if name == "refused" else 0]
                if name in takers and isinstance(key, ast.Constant) and "." in str(key.value):
                    keys.add(key.value)
    assert len(keys) > 300
    assert sorted(key for key in keys if not has(key)) == []


def test_plurals_lists_and_sums():
    es, en = Words("es"), Words("en")
    assert [es("hacer.tiles_left", count=n) for n in (0, 1, 11)] == [
        "Quedan 0 fichas",
        "Queda 1 ficha",
        "Quedan 11 fichas",
    ]
    tie = Message("board.winners", names=("Ana", "Luz", "Inés"), count=3)
    assert (es(tie), en(tie)) == (
        "¡Empate! Ganan Ana, Luz e Inés.",
        "A tie! Ana, Luz and Inés win.",
    )
    assert es("cero.refused.not_zero", sum=Sum((1, 4), (2,)), total=3) == "1 + 4 − 2 da 3, no 0."


def test_a_name_with_braces_is_not_a_placeholder():
    assert Words("en")("board.turn_of", name="{name}{0}") == "{name}{0} to move"


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(ValueError, match="choose one of es, en"):
        Words("../es")
