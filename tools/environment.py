"""Makes `.venv` and installs Tachos Edu in it, with the standard library alone."""

import errno
import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NoReturn

from tools import causes

ROOT = Path(__file__).resolve().parents[1]
WINDOWS = sys.platform == "win32"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = SCRIPTS / ("python.exe" if WINDOWS else "python")
MADE_FOR = VENV / "tachos-folder"
INSTALLED = VENV / "tachos-installed"
# Jupyter's settings, templates and extension, which even an editable install copies.
COPIED = ("tachos_edu/hosts/voila/etc", "tachos_edu/hosts/voila/share")


def variables() -> dict[str, str]:
    return {**os.environ, "PATH": f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"}


def _complaint(*command: object) -> str | None:
    """None if the command succeeds, and else all that it said."""
    try:
        done = subprocess.run(
            list(map(str, command)),
            cwd=ROOT,
            env={**variables(), "PYTHONIOENCODING": "utf-8"},
            # A proxy that wants a password must not leave pip waiting behind a silent window.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        return f"{error}\n"
    return f"{done.stdout.decode(errors='replace')}\n" if done.returncode else None


def _fail(said: str, cause: str = "") -> NoReturn:
    words = causes.say(cause or causes.cause_of(said, ROOT), ROOT)
    sys.exit(f"{said}\n{'=' * 72}\n{words}\n{'=' * 72}")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def _lock(file: IO[bytes]) -> bool:
    """False while another process holds it. A disk that has no locks holds nobody up."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # Far past the end, since Windows lets nobody read what is locked.
            file.seek(2**30)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)
    return True


@contextmanager
def _alone() -> Iterator[None]:
    """An impatient second double click must not install over the first."""
    with (ROOT / "run.py").open("rb", buffering=0) as file:
        if not _lock(file):
            print(causes.say("waiting", ROOT), flush=True)
            while not _lock(file):
                time.sleep(0.5)
        yield


def _make() -> None:
    """Keep a `.venv` that works. One that was moved, or has lost its Python, does not. Nor does
    one in which nothing could be installed, if the teacher has since got another Python."""
    fit = "sys.version_info >= (3, 11)" if INSTALLED.exists() else f"sys.version == {sys.version!r}"
    works = not _complaint(PYTHON, "-c", f"import sys; sys.exit(not {fit})")
    if works and _read(MADE_FOR) in ("", str(ROOT)):
        said = _complaint(PYTHON, "-c", "import pip") and _complaint(PYTHON, "-m", "ensurepip")
    else:
        said = _complaint(sys.executable, "-m", "venv", "--clear", VENV)
    if said:
        _fail(said)
    MADE_FOR.write_text(str(ROOT), encoding="utf-8")


def _install(wanted: str, *, try_uv: bool) -> None:
    """uv takes a third of the time, but only pip follows a computer's pip settings."""
    pinned = ["install", "--quiet", "--constraint", "constraints.txt"]
    pip = [PYTHON, "-m", "pip", *pinned, "--disable-pip-version-check", "--no-input", "--compile"]
    uv = [PYTHON, "-m", "uv", "pip", *pinned, "--python", PYTHON, "--compile-bytecode"]
    if try_uv and not _complaint(*pip, "uv") and not _complaint(*uv, "--editable", wanted):
        return
    if said := _complaint(*pip, "--editable", wanted):
        _fail(said)


def set_up(*, for_tests: bool) -> None:
    recipe = str(ROOT) + _read(ROOT / "pyproject.toml") + _read(ROOT / "constraints.txt")
    files = sorted(file for folder in COPIED for file in (ROOT / folder).rglob("[!.]*"))
    copied = b"".join(file.read_bytes() for file in files if file.is_file())
    digest = hashlib.sha256(recipe.encode() + copied).hexdigest()
    wanted = ".[test]" if for_tests else "."
    enough = (f"{digest} {wanted}", f"{digest} .[test]")
    with _alone():
        if _read(INSTALLED) in enough and not _complaint(PYTHON, "-c", ""):
            return
        if causes.is_too_long(ROOT):
            _fail("", "long_path")
        print(causes.say("installing", ROOT), flush=True)
        try:
            _make()
            _install(wanted, try_uv=for_tests)
            _complaint(PYTHON, "-m", "compileall", "-q", "tachos_edu")
            INSTALLED.write_text(enough[0], encoding="utf-8")
        except OSError as error:
            _fail(f"{error}\n")
