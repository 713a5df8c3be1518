"""Holds the scripts and styles to the oldest browsers that `docs/browsers.md` names.

    python -m tools.oldest_browsers

It needs Node, and fetches its parsers and MDN's compatibility data with npm the first time.
"""

import ast
import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

HERE = Path(__file__).parent
PACKAGE = HERE.parents[1] / "tachos_edu"
NODE_PACKAGES = (
    "@mdn/browser-compat-data@8.1.9",
    "acorn@8.19.2",
    "acorn-walk@8.3.5",
    "css-tree@3.2.1",
)
# With the last edition of JavaScript that all three parse.
PAGES = {"edition": 2020, "browsers": {"safari": 14, "chrome": 87, "firefox": 78}}
SITE = {"edition": 2022, "browsers": {"safari": 16.4, "chrome": 96, "firefox": 114}}
# These tell a browser that it is too old, so any must parse them.
GATES = ("gate.js", "old-browsers.js", "obstacles.js")

# Newer features that are used all the same, and what happens without them.
EXCUSED = {
    "api.AudioContext in sound.js": "the prefixed one is taken",
    "api.Blob.bytes in shelf.js": "it is a name of our own",
    "api.Crypto.randomUUID in page.js": "old-browsers.js supplies it",
    "api.MathMLElement": "it is only asked for",
    "css.at-rules.property": "a tree's size is worked out for each tile",
    "css.properties.-webkit-tap-highlight-color": "only phones have that highlight",
    "css.properties.accent-color": "a progress bar has the browser's colour",
    "css.properties.align-content.start": "it is new only in a flex box, and these are grids",
    "css.properties.align-self.start": "likewise",
    "css.properties.break-after": "a printed heading may end a page",
    "css.properties.color-scheme": "the page is light anyway",
    "css.properties.contain-intrinsic-inline-size": "there is no containment to make up for",
    "css.properties.font-family": "the next face of the list is taken",
    "css.properties.overflow-wrap.anywhere in marking.py": "a very long word sticks out",
    "css.properties.scrollbar-width": "the bar has its usual width",
    "css.properties.text-wrap": "lines are not evened out",
    "css.properties.user-select": "the prefixed one stands beside it",
    "css.properties.width.fit-content": "the box is as wide as its place",
    "css.properties.zoom in home.css": "a phone crops a game's picture",
    "css.types.gradient.conic-gradient in table.css": "the clock shows only its seconds",
}


def node_packages() -> Path:
    versions = "-".join(package.rpartition("@")[2] for package in NODE_PACKAGES)
    folder = user_cache_path("tachos-edu", appauthor=False) / f"oldest-browsers-{versions}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            options = ["--no-save", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
            npm = shutil.which("npm") or "npm"
            subprocess.run(
                [npm, "install", *options, "--prefix", scratch, *NODE_PACKAGES], check=True
            )
            # Whole or not at all. Another run may have got there first.
            with suppress(OSError):
                Path(scratch, "node_modules").rename(folder)
    return folder


def _texts(code: str) -> list[str]:
    """A module's strings, with 0 in the holes of its f-strings."""
    texts = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.JoinedStr):
            texts.append(
                "".join(p.value if isinstance(p, ast.Constant) else "0" for p in node.values)
            )
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            texts.append(node.value)
    return texts


def _parts(file: Path) -> dict[str, object]:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".js":
        return {"script": text}
    if file.suffix == ".css":
        return {"styles": text}
    if file.suffix != ".py":
        return {"tags": re.findall(r"<([a-z]+)", text)}
    declarations = re.compile(r"[a-z-]+:[^\n{}]+")
    inline = filter(declarations.fullmatch, _texts(text)) if "style" in text else ()
    return {"inline": list(inline), "tags": re.findall(r'\bh\(\s*f?"([a-z]+)', text)}


def newer_features(folder: Path = PACKAGE) -> list[tuple[str, str]]:
    """Each feature that one of the oldest browsers lacks, by its name in MDN's data, and where."""
    sources = []
    for file in sorted(folder.rglob("*")):
        name = file.relative_to(folder).as_posix()
        if file.suffix in (".js", ".css", ".py", ".html", ".j2") and "katex" not in name:
            oldest = SITE if name.startswith("hosts/site/") else PAGES
            edition = {"edition": 5} if file.name in GATES else {}
            sources.append({"name": name, **oldest, **edition, **_parts(file)})
    done = subprocess.run(
        ["node", HERE / "check.cjs", PACKAGE / "render/browser/older.js"],
        input=json.dumps(sources),
        env={**os.environ, "NODE_PATH": str(node_packages())},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return sorted({(feature, place) for feature, place in json.loads(done.stdout)})


def complaints(found: list[tuple[str, str]]) -> list[str]:
    def is_excused(feature: str, place: str) -> bool:
        # A property's excuse covers its values.
        names = (feature, feature.rpartition(".")[0], f"{feature} in {Path(place).name}")
        return any(name in EXCUSED for name in names)

    return [f"{place}: {feature}" for feature, place in found if not is_excused(feature, place)]
