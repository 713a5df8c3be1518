"""Fetches a library or a table when it is first used, so that no page waits for the others."""

import json
import sys
import zipfile
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

# It opens its fonts by path, which a zip file cannot give.
_UNPACKED = {"reportlab"}


class _Finder:
    def __init__(self, modules: dict[str, list[str]], fetch: Callable[[str], str]) -> None:
        self.archives = {module: name for name, listed in modules.items() for module in listed}
        self.fetch = fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.archives:
            return None
        place = self.fetch(self.archives[name])
        if name in _UNPACKED:
            with zipfile.ZipFile(place) as archive:
                archive.extractall(place := place.removesuffix(".zip"))
        return PathFinder.find_spec(name, ["/".join([place, *name.split(".")[:-1]])])


def offer(build: str, fetch: Callable[[str], str]) -> None:
    """`build` is the build's list, as JSON. `fetch(name)` gives the path of a file in it."""
    listed = json.loads(build)
    sys.meta_path.append(_Finder(listed["modules"], fetch))
    tables = {Path(name).resolve(): name for name in listed["tables"]}
    read = Path.read_bytes

    def read_bytes(self: Path) -> bytes:
        name = tables.get(self.resolve())
        return read(Path(fetch(name)) if name else self)

    Path.read_bytes = read_bytes  # type: ignore[method-assign]
