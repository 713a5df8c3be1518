"""The chapters as committed. nbval runs them, and compares their outputs."""

import re

import nbformat
import pytest

from tachos_edu import book
from tachos_edu.i18n import languages
from tests.support.book import CHAPTERS, NOTEBOOKS, chapter, code_of, exercises_in, tags_of
from tools.book import NO_MODEL, WIDGET

LARGEST = 150_000
LONGEST_CELL = 25
LINK = re.compile(r"\]\(([^)#]+)[^)]*\)")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
MACHINE = re.compile(r"/(?:home|tmp|Users|work)/|site-packages|[A-Z]:\\\\Users| at 0x[0-9a-f]{6}")

each_chapter = pytest.mark.parametrize("name", CHAPTERS)
each_language = pytest.mark.parametrize("lang", languages())


def links_in(cell):
    return LINK.findall(CODE.sub("", cell.source)) if cell.cell_type == "markdown" else []


@each_chapter
def test_the_languages_have_the_same_code(name):
    def shape(lang):
        notebook = chapter(name, lang)
        assert sum(f'lang = "{lang}"' in cell.source for cell in code_of(notebook)) == 1
        cells = [
            (tags_of(cell), cell.source.replace(f'lang = "{lang}"', ""))
            if cell.cell_type == "code"
            else (tags_of(cell), re.findall(r"^#+ ", cell.source, re.MULTILINE))
            for cell in notebook.cells
        ]
        return cells, [exercise.solution for exercise in exercises_in(notebook)]

    first, *others = map(shape, languages())
    assert all(other == first for other in others)


@each_language
@each_chapter
def test_the_mathematics_is_in_the_open(name, lang):
    notebook = chapter(name, lang)
    cells = [cell.source for cell in code_of(notebook)]
    for library in ("sympy", "ipywidgets"):
        assert any(f"import {library}" in cell for cell in cells)
    assert max(len(cell.splitlines()) for cell in cells) <= LONGEST_CELL
    assert any("$" in cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert len(exercises_in(notebook)) >= 3


@each_language
@each_chapter
def test_a_chapter_is_stored_small_with_its_outputs_and_nothing_of_a_machine(name, lang):
    text = (NOTEBOOKS / lang / "book" / f"{name}.ipynb").read_text(encoding="utf-8")
    assert len(text.encode()) <= LARGEST
    assert MACHINE.findall(text) == []
    notebook = chapter(name, lang)
    assert "widgets" not in notebook.metadata
    cells = code_of(notebook)
    # nbval compares nothing for a cell that has no count.
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert not any("nbval" in f"{tags_of(cell)} {cell.source}".lower() for cell in cells)
    shown = [output.get("data", {}) for cell in cells for output in cell.outputs]
    assert {data[WIDGET]["model_id"] for data in shown if WIDGET in data} == {NO_MODEL}


@each_language
@pytest.mark.parametrize("name", ["contents", *CHAPTERS])
def test_links_lead_somewhere(name, lang):
    notebook = chapter(name, lang)
    nbformat.validate(notebook)
    masthead = notebook.cells[0]
    assert (notebook.metadata.tachos.lang, tags_of(masthead)) == (lang, ["masthead"])
    assert f"\n# {notebook.metadata.title}\n" in masthead.source
    up = "../home.ipynb" if name == "contents" else "contents.ipynb"
    others = {f"../../{other}/book/{name}.ipynb" for other in languages() if other != lang}
    assert {up, *others} <= set(links_in(masthead))
    links = [link for cell in notebook.cells for link in links_in(cell)]
    assert [link for link in links if not (NOTEBOOKS / lang / "book" / link).exists()] == []


@each_language
def test_the_contents_name_every_chapter_by_its_title(lang):
    contents = "\n".join(cell.source for cell in chapter("contents", lang).cells)
    for name in CHAPTERS:
        assert f"[{chapter(name, lang).metadata.title}]({name}.ipynb)" in contents


def test_every_exercise_is_set_once():
    written = [f"{module}.{name}" for module in book.chapters() for name in book.exercises(module)]
    asked = [exercise.id for name in CHAPTERS for exercise in exercises_in(chapter(name, "en"))]
    assert sorted(asked) == sorted(written)
