"""The docs' examples run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
WITH_EXAMPLES = [page for page in PAGES if ">>> " in page.read_text("utf-8")]


def test_the_api_page_has_examples():
    assert "api.md" in {page.name for page in WITH_EXAMPLES}


def test_the_readmes_notebook_cell_runs():
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    shown = []
    exec(code, names := {"display": lambda *things: shown.extend(things)})
    assert [*map(str, names["best"])] == ["0+0>0", "2+3>1", "4+5>9"]
    assert len(shown) == 3 and shown[2].first_wrong == 0


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples(page):
    # A closing fence would be read as part of the last example's output.
    text = page.read_text("utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def is_spanish(page):
    """By its commonest words. A page in both languages counts if the Spanish comes first."""
    text = page.read_text("utf-8").partition("## In English")[0].lower()
    spanish, english = (re.findall(rf"\b({w})\b", text) for w in ("el|la|de|que", "the|of|and|is"))
    return len(spanish) > 3 * len(english)


@pytest.mark.parametrize("page", [p for p in PAGES if ".es" in p.suffixes], ids=lambda p: p.name)
def test_a_spanish_page_links_to_spanish_pages_only(page):
    links = re.findall(r"(?<!!)\[[^]]*\]\(([^)#]+)", page.read_text("utf-8"))
    assert is_spanish(page) and not is_spanish(ROOT / "README.md")
    assert [link for link in links if "//" in link or not is_spanish(page.parent / link)] == []
