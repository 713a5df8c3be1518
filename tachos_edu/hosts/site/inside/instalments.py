"""Imports a large library a little at a time, since there is no thread to leave it to.

SymPy's `__init__` files are lists of imports. An import is broken off only between two entries of
such a list, never inside a module that defines things. Whoever imports the library next, this
module or a screen that cannot wait, runs those lists again in the same module objects, and so
carries on from where it stopped.
"""

import sys
import time
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec
from math import inf
from types import ModuleType
from typing import Any


class _BreakOff(BaseException):
    """Not an Exception, which a library might catch."""


class _Again:
    """The loader of a package that was broken off."""

    def __init__(self, module: Any) -> None:
        self.module, self.loader = module, module.__spec__.loader

    def create_module(self, spec: ModuleSpec) -> Any:
        return self.module

    def exec_module(self, module: Any) -> None:
        module.__spec__.loader = self.loader
        self.loader.exec_module(module)


class _Instalments:
    def __init__(self, libraries: tuple[str, ...]) -> None:
        self.libraries, self.deadline = libraries, inf
        self.halfway: dict[str, Any] = {}
        self.seen: set[str] = set()

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if module := self.halfway.pop(name, None):
            spec: ModuleSpec = module.__spec__
            spec.loader = _Again(module)  # type: ignore[assignment]
            return spec
        # Never twice at one name, so that each instalment gets further.
        if name not in self.seen and time.monotonic() > self.deadline:
            self.seen.add(name)
            begun = {n: m for n, m in sys.modules.items() if _is_being_run(m)}
            if all(map(self._is_a_list, begun.values())):
                self.halfway |= begun
                raise _BreakOff
        return None

    def _is_a_list(self, module: ModuleType) -> bool:
        return module.__name__.partition(".")[0] in self.libraries and "__path__" in vars(module)


def _is_being_run(module: object) -> bool:
    # Private, but the runtime is pinned to one version.
    return getattr(getattr(module, "__spec__", None), "_initializing", False) is True


def import_slowly(libraries: tuple[str, ...], seconds: float) -> Iterator[None]:
    """Yields at the first safe place after each `seconds` of work."""
    sys.meta_path.insert(0, finder := _Instalments(libraries))
    for library in libraries:
        while library not in sys.modules:
            finder.deadline = time.monotonic() + seconds
            try:
                import_module(library)
            except _BreakOff:
                pass
            finally:
                finder.deadline = inf
            yield
    sys.meta_path.remove(finder)
