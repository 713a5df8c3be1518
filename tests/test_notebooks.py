"""The notebooks of each language are the same pages, are committed clean, and run."""

import ast
import os
import re
from pathlib import Path

import nbformat
import pytest
from jupyter_client import KernelManager

from tachos_edu.hosts.voila.kernelspec import OwnKernelSpecs
from tachos_edu.i18n import languages
from tachos_edu.render.addresses import SHELVES

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
PAGES = sorted(
    file.relative_to(NOTEBOOKS)
    for folder in (".", *SHELVES)
    for file in NOTEBOOKS.glob(f"*/{folder}/*.ipynb")
)
NAMES = sorted({page.as_posix().partition("/")[2] for page in PAGES})
# No page may lean on the names of the one before.
FORGET = "for _ in get_ipython().run_line_magic('who_ls', ''): del globals()[_]"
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
            # The teacher's notebook is there to be read and changed. The others only open a page.
            assert len(cell.source.splitlines()) <= (16 if path.stem == "own-lesson" else 6)
        else:
            assert [
                link for link in LINK.findall(cell.source) if not (path.parent / link).exists()
            ] == []


@pytest.mark.slow
@pytest.mark.notebooks
def test_every_page_runs_in_a_kernel_with_no_output_widget_to_hang_on(tmp_path):
    env = {**os.environ, "IPYTHONDIR": str(tmp_path), "PYTHONPATH": str(NOTEBOOKS.parent)}
    manager = KernelManager(kernel_spec_manager=OwnKernelSpecs())
    manager.start_kernel(env=env, cwd=tmp_path)
    kernel = manager.blocking_client()
    kernel.start_channels()
    try:
        kernel.wait_for_ready(timeout=120)
        for page in PAGES:
            cells, heard = nbformat.read(NOTEBOOKS / page, as_version=4).cells, []
            for code in (FORGET, *(cell.source for cell in cells if cell.cell_type == "code")):
                kernel.execute_interactive(code, output_hook=heard.append, timeout=120)
            said = [message["content"] for message in heard]
            assert [each["traceback"] for each in said if "traceback" in each] == [], page
            models = {each.get("data", {}).get("state", {}).get("_model_name") for each in said}
            assert "AnyModel" in models, page
            assert "OutputModel" not in models, page
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)
