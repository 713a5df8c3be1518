"""The notebooks of each language are the same pages, and are committed clean."""

import ast
import re
from pathlib import Path

import ipywidgets
import nbformat
import pytest

from tachos_edu.i18n import languages
from tachos_edu.render.addresses import SHELVES

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
PAGES = sorted(
    file.relative_to(NOTEBOOKS)
    for folder in (".", *SHELVES)
    for file in NOTEBOOKS.glob(f"*/{folder}/*.ipynb")
)
NAMES = sorted({page.as_posix().partition("/")[2] for page in PAGES})
LINK = re.compile(r"\]\(([^)]+)\)")


def shape(cell, lang):
    """What a translation keeps: the code but for its words; headings, numbers and links."""
    if cell.cell_type == "code":
        assert set(re.findall(r'lang="(\w+)"', cell.source)) <= {lang}
        nodes = ast.walk(ast.parse(cell.source))
        numbers = (
            n.value if isinstance(n, ast.Constant) and type(n.value) is int else None for n in nodes
        )
        return [*numbers, *re.findall(r"(?<![\w])(?:import \w+|\.\w+\()", cell.source)]
    links = [
        re.sub(rf"\.\./({'|'.join(languages())})/", "../", link)
        for link in LINK.findall(cell.source)
    ]
    numbers = sorted(re.findall(r"\d+", cell.source))
    return re.findall(r"^#+", cell.source, re.MULTILINE), links, numbers, cell.metadata.get("tags")


@pytest.mark.parametrize("name", NAMES)
def test_the_languages_do_not_drift_apart(name):
    shapes, prose = [], set()
    for lang in languages():
        notebook = nbformat.read(NOTEBOOKS / lang / name, as_version=4)
        assert notebook.metadata.tachos.lang == lang
        shapes.append([shape(cell, lang) for cell in notebook.cells])
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                assert (lang, cell.source) in prose or all(cell.source != text for _, text in prose)
                prose.add((lang, cell.source))
    assert all(other == shapes[0] for other in shapes)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_notebook_is_clean_and_its_links_lead_somewhere(page):
    path, (own, name) = NOTEBOOKS / page, page.as_posix().split("/", 1)
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    masthead = notebook.cells[0].source
    assert f"# {notebook.metadata.title}\n" in masthead
    assert path.stem == "home" or "(../home.ipynb)" in masthead
    assert all(f"../{lang}/{name})" in masthead for lang in set(languages()) - {own})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            assert (cell.outputs, cell.execution_count) == ([], None)
            assert len(cell.source.splitlines()) <= 6
        else:
            assert [
                link for link in LINK.findall(cell.source) if not (path.parent / link).exists()
            ] == []


def test_no_page_has_an_output_widget_to_hang_on(monkeypatch):
    made = []
    monkeypatch.setattr(ipywidgets.Widget, "_widget_construction_callback", made.append)
    for name in NAMES:
        cells = nbformat.read(NOTEBOOKS / "es" / name, as_version=4).cells
        exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), {})
    assert len(made) > len(NAMES)
    assert not any(isinstance(widget, ipywidgets.Output) for widget in made)
