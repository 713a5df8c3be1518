"""This package and its libraries as zip files, copied from the running environment."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

PACKAGE = "tachos_edu"
# Pure Python all. The browser fetches each when it is first imported.
LIBRARIES = ("sympy", "mpmath", "reportlab", "mistune")

_UNUSED_FOLDERS = {"__pycache__", "tests", "benchmarks"}
_SERVER_SIDE = ("hosts/classroom/", "cli/", "notebooks/", "hosts/voila/")
_LIST_MODULES = """
import sys
from tachos_edu.screens.session import warm_up
warm_up()
for module in list(sys.modules.values()):
    print(getattr(module, "__file__", ""))
"""


def _root(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin, name
    return Path(spec.origin).parent


def _contents(name: str) -> Iterator[tuple[str, bytes]]:
    root = _root(name)
    for file in sorted(root.rglob("*")):
        parts = file.relative_to(root).parts
        unused = _UNUSED_FOLDERS & set(parts) or (
            name == PACKAGE and "/".join(parts).startswith(_SERVER_SIDE)
        )
        if file.is_file() and not unused:
            yield "/".join((name, *parts)), file.read_bytes()


def archive(name: str) -> bytes:
    """The same bytes for the same files, whenever they are packed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for path, data in _contents(name):
            packed.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def licences() -> str:
    """The licence texts of everything in the archives."""
    texts = [
        f"== {name} {metadata.version(name)} ==\n\n{file.read_text(encoding='utf-8')}"
        for name in (PACKAGE, *LIBRARIES)
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN")
    ]
    return "\n\n".join(texts)


def needed_to_explain() -> list[str]:
    """The libraries' files that the first explanation imports."""
    command = [sys.executable, "-X", "utf8", "-P", "-c", _LIST_MODULES]
    listed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    roots = [_root(name) for name in LIBRARIES]
    return sorted(
        {
            file.relative_to(root.parent).as_posix()
            for file in map(Path, listed.splitlines())
            for root in roots
            if file.is_relative_to(root)
        }
    )
