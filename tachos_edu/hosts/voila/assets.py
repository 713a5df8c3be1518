"""Voilà's scripts, compressed once and then kept by the browser."""

import asyncio
import gzip
import mimetypes
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

# Windows takes types from its registry, where scripts are often plain text.
_TEXT_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def _with_chunks(main: Path) -> bytes:
    """Voilà's main script, after the fifty or so pieces that it would ask for one by one.

    Webpack takes up pieces that arrived before it, and still fetches any that this misses.
    """
    script = main.read_bytes()
    numbers = sorted(set(re.findall(rb"\.e\((\d+)\)", script)))
    chunks = [main.with_name(f"{number.decode()}.{main.name}") for number in numbers]
    # The leading semicolon keeps the first piece's "use strict" from ruling the others.
    return b"\n".join([b";", *(c.read_bytes() for c in chunks if c.is_file()), script])


@cache
def _compressed(file: Path) -> bytes:
    content = _with_chunks(file) if file.name == "voila.js" else file.read_bytes()
    return gzip.compress(content, compresslevel=6)


class Assets(RequestHandler):
    """Only for addresses that change with their content, by a version or a hash."""

    def initialize(self, folders: Sequence[str]) -> None:
        self.folders = folders

    def _find(self, name: str) -> Path:
        if not name.startswith("/") and ".." not in name.split("/"):
            for folder in self.folders:
                if (file := Path(folder, name)).is_file():
                    return file
        raise HTTPError(404)

    async def get(self, name: str) -> None:
        file = self._find(name)
        kind = _TEXT_TYPES.get(file.suffix) or mimetypes.guess_type(name)[0]
        self.set_header("Content-Type", kind or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if file.suffix in _TEXT_TYPES and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(await asyncio.to_thread(_compressed, file))
        else:
            self.write(file.read_bytes())

    def compute_etag(self) -> None:
        return None
