"""A third language made of data alone: English with no plain vowel, and a third longer."""

import json
import re
import shutil
import tomllib
from pathlib import Path

from tachos_edu.i18n import files

LANG = "qps"
NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
_VOWELS = str.maketrans(
    {
        "a": "ää",
        "e": "ëë",
        "i": "ï",
        "o": "öö",
        "u": "ü",
        **dict(zip("AEIOU", "ÄËÏÖÜ", strict=True)),
    }
)
_SAID = {"aria-label", "title", "placeholder", "data-say"}
_PLAIN_VOWEL = re.compile(r"[a-zA-Z][aeiou]|[aeiouAEIOU][a-z]")
_NOT_WORDS = ("voice", "plural", "other_ending_before")


def _toml(value, keep=False):
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {_toml(v, keep)}' for key, v in value.items()) + "}"
    parts = re.split(r"(\{\w+\})", value)
    text = "".join(
        part if keep or n % 2 else part.translate(_VOWELS) for n, part in enumerate(parts)
    )
    return json.dumps(text, ensure_ascii=False)


def write_catalogues(root):
    """Returns the folder for TACHOS_LANGUAGES."""
    (root / LANG).mkdir(parents=True)
    for area, file in files("en").items():
        entries = tomllib.loads(file.read_text("utf-8")).items()
        keep = _NOT_WORDS if area == "language" else ()
        lines = (f'"{key}" = {_toml(value, key in keep)}' for key, value in entries)
        (root / LANG / f"{area}.toml").write_text("\n".join(lines), "utf-8")
    return root


def write_notebooks(root):
    """Returns the folder for `tachos serve --folder`."""
    shutil.copytree(NOTEBOOKS / "en", root / LANG)
    for file in (root / LANG).rglob("*.ipynb"):
        text = file.read_text("utf-8").replace('lang=\\"en\\"', f'lang=\\"{LANG}\\"')
        file.write_text(text.replace('"lang": "en"', f'"lang": "{LANG}"'), "utf-8")
    return root


def untranslated(tree):
    """The texts of a scene that no catalogue made."""
    for node in tree.walk():
        said = [node.attributes[name] for name in _SAID & node.attributes.keys()]
        for text in (*said, *node.children):
            if isinstance(text, str) and _PLAIN_VOWEL.search(text):
                yield text
