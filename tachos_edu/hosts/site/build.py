"""Every file of the site, by its path."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from tachos_edu.hosts.site import app, archives, python, runtime
from tachos_edu.hosts.site.archives import Files
from tachos_edu.hosts.site.pages import BROWSER, Pages, read_notebook
from tachos_edu.i18n import languages
from tachos_edu.render import addresses, assets

_PYODIDE = f"pyodide-{runtime.VERSION}"
_PYODIDE_NOTICE = (
    f"== Pyodide {runtime.VERSION} ==\n\nUnmodified, but for the way its standard library is "
    "packed, under the Mozilla Public License 2.0, with Python under the PSF License.\n"
    "Source and licences: https://github.com/pyodide/pyodide\n\n"
)


def _stamped(name: str, data: bytes) -> str:
    """A name that changes with the content, so that no cache mixes two builds."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"


def _katex(static: Path) -> Files:
    found = (file for file in static.glob("katex-*/**/*") if file.is_file())
    return {f"assets/{file.relative_to(static).as_posix()}": file.read_bytes() for file in found}


def site_files(
    notebooks: Path,
    look: Path,
    pyodide: Files,
    lang: str,
    on_source: Callable[[], None],
    *,
    shipped: bool,
) -> Files:
    """`shipped` says that the notebooks are the package's own."""
    # First, so that a bad notebook is named before any long work.
    found = {
        address: (file.relative_to(notebooks), read_notebook(file))
        for language in languages()
        for address, file in addresses.pages(notebooks, language).items()
    }
    # Some web servers do not know that `.mjs` is a script.
    files = {
        f"{_PYODIDE}/{name.replace('.mjs', '.js')}": data
        for name, data in pyodide.items()
        if name not in (python.STDLIB, "package.json")
    }

    def add(name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        files[path := _stamped(name, data)] = data
        return path

    build = python.shipped(pyodide, add, on_source)
    first = (f"{_PYODIDE}/pyodide.asm.wasm", str(build["stdlib"]), str(build["package"]))
    build |= {"pyodide": _PYODIDE, "first": {path: len(files[path]) for path in first}}
    worker = f"const BUILD = {json.dumps(build)};\n{assets.script(BROWSER / 'worker.js')}"
    maths = (look / "static" / "maths.js").read_text(encoding="utf-8")
    pages = Pages(
        look,
        {
            "worker": add("worker.js", worker),
            "script": add("page.js", maths + assets.script(BROWSER / "page.js")),
            "styles": add("styles.css", assets.font_faces() + assets.styles()),
        },
        shipped=shipped,
    )
    for address, (path, notebook) in found.items():
        files[f"{address}.html"] = pages.page(path, notebook)
    for language in {address.lang for address in found}:
        files[f"{language}/app.webmanifest"] = app.manifest(language)
        if f"{language}/home.html" in files:
            files[f"{language}/index.html"] = pages.entrance("home.html", language)
    files["index.html"] = pages.entrance(f"{lang}/home.html", lang)
    files["LICENSES.txt"] = (_PYODIDE_NOTICE + archives.licences()).encode()
    # GitHub Pages then publishes the files as they are.
    return app.kept_offline(files | _katex(look / "static") | app.icons()) | {".nojekyll": b""}
