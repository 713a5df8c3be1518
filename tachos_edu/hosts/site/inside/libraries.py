"""Fetches a library when it is first imported, so that a page waits only for what it uses."""

import sys
import zipfile
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec, PathFinder

# It opens its fonts by path, which a zip file cannot give.
_UNPACKED = {"reportlab"}


class _Finder:
    def __init__(self, names: Iterable[str], fetch: Callable[[str], str]) -> None:
        self.names, self.fetch = set(names), fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        place = self.fetch(name)
        if name in _UNPACKED:
            with zipfile.ZipFile(place) as archive:
                archive.extractall(place := place.removesuffix(".zip"))
        return PathFinder.find_spec(name, [place])


def offer(names: Iterable[str], fetch: Callable[[str], str]) -> None:
    """`fetch(name)` gives the path of a library's zip file."""
    sys.meta_path.append(_Finder(names, fetch))
