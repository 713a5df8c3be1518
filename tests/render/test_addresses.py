"""A page's name leads to its notebook, from any folder and in any kind of copy."""

import pytest

from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.render.addresses import links_from, shelved

SHELVED = ("es/home", "es/games/diez-play", "es/lessons/lesson-11", "es/book/contents")


def folder_of(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / f"{name}.ipynb").touch()
    return root


@pytest.mark.parametrize("start", ["es", "es/games", "es/book", "es/mine/drafts", ".", "mine"])
def test_every_page_is_found_from_any_folder(tmp_path, start):
    here = folder_of(tmp_path, *SHELVED, "es/.ipynb_checkpoints/home-checkpoint") / start
    here.mkdir(parents=True, exist_ok=True)
    found = {name: (here / path).resolve() for name, path in links_from(here, "es").items()}
    names = ("home", "diez-play", "lesson-11", "book/contents")
    assert found == {n: tmp_path / f"{f}.ipynb" for n, f in zip(names, SHELVED, strict=True)}


def test_a_notebook_left_beside_the_home_page_is_the_one_linked_to(tmp_path):
    folder_of(tmp_path, *SHELVED, "es/lesson-11")
    assert links_from(tmp_path / "es/games", "es")["lesson-11"] == "../lesson-11.ipynb"


@pytest.mark.parametrize("lang", ["es", "en"])
def test_every_address_of_the_first_release_has_a_page(lang):
    games = (
        f"{g}-{page}" for g in ("tachos", "cero", "rivales", "hacer") for page in ("play", "rules")
    )
    numbered = (f"{kind}-{n}" for kind in ("lesson", "teacher") for n in range(1, 11))
    others = (
        "home",
        "curriculum",
        "explore",
        "practice",
        "print",
        "progress",
        "puzzles",
        "teacher",
    )
    for name in (*games, *numbered, *others):
        assert shelved(shipped_notebooks() / lang / f"{name}.ipynb"), name


def test_a_plain_folder_links_only_to_what_it_has(tmp_path):
    folder = folder_of(tmp_path / "a/b/mine", "tachos-rules")
    assert links_from(folder, "es") == {"tachos-rules": "tachos-rules.ipynb"}
