"""What makes the site an app: its manifests, its icons, and the worker that keeps it offline."""

import hashlib
import json

from tachos_edu.hosts.site.archives import Files
from tachos_edu.hosts.site.pages import BROWSER, BUILD_MARK

_PAPER = "#f6efe0"
_ICON_SIZES = (192, 512)


def icons() -> Files:
    names = (f"icon-{size}.png" for size in _ICON_SIZES)
    return {name: (BROWSER / name).read_bytes() for name in names}


def manifest(lang: str) -> bytes:
    """For a language's folder: an app that is added from a Spanish page opens in Spanish."""
    pictures = [
        {"src": f"../icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    fields = {
        "name": "Tachos Edu",
        "lang": lang,
        "start_url": "home.html",
        "scope": "../",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": pictures,
    }
    return json.dumps(fields).encode()


def kept_offline(files: Files) -> Files:
    """The files with this build's name in each page, and last of all the service worker."""
    digest = hashlib.sha256()
    for path in sorted(files):
        digest.update(path.encode() + files[path])
    name = digest.hexdigest()[:12]
    named = {
        path: data.replace(BUILD_MARK.encode(), name.encode()) if path.endswith(".html") else data
        for path, data in files.items()
    }
    build = json.dumps({"name": name, "files": {path: len(files[path]) for path in sorted(files)}})
    script = (BROWSER / "offline.js").read_text(encoding="utf-8")
    return named | {"offline.js": f"const BUILD = {build};\n{script}".encode()}
