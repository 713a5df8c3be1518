"""Every file of the site, by its path."""

import hashlib
import json
from pathlib import Path

from tachos_edu.hosts.site import archives, runtime
from tachos_edu.hosts.site.pages import BROWSER, Pages
from tachos_edu.i18n import languages
from tachos_edu.render import addresses, assets

_PYODIDE = f"pyodide-{runtime.VERSION}"
_PYODIDE_NOTICE = (
    f"== Pyodide {runtime.VERSION} ==\n\nUnmodified, under the Mozilla Public License 2.0, with "
    "Python under the PSF License.\nSource and licences: https://github.com/pyodide/pyodide\n\n"
)


def _stamped(name: str, data: bytes) -> str:
    """A name that changes with the content, so that no cache mixes two builds."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"


def site_files(
    notebooks: Path, look: Path, pyodide: dict[str, bytes], lang: str
) -> dict[str, bytes]:
    # Some web servers do not know that `.mjs` is a script.
    files = {f"{_PYODIDE}/{n.replace('.mjs', '.js')}": data for n, data in pyodide.items()}

    def add(name: str, content: str | bytes) -> str:
        data = content.encode() if isinstance(content, str) else content
        files[path := _stamped(name, data)] = data
        return path

    python = {
        "pyodide": _PYODIDE,
        "boot": (Path(__file__).with_name("inside") / "bytecode.py").read_text(encoding="utf-8"),
        "package": add("tachos.zip", archives.archive(archives.PACKAGE)),
        "libraries": {n: add(f"{n}.zip", archives.archive(n)) for n in archives.LIBRARIES},
        "ahead": archives.needed_to_explain(),
    }
    worker = f"const BUILD = {json.dumps(python)};\n{assets.script(BROWSER / 'worker.js')}"
    pages = Pages(
        look,
        {
            "worker": add("worker.js", worker),
            "script": add("page.js", assets.script(BROWSER / "page.js")),
            "styles": add("styles.css", assets.font_faces() + assets.styles()),
        },
    )
    for language in languages():
        for address, file in addresses.pages(notebooks, language).items():
            files[f"{address}.html"] = pages.page(notebooks, file)
        if f"{language}/home.html" in files:
            files[f"{language}/index.html"] = pages.entrance("home.html", language)
    files["index.html"] = pages.entrance(f"{lang}/home.html", lang)
    files["LICENSES.txt"] = (_PYODIDE_NOTICE + archives.licences()).encode()
    # GitHub Pages then publishes the files as they are.
    files[".nojekyll"] = b""
    return files
