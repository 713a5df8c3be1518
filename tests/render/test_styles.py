"""Every style sheet is on every page, so a class that two of them define looks wrong in both."""

import re
from collections import defaultdict

from tachos_edu.render import assets

STYLES = assets.BROWSER.parent / "styles"


def selectors(file):
    text = re.sub(r"/\*.*?\*/|@keyframes.*", "", file.read_text("utf-8"))
    for rule in re.findall(r"(?:^|[{}])\s*([^{}@;]+)(?=\{)", re.sub(r"(?s)/\*.*?\*/", "", text)):
        yield from (part.strip() for part in re.split(r",(?![^(]*\))", rule))


def test_no_class_is_defined_in_two_style_sheets():
    owners = defaultdict(set)
    for file in STYLES.glob("*.css"):
        for selector in selectors(file):
            if alone := re.fullmatch(r"(?:\.tachos)+ \w*\.([\w-]+)", selector):
                owners[alone[1]].add(file.name)
    assert owners["btn"] == {"base.css"}
    assert {name: files for name, files in owners.items() if len(files) > 1} == {}


def test_the_script_has_no_two_top_level_names_alike():
    script = assets.script(assets.BROWSER / "mount.js")
    names = re.findall(r"^(?:export )?(?:async )?(?:function|const) (\w+)", script, re.MULTILINE)
    assert "mount" in names
    assert len(names) == len(set(names))


def test_queries_are_of_the_kinds_that_an_old_browser_can_answer():
    css = assets.styles()
    queries = re.findall(r"@container ([^{]+) \{", css)
    width = r"\((min|max)-width: [\d.]+em\)"
    assert queries
    assert [q for q in queries if not re.fullmatch(rf"tachos {width}( and {width})?", q)] == []
    assert re.findall(r":has\(\s*[+~].*", css) == []


def test_a_table_that_fills_the_window_tells_its_height_to_its_board():
    rules = re.findall(r"\.table\b[^ {]* \{([^}]*--window-height[^}]*)\}", assets.styles())
    assert len(rules) > 1
    assert [rule for rule in rules if not re.search(r"--table-height:[^;]*window", rule)] == []


def test_every_variable_that_a_style_reads_is_set_somewhere():
    package = STYLES.parents[1]
    files = (*STYLES.glob("*.css"), *assets.BROWSER.glob("*.js"), *package.rglob("*.py"))
    source = "".join(file.read_text("utf-8") for file in files)
    read = set(re.findall(r"var\((--[\w-]+)\)", assets.styles()))
    # JupyterLab sets its own, and the path of lessons makes up its names.
    own = {name for name in read if not name.startswith(("--jp-", "--wide-", "--narrow-"))}
    assert "--green" in own
    assert {name for name in own if not re.search(f'{name}[:"]', source)} == set()
