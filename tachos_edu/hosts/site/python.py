"""The Python that a site ships: first the modules that the package uses, compiled, and apart from
them all the others, which a browser fetches only if somebody's own notebook imports one.

Only Pyodide can make bytecode for Pyodide, so the build runs it under Node.js. With no Node.js
the libraries go whole, as source, and each browser compiles them once.
"""

import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from tachos_edu.hosts.site import archives
from tachos_edu.hosts.site.archives import Files

_HERE = Path(__file__).parent
STDLIB = "python_stdlib.zip"
_SECONDS = 600
_CACHED = re.compile(r"__pycache__/(\w+)\..*")


def _compiled(pyodide: Files, package: Files, maths: Files) -> Files:
    """The `.pyc` files of the modules in use, or none if Pyodide cannot run here."""
    if not (node := shutil.which("node")):
        return {}
    sources = {"tachos.zip": package, "maths.zip": maths}
    given = {name: archives.packed(files, zipfile.ZIP_STORED) for name, files in sources.items()}
    with tempfile.TemporaryDirectory() as folder:
        for name, data in (pyodide | given).items():
            Path(folder, name).write_bytes(data)
        command = [node, str(_HERE / "survey.cjs"), folder]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=_SECONDS)
        except (OSError, subprocess.SubprocessError):
            return {}
        return archives.unpacked(Path(folder, "compiled.zip").read_bytes())


def _split(sources: Files, compiled: Files) -> tuple[Files, Files]:
    used = {f"{path}c": compiled[f"{path}c"] for path in sources if f"{path}c" in compiled}
    return used, {path: data for path, data in sources.items() if f"{path}c" not in used}


def shipped(
    pyodide: Files, add: Callable[[str, bytes], str], on_source: Callable[[], None]
) -> dict[str, object]:
    """Gives each file to `add(name, data)`, which says where it goes, and returns the list of
    them for the worker. `on_source` hears that nothing could be compiled."""
    package = archives.contents(archives.PACKAGE)
    # The solvers' tables are most of the package, and a game needs one only for a robot or a hint.
    tables = {path: package.pop(path) for path in sorted(package) if path.endswith(".bin")}
    libraries = {name: archives.contents(*group) for name, group in archives.LIBRARIES.items()}
    stdlib = pyodide[STDLIB]
    if compiled := _compiled(pyodide, package, libraries["maths"]):
        for path in filter(lambda path: "/__pycache__/" in path, compiled):
            # The source stays by name alone, since the package lists its lessons by their files.
            package[path], package[_CACHED.sub(r"\1.py", path)] = compiled[path], b""
        libraries["maths"], libraries["maths-rest"] = _split(libraries["maths"], compiled)
        used, libraries["stdlib-rest"] = _split(archives.unpacked(stdlib), compiled)
        stdlib = archives.packed(used)
    else:
        on_source()
    return {
        "boot": (_HERE / "inside" / "bytecode.py").read_text(encoding="utf-8"),
        "stdlib": add("stdlib.zip", stdlib),
        "package": add("tachos.zip", archives.packed(package)),
        "later": {n: add(f"{n}.zip", archives.packed(files)) for n, files in libraries.items()}
        | {path: add(Path(path).name, data) for path, data in tables.items()},
        "modules": {name: archives.modules(files) for name, files in libraries.items()},
        "tables": list(tables),
        "ahead": [] if compiled else archives.needed_to_explain(),
    }
