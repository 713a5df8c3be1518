"""Compiles each module once for each browser. Pyodide loads this file as `sitecustomize`.

Compiling is most of Python's start here. What the build did not compile, the first visit does, and
the browser keeps the result for the next. What this file imports may be compiled on every visit,
hence neither `typing` nor `pathlib`.
"""

import marshal
import zipimport
from importlib.machinery import SourceFileLoader

KEPT = "/bytecode"


class Bytecode:
    def __init__(self, kept: bytes) -> None:
        try:
            self.by_path: dict[str, bytes] = dict(marshal.loads(kept))
        except (EOFError, ValueError, TypeError):
            self.by_path = {}
        self.already_kept = len(self.by_path)

    def install(self) -> None:
        SourceFileLoader.source_to_code = staticmethod(  # type: ignore[method-assign,assignment]
            lambda source, path, *_, **__: self.compiled(path, source)
        )
        # Private, but the runtime is pinned to one version.
        vars(zipimport)["_compile_source"] = self.compiled

    def compiled(self, path: str, source: bytes) -> object:
        if path not in self.by_path:
            self.by_path[path] = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
        return marshal.loads(self.by_path[path])

    def compile_ahead(self, archive: str, file: str) -> None:
        if (path := f"{archive}/{file}") not in self.by_path:
            self.compiled(path, zipimport.zipimporter(archive).get_data(file))

    def to_keep(self) -> bytes | None:
        """All the bytecode, if there is more of it than last time."""
        if len(self.by_path) == self.already_kept:
            return None
        self.already_kept = len(self.by_path)
        return marshal.dumps(self.by_path)


if __name__ == "sitecustomize":
    with open(KEPT, "rb") as file:  # noqa: PTH123
        bytecode = Bytecode(file.read())
    bytecode.install()
