"""What keeps the package easy to find one's way in."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import grimp
import pytest

import tachos_edu
from tachos_edu.core.kit import GAMES, Kit


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions count too."""
    graph = grimp.build_graph("tachos_edu", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300


def test_no_two_classes_share_a_name():
    files = Path(tachos_edu.__file__).parent.rglob("*.py")
    trees = (ast.parse(file.read_text("utf-8")) for file in files if file.name != "standins.py")
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("slug", GAMES)
def test_a_kit_hands_over_every_part_that_its_folder_has(slug):
    """A `case` that is misspelt or left out would give the plain part, and say nothing."""
    files = {part: f"tachos_edu.games.{slug}.{part}" for part in Kit.__annotations__}
    own = {part: import_module(file) for part, file in files.items() if find_spec(file)}
    assert "board" in own
    for part, module in own.items():
        given = getattr(GAMES[slug], part)
        assert any(each in (given, type(given)) for each in (module, *vars(module).values())), part
