"""Run by a build, on Pyodide: uses the package, and writes the bytecode of all that it loads."""

import gc
import marshal
import pkgutil
import sys
import zipfile
import zipimport
from contextlib import suppress
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from types import CodeType

# Bytecode that is used without a look at its source (PEP 552).
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_codes: dict[str, CodeType] = {}


def _compile(path: str, source: bytes) -> CodeType:
    # Docstrings are half of a library. Pyodide reads its own, and we keep our assertions.
    whole = "pyodide/" in path or "tachos_edu/" in path
    if path not in _codes:
        _codes[path] = compile(source, path, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return _codes[path]


def _use_the_package() -> None:
    import tachos_edu
    from tachos_edu.hosts.site.inside.cells import Cells

    cells = Cells(print)
    for module in pkgutil.walk_packages(tachos_edu.__path__, "tachos_edu."):
        # ReportLab and Jupyter are not here.
        with suppress(ImportError):
            import_module(module.name)
    list(cells.warm_up())
    explain = import_module("tachos_edu.explain")
    explain.explain_missing([7], 10)
    explain.explain_expression("2 × (3 + 4)")
    # Python loads these by itself: for a zip file's names, a file's encoding and a date.
    for name in ("encodings.cp437", "encodings.utf_8_sig", "encodings.latin_1", "_strptime"):
        import_module(name)


def _survey() -> None:
    gc.set_threshold(0)
    vars(zipimport)["_compile_source"] = _compile
    SourceFileLoader.source_to_code = staticmethod(  # type: ignore[method-assign,assignment]
        lambda source, path, *_, **__: _compile(path, source)
    )
    sys.path.append("/lib/maths.zip")
    _use_the_package()
    # Those that were loaded before this began.
    for module in list(sys.modules.values()):
        if isinstance(loader := getattr(module, "__loader__", None), zipimport.zipimporter):
            _compile(path := str(module.__file__), loader.get_data(path))
    with zipfile.ZipFile("/compiled.zip", "w") as archive:
        for path, code in list(_codes.items()):
            if ".zip/" in path:
                name = path.partition(".zip/")[2] + "c"
            else:
                name = Path(cache_from_source(path)).relative_to(Path.cwd()).as_posix()
            archive.writestr(name, _UNCHECKED + marshal.dumps(code))


if __name__ == "__main__":
    _survey()
