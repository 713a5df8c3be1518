"""A site built from source, with an empty Pyodide. tests/browser/test_site.py runs the real one."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tachos_edu.cli import main
from tachos_edu.hosts.site import runtime
from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.render import addresses

SAMPLE = [
    new_markdown_cell("[a](home.ipynb#top) [b](../en/home.ipynb) [c](https://example.org/c.ipynb)"),
    new_code_cell("text = '</script>'\nprint(text)\ntext"),
    new_code_cell("text;"),
    new_code_cell("from IPython.display import Markdown\nMarkdown('**bold**')"),
    new_code_cell("1 / 0"),
    new_code_cell("print('never')", metadata={"tags": ["lab-only"]}),
]


def build(*arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "files", lambda *_: dict.fromkeys(runtime.FILES, b""))
        return main(["site", "--lang", "en", *map(str, arguments)])


def run_pages(site, scratch):
    command = [sys.executable, "-I", "-S", Path(__file__).with_name("run_pages.py"), site, scratch]
    return json.loads(subprocess.check_output(command))


# One test, since each worker would build the site again for another.
def test_every_page_runs_from_the_site_alone_and_every_link_leads_somewhere(tmp_path):
    site, notebooks = tmp_path / "site", shutil.copytree(shipped_notebooks(), tmp_path / "own")
    names = {f"{page}.html" for lang in ("es", "en") for page in addresses.pages(notebooks, lang)}
    nbformat.write(new_notebook(cells=SAMPLE), notebooks / "es" / "sample.ipynb")
    assert build(site, "--notebooks", notebooks) == 0
    assert "url=en/home.html" in (site / "index.html").read_text(encoding="utf-8")
    licences = (site / "LICENSES.txt").read_text(encoding="utf-8")
    assert {"Pyodide", "sympy", "mpmath", "reportlab", "mistune"} <= set(licences.split())

    report = run_pages(site, tmp_path)
    for name in names:
        html = (site / name).read_text(encoding="utf-8")
        for address in re.findall(r'(?:href|src)="(?!data:|https?:)([^"#]+)', html):
            assert (site / name).parent.joinpath(address).is_file(), (name, address)
        said = report.get(name, [])
        assert [output["cause"] for output in said if output["type"] == "failed"] == [], name
        messages = [output["message"] for output in said if output["type"] == "message"]
        scenes = [message["scene"] for message in messages if message["type"] == "scene"]
        assert {"type": "fault"} not in messages, name
        assert len(scenes) >= sum(output["type"] == "widget" for output in said)
        for linked in re.findall(r'"data-page":"([^"]+)"', "".join(scenes)):
            assert (site / name[:2] / f"{linked}.html").is_file(), (name, linked)

    chapter = (site / "en/book/06-order.html").read_text(encoding="utf-8")
    assert report["en/book/06-order.html"] == []
    assert "\\left\\{1, 2, 3\\right\\}" in chapter
    assert "interactive(children" not in chapter
    (package,) = site.glob("assets/tachos-*.zip")
    server_side = r"classroom|school/(?!__init__|route|slips)|voila|\.ipynb"
    assert not re.search(server_side, " ".join(ZipFile(package).namelist()))

    sample = (site / "es" / "sample.html").read_text(encoding="utf-8")
    links = re.findall(r'href="([^"]*)">[abc]<', sample)
    assert links == ["home.html#top", "../en/home.html", "https://example.org/c.ipynb"]
    printed, value, markdown, failure = report["es/sample.html"]
    assert (printed["text"], value["text"]) == ("</script>\n", "'</script>'")
    assert (markdown["cell"], markdown["html"]) == (2, "<p><strong>bold</strong></p>\n")
    assert "ZeroDivisionError" in failure["cause"]


@pytest.mark.parametrize(("text", "says"), [(None, "home page"), ("{", "cannot be read")])
def test_bad_notebooks_get_one_line_and_no_site(tmp_path, capsys, text, says):
    (tmp_path / "en").mkdir()
    if text:
        (tmp_path / "en" / "home.ipynb").write_text(text)
    assert build(tmp_path / "site", "--notebooks", tmp_path) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
    assert not (tmp_path / "site").exists()
