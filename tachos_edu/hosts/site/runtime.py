"""Pyodide, which is published on npm: fetched once, checked, and kept in the user's cache."""

import base64
import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from tachos_edu.core.errors import TachosError

VERSION = "0.29.5"
# From `npm view pyodide@VERSION dist.integrity`.
INTEGRITY = "sha512-TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw=="  # noqa: E501
TARBALL = f"pyodide-{VERSION}.tgz"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
    "package.json",
)

_MAX_BYTES = 30_000_000
_SECONDS = 300


def _is_genuine(data: bytes) -> bool:
    return f"sha512-{base64.b64encode(hashlib.sha512(data).digest()).decode()}" == INTEGRITY


def _with_npm(npm: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=_SECONDS)
        return Path(folder, TARBALL).read_bytes()


def _without_npm() -> bytes:
    chosen = os.environ.get("NPM_CONFIG_REGISTRY") or os.environ.get("npm_config_registry")  # noqa: SIM112
    if not chosen:
        raise TachosError("site.no_npm", name=TARBALL)
    registry = chosen.rstrip("/")
    with urlopen(f"{registry}/pyodide/-/{TARBALL}", timeout=_SECONDS) as response:
        return bytes(response.read(_MAX_BYTES))


def _download() -> bytes:
    """npm, where there is one, knows the user's registry, proxy and credentials."""
    try:
        return _with_npm(npm) if (npm := shutil.which("npm")) else _without_npm()
    except TachosError:
        raise
    except (OSError, ValueError, HTTPException, subprocess.SubprocessError) as error:
        raise TachosError("site.no_download", name=TARBALL) from error


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(_MAX_BYTES)
    except OSError:
        return b""


def files(given: Path | None, on_download: Callable[[], None]) -> dict[str, bytes]:
    """What a browser needs of Pyodide, from a tarball that was given, cached or downloaded."""
    cached = user_cache_path("tachos-edu", appauthor=False) / TARBALL
    data = _read(given or cached)
    if not _is_genuine(data):
        if given:
            raise TachosError("site.wrong_runtime", path=str(given), name=TARBALL)
        on_download()
        if not _is_genuine(data := _download()):
            raise TachosError("site.damaged_download", name=TARBALL)
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(data)
    with tarfile.open(fileobj=io.BytesIO(data)) as tarball:
        return {
            name: stream.read()
            for name in FILES
            if (stream := tarball.extractfile(f"package/{name}"))
        }
