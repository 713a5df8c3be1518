"""What may be shown of a served folder: its notebooks, and the pictures that they name."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

# Windows takes types from its registry, which lacks some of these.
PICTURE_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "avif", "bmp")},
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_DEPTH = 3


def _reading_order(path: Path) -> list[list[str]]:
    """Whatever the case and accents, and 2 before 10."""
    plain = (unicodedata.normalize("NFD", part).casefold() for part in path.with_suffix("").parts)
    bare = ("".join(c for c in part if not unicodedata.combining(c)) for part in plain)
    *folders, name = (re.sub(r"\d+", lambda digits: digits[0].zfill(12), part) for part in bare)
    return [folders, [name]]


def _walk(root: Path) -> Iterator[Path]:
    for place, folders, files in os.walk(root):
        here = Path(place).relative_to(root)
        folders[:] = [f for f in folders if f[0] != "." and len(here.parts) < _DEPTH]
        yield from (here / f for f in files if f[0] != "." and f.endswith(".ipynb"))


def notebooks_in(root: Path) -> list[Path]:
    """Relative to `root`, down to three folders deep, leaving out what is hidden."""
    return sorted(_walk(root), key=_reading_order)


def _names(notebook: Path, picture: Path) -> bool:
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
    except (OSError, ValueError, KeyError, TypeError):
        return False
    path = Path(os.path.relpath(picture, notebook.parent)).as_posix()
    # A Mac may spell an accent one way in a file's name and another in a text.
    path, text = (unicodedata.normalize("NFC", s) for s in (path, f"{text}\n{unquote(text)}"))
    return bool(re.search(rf"(?<![\w./-])(\./)?{re.escape(path)}(?!\w)", text))


def is_shown_picture(root: Path, path: Path) -> bool:
    """A photo of the class that lies in the same folder, but in no notebook, is not."""
    file = root / path
    return (
        path.suffix.lower() in PICTURE_TYPES
        and not any(part.startswith(".") for part in path.parts)
        and os.path.isfile(file)  # noqa: PTH113 - `is_file` raises on a name that is too long
        and file.resolve().is_relative_to(root)
        and any(_names(root / notebook, file) for notebook in _walk(root))
    )
