"""The script and styles that paint scenes, each as one text."""

import base64
import re
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
BROWSER = _HERE / "browser"


@cache
def script(entry: Path) -> str:
    """A module with those that it imports before it. anywidget loads a single text, so the
    modules share one scope and their top-level names must differ."""
    texts: dict[Path, str] = {}

    def add(file: Path) -> None:
        if file not in texts:
            text = file.read_text(encoding="utf-8")
            for name in _IMPORT.findall(text):
                add((file.parent / name).resolve())
            texts[file] = _IMPORT.sub("", text)

    add(entry.resolve())
    return "\n".join(texts.values())


@cache
def styles() -> str:
    """Always all of them: a later copy of only some would override the rest on that page."""
    folder = _HERE / "styles"
    ordered = dict.fromkeys([folder / "base.css", *sorted(folder.glob("*.css"))])
    return "\n".join(file.read_text(encoding="utf-8") for file in ordered)


@cache
def font_faces() -> str:
    """Andika, a typeface drawn for children who are learning to read."""
    faces = []
    for weight in (400, 700):
        data = (_HERE / f"fonts/andika-latin-{weight}-normal.woff2").read_bytes()
        source = f"url(data:font/woff2;base64,{base64.b64encode(data).decode('ascii')})"
        faces.append(f'@font-face{{font-family:"Tachos Sans";font-weight:{weight};src:{source}}}')
    return "".join(faces)
