"""What keeps the package easy to find one's way in."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import tachos_edu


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
