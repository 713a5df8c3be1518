"""A reader works through each chapter: leaves an exercise, gets it wrong, copies the solution.

The code is the same in every language, so one language is run, in this process.
"""

import tomllib
from pathlib import Path

import ipywidgets
import pytest

from tests.support.book import CHAPTERS, chapter, code_of, exercises_in, tags_of

WRONG = Path(__file__).with_name("wrong")


def settings(control):
    if hasattr(control, "options"):
        return [control.options[0], control.options[-1]]
    return [control.min, control.max] if hasattr(control, "min") else [control.value]


def move_the_sliders(function):
    """Called directly, since `interact` would show an error and not raise it."""
    controls = function.widget.kwargs_widgets
    first = {control._kwarg: control.get_interact_value() for control in controls}
    for control in controls:
        if isinstance(control, ipywidgets.ValueWidget):
            for value in settings(control):
                control.value = value
                function(**{**first, control._kwarg: control.get_interact_value()})
            control.value = first[control._kwarg]


def try_exercise(exercise, names, wrong):
    assert eval(exercise.check, names).outcome == "untried", exercise.id
    exec(wrong["code"], names)
    verdict = eval(exercise.check, names)
    assert verdict.outcome == "wrong", exercise.id
    assert wrong["reply"] in repr(verdict), exercise.id
    exec(exercise.solution, names)
    verdict = eval(exercise.check, names)
    assert verdict.outcome == "right", (exercise.id, verdict)


@pytest.mark.slow
@pytest.mark.parametrize("name", CHAPTERS)
def test_a_reader_works_through_a_chapter(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebook = chapter(name, "en")
    exercises = {exercise.cell_id: exercise for exercise in exercises_in(notebook)}
    wrong = tomllib.loads((WRONG / f"{name}.toml").read_text(encoding="utf-8"))
    names = {"__name__": "__main__", "display": lambda *shown: None}
    for cell in code_of(notebook):
        if "raises-exception" in tags_of(cell):
            continue
        before = dict(names)
        exec(cell.source, names)
        for key, value in list(names.items()):
            slid = isinstance(getattr(value, "widget", None), ipywidgets.interactive)
            if slid and value is not before.get(key):
                move_the_sliders(value)
        if exercise := exercises.get(cell.id):
            try_exercise(exercise, names, wrong.pop(exercise.id.partition(".")[2]))
    assert wrong == {}
