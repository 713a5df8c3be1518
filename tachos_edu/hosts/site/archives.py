"""This package and its libraries as zip files, copied from the running environment."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

Files = dict[str, bytes]

PACKAGE = "tachos_edu"
# Pure Python all. The browser fetches each group when it is first imported.
LIBRARIES = {"maths": ("sympy", "mpmath"), "reportlab": ("reportlab",), "mistune": ("mistune",)}

_UNUSED_FOLDERS = {"__pycache__", "tests", "benchmarks"}
_SERVER_SIDE = ("hosts/", "cli/", "notebooks/", "school/", "render/browser/", "__main__", "serving")
_INSIDE = ("hosts/__init__.py", "hosts/site/__init__.py", "hosts/site/inside/")
_FOR_HOMEWORK = ("school/__init__.py", "school/route.py", "school/slips.py")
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


def _is_for_browsers(name: str, path: Path) -> bool:
    text = path.as_posix()
    inside = text.startswith(_INSIDE + _FOR_HOMEWORK)
    server_side = name == PACKAGE and text.startswith(_SERVER_SIDE) and not inside
    return not server_side and not _UNUSED_FOLDERS & set(path.parts)


def contents(*names: str) -> Files:
    return {
        file.relative_to(root.parent).as_posix(): file.read_bytes()
        for name, root in zip(names, map(_root, names), strict=True)
        for file in root.rglob("*")
        if _is_for_browsers(name, file.relative_to(root)) and file.is_file()
    }


def packed(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same bytes for the same files, whenever they are packed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path], method, compresslevel=6)
    return buffer.getvalue()


def unpacked(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def modules(files: Files) -> list[str]:
    stems = (path.rpartition(".")[0] for path in files if path.endswith((".py", ".pyc")))
    return sorted(stem.removesuffix("/__init__").replace("/", ".") for stem in stems)


def licences() -> str:
    """The licence texts of everything in the archives."""
    texts = [
        f"== {name} {metadata.version(name)} ==\n\n{file.read_text(encoding='utf-8')}"
        for group in ((PACKAGE,), *LIBRARIES.values())
        for name in group
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN")
    ]
    return "\n\n".join(texts)


def needed_to_explain() -> list[str]:
    """The files of SymPy and mpmath that the first explanation imports."""
    command = [sys.executable, "-X", "utf8", "-P", "-c", _LIST_MODULES]
    listed = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    roots = [_root(name) for name in LIBRARIES["maths"]]
    return sorted(
        {
            file.relative_to(root.parent).as_posix()
            for file in map(Path, listed.splitlines())
            for root in roots
            if file.is_relative_to(root)
        }
    )
