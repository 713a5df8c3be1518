"""What version 0.1.0 offered still answers. The data was listed from that version: never edit it.

It holds each public name with its signature, the names that its JupyterHub and Binder settings
import, each command with its flags, and the code of each page, of which users have copies.
"""

import json
from inspect import Parameter, signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

import tachos_edu
from tachos_edu.cli import _parser
from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.render.addresses import shelved

RELEASED = json.loads((Path(__file__).parent / "data/released-0.1.0.json").read_text("utf-8"))


def broken_calls(released, function):
    """The ways to call a function of the released signature that `function` takes otherwise."""
    then = signature(eval(f"lambda {released[1:-1]}: None")).parameters.values()
    now = signature(function).parameters
    places = [p.name for p in now.values() if p.kind <= Parameter.VAR_POSITIONAL]
    found = []
    for place, old in enumerate(then):
        new = now.get(old.name)
        if old.kind <= Parameter.VAR_POSITIONAL and places[place : place + 1] != [old.name]:
            found.append(f"{old.name} by position")
        elif not new or new.kind not in (old.kind, Parameter.POSITIONAL_OR_KEYWORD):
            found.append(f"{old.name} by name")
        elif old.default not in (Parameter.empty, new.default):
            found.append(f"{old.name} left out")
    for new in now.values():
        many = new.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        if new.default is Parameter.empty and not many and new.name not in (p.name for p in then):
            found.append(f"{new.name} is new and required")
    return found


def test_the_comparison_tells_a_break_from_an_addition():
    released = "(a, b=1, *, c=2)"
    assert broken_calls(released, lambda a=0, b=1, c=2, d=3, **more: None) == []
    assert broken_calls(released, lambda a, *, b=1, c=2: None) == ["b by position"]
    assert broken_calls(released, lambda a, b=5: None) == ["b left out", "c by name"]
    assert broken_calls(released, lambda a, b=1, *, c=2, d: None) == ["d is new and required"]


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_name_takes_the_same_calls(name):
    found, released = resolve_name(name), RELEASED["names"][name]
    assert released is None or broken_calls(released, found) == []


@pytest.mark.parametrize("name", ["Tachos", "TachosEnCero", "TachosRivales", "Hacer10y20"])
def test_a_game_has_the_same_members(name):
    state = getattr(tachos_edu, name)()
    assert (state.turn, state.is_over, len(state.winners), len(state.scores)) == (0, False, 0, 2)
    move = state.legal_moves()[0]
    assert {state.play(move)} == {state.play(str(move))}
    assert str(state) == state.describe("es") != state.describe("en")


def test_a_solution_and_an_error_have_the_same_members():
    solution = tachos_edu.solve(tachos_edu.Tachos())
    assert {solution.move_values[move] for move in solution.best_moves} == {solution.value}
    assert issubclass(tachos_edu.TachosError, ValueError)
    assert issubclass(tachos_edu.IllegalMove, tachos_edu.TachosError)
    assert issubclass(tachos_edu.BadOption, tachos_edu.TachosError)


@pytest.mark.parametrize("line", RELEASED["commands"])
def test_a_command_takes_the_same_flags_with_the_same_defaults(line):
    released = RELEASED["commands"][line]
    plain = vars(_parser().parse_args(line.split()))
    assert {name: str(plain[name]) for name in released["defaults"]} == released["defaults"]
    flagged = vars(_parser().parse_args([*line.split(), *released["flags"].split()]))
    assert [name for name in released["defaults"] if flagged[name] == plain[name]] == []


@pytest.mark.parametrize("name", RELEASED["pages"])
def test_a_page_keeps_its_address_and_a_copy_of_it_runs(name):
    assert all(shelved(shipped_notebooks() / lang / f"{name}.ipynb") for lang in ("es", "en"))
    exec(RELEASED["pages"][name], {})
