"""Sets up Tachos Edu in a `.venv` folder beside this file, and runs it.

    python run.py          serve the games
    python run.py lab      or any other `tachos` command, with its options
    python run.py test     run every check; or only some: python run.py test ruff mypy
                           --publishing adds those that need Linux, Node, Firefox and the internet

It runs before anything is installed, so it uses the standard library alone, carries its own
words, and must be readable by a Python that is too old, to be able to say so.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Tachos Edu necesita Python 3.11 o posterior. / Tachos Edu needs Python 3.11 or later.\n"
        "Python " + sys.version.split()[0] + " -> https://www.python.org/downloads/"
    )

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT: Path  # Tachos Edu needs Python 3.11 or later. Try: python3 run.py
ROOT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = SCRIPTS / ("python.exe" if WINDOWS else "python")
MADE_FOR = VENV / "tachos-folder"
INSTALLED = VENV / "tachos-installed"

PYTEST: "list[object]" = [PYTHON, "-m", "pytest", "-q", "-n", "2"]
CHECKS: "dict[str, list[object]]" = {
    "ruff": [PYTHON, "-m", "ruff", "check", "."],
    "format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "mypy": [PYTHON, "-m", "mypy"],
    "layers": [SCRIPTS / "lint-imports"],
    "pytest": [*PYTEST, "--dist", "worksteal", "--durations", "10"],
    # The cells of one notebook must go to one worker, in order.
    "nbval": [*PYTEST, "--dist", "loadfile", "--nbval-lax", "--nbval-current-env", "notebooks"],
    # Installs, the static site, Binder and JupyterHub. A file's tests share what they build.
    "publishing": [*PYTEST, "--dist", "loadfile", "--durations", "10", "-m", "publishing"],
}
NEED_CHROMIUM = {"pytest", "publishing"}


def succeeds(*command: object, quiet: bool = False, seconds: "int | None" = None) -> bool:
    output = subprocess.DEVNULL if quiet else None
    env = {**os.environ, "PATH": f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"}
    try:
        done = subprocess.run(
            list(map(str, command)),
            cwd=ROOT,
            env=env,
            stdout=output,
            stderr=output,
            timeout=seconds,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def make_environment() -> None:
    """Keep a `.venv` that works. One that was moved, or has lost its Python, does not."""
    works = succeeds(PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True)
    if works and read(MADE_FOR) in ("", str(ROOT)):
        made = succeeds(PYTHON, "-c", "import pip", quiet=True) or succeeds(
            PYTHON, "-m", "ensurepip"
        )
    else:
        made = succeeds(sys.executable, "-m", "venv", "--clear", VENV)
    if not made:
        sys.exit(
            f"No se pudo crear {VENV}. / {VENV} could not be made.\n"
            "Debian, Ubuntu: sudo apt install python3-venv"
        )
    MADE_FOR.write_text(str(ROOT), encoding="utf-8")


def install(wanted: str, *, try_uv: bool) -> bool:
    """uv takes a third of the time, but only pip follows a computer's pip settings."""
    pinned = ["install", "--quiet", "--constraint", "constraints.txt"]
    pip = [PYTHON, "-m", "pip", *pinned, "--disable-pip-version-check", "--compile"]
    uv = [PYTHON, "-m", "uv", "pip", *pinned, "--python", PYTHON, "--compile-bytecode"]
    if try_uv and succeeds(*pip, "uv") and succeeds(*uv, "--editable", wanted):
        return True
    return succeeds(*pip, "--editable", wanted)


def set_up(*, for_tests: bool) -> None:
    recipe = str(ROOT) + read(ROOT / "pyproject.toml") + read(ROOT / "constraints.txt")
    digest = hashlib.sha256(recipe.encode()).hexdigest()
    wanted = ".[test]" if for_tests else "."
    enough = (f"{digest} {wanted}", f"{digest} .[test]")
    if read(INSTALLED) in enough and succeeds(PYTHON, "-c", "", quiet=True):
        return
    print(
        "Instalando Tachos Edu: unos minutos. / Installing Tachos Edu: a few minutes.", flush=True
    )
    make_environment()
    if not install(wanted, try_uv=for_tests):
        sys.exit(
            "La instalación falló. Revisa la conexión a internet y prueba otra vez. / "
            "The installation failed. Check the internet connection and try again."
        )
    succeeds(PYTHON, "-m", "compileall", "-q", "tachos_edu")
    INSTALLED.write_text(enough[0], encoding="utf-8")


def apt_install(*packages: str) -> None:
    """Only as root on Debian and its kin, as in CI. Elsewhere the tests say what is missing."""
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing for the browser tests:", *packages, flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds(*apt, "update", seconds=120)
        # One at a time, since a system may have only some of them.
        for package in packages:
            succeeds(*apt, "install", "-y", "--no-install-recommends", package, seconds=600)


def missing_browsers(names: "list[str]") -> "list[str]":
    def lacks(variable: str, *programs: str) -> bool:
        return variable not in os.environ and not any(map(shutil.which, programs))

    packages = []
    chromium = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if NEED_CHROMIUM & set(names) and lacks("TACHOS_BROWSER", *chromium):
        packages.append("chromium-headless-shell")
    if "publishing" in names and lacks("TACHOS_FIREFOX", "firefox-esr", "firefox"):
        packages.append("firefox-esr")
    return packages


def get_browser() -> None:
    probe = [PYTHON, "-m", "tests.support.browser"]
    if succeeds(*probe, quiet=True):
        return
    if "TACHOS_BROWSER" not in os.environ:
        apt_install("chromium")
        if succeeds(*probe, quiet=True):
            return
        succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium", seconds=600)
    if not succeeds(*probe):
        sys.exit(1)


def test(names: "list[str]") -> int:
    publishing = "--publishing" in names
    names = [name for name in names if name != "--publishing"]
    if set(names) - set(CHECKS):
        sys.exit(f"The checks are: {', '.join(CHECKS)}.")
    names = names or [name for name in CHECKS if name != "publishing"]
    if publishing and "publishing" not in names:
        names.append("publishing")
    # With this set, each server and kernel of a scratch install compiles Jupyter and SymPy anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        browsers = pool.submit(apt_install, *missing_browsers(names))
        set_up(for_tests=True)
        browsers.result()
    if NEED_CHROMIUM & set(names):
        get_browser()
    results = {}
    for name in names:
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        results[name] = succeeds(*CHECKS[name]), time.monotonic() - start
    print()
    for name, (passed, seconds) in results.items():
        print(f"{name:12}{'passed' if passed else 'FAILED'}{seconds:6.0f} s")
    if "publishing" not in names:
        print("publishing  not run: add --publishing (needs Linux, Node, Firefox and the internet)")
    return 0 if all(passed for passed, _ in results.values()) else 1


def tachos(arguments: "list[str]") -> int:
    set_up(for_tests=False)
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    command = [str(PYTHON), "-P", "-m", "tachos_edu", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows has no exec. Ctrl-C reaches both processes, and this one waits for the other.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    try:
        return test(arguments[1:]) if arguments[:1] == ["test"] else tachos(arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
