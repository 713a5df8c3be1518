"""Every public name has a docstring with an example, and the examples run."""

import doctest
from importlib import import_module

import pytest

PUBLIC = ["tachos_edu", "tachos_edu.explain", "tachos_edu.teaching", "tachos_edu.widgets"]
NAMES = [(module, name) for module in PUBLIC for name in import_module(module).__all__]


@pytest.mark.parametrize(("module", "name"), NAMES)
def test_the_examples_of_a_public_name_run(module, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    public = getattr(import_module(module), name)
    assert ">>> " in (public.__doc__ or ""), "no example"
    runner = doctest.DocTestRunner()
    # An example must import all but the name itself, as its reader will.
    for examples in doctest.DocTestFinder().find(public, name, globs={name: public}):
        assert runner.run(examples).failed == 0
