"""The book's notebooks, and the exercises in them."""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import nbformat

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
CHAPTERS = sorted({path.stem for path in NOTEBOOKS.glob("*/book/[0-9][0-9]-*.ipynb")})


@dataclass(frozen=True)
class PrintedExercise:
    id: str
    cell_id: str
    check: str
    solution: str


@cache
def chapter(name, lang):
    return nbformat.read(NOTEBOOKS / lang / "book" / f"{name}.ipynb", as_version=4)


def tags_of(cell):
    return cell.metadata.get("tags", [])


def code_of(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def exercises_in(notebook):
    """An exercise's cell ends in `check(id, ...)`. The next folds a hint and a solution."""
    found = []
    for cell, folded in zip(notebook.cells, notebook.cells[1:], strict=False):
        if "exercise" in tags_of(cell):
            assert "solution" in tags_of(folded)
            _hint, worked = re.findall(r"<details>(.*?)</details>", folded.source, re.DOTALL)
            (solution,) = re.findall(r"```python\n(.*?)```", worked, re.DOTALL)
            call = ast.parse(cell.source).body[-1].value
            found.append(PrintedExercise(call.args[0].value, cell.id, ast.unparse(call), solution))
    return found
