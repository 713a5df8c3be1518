"""Sets up Tachos Edu in a `.venv` folder beside this file, and runs it.

    python run.py          serve the games
    python run.py open     the same, as the launchers "Abrir Tachos" do it
    python run.py lab      or any other `tachos` command, with its options
    python run.py test     run every check; or only some: python run.py test ruff mypy
                           --publishing adds those that need Linux, Node, Firefox and the internet
    python run.py test quick    the linters, and the tests that need no browser and no server

It runs before anything is installed, so it uses the standard library alone, and must be
readable by a Python that is too old, to be able to say so.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Tachos Edu necesita Python 3.11 o posterior. / Tachos Edu needs Python 3.11 or later.\n"
        "Python " + sys.version.split()[0] + " -> https://www.python.org/downloads/"
    )

from concurrent.futures import ThreadPoolExecutor
from typing import IO

from tools.causes import language
from tools.environment import PYTHON, ROOT, SCRIPTS, WINDOWS, set_up, variables

LINTERS: "dict[str, list[object]]"  # Tachos Edu needs Python 3.11 or later. Try: python3 run.py
LINTERS = {
    "ruff": [PYTHON, "-m", "ruff", "check", "."],
    "format": [PYTHON, "-m", "ruff", "format", "--check", "."],
    "layers": [SCRIPTS / "lint-imports"],
    "mypy": [PYTHON, "-m", "mypy"],
}
# The markers that choose each suite. Those asked for make one run, so that no core is left idle.
SUITES = {
    "quick": "not slow",
    "pytest": "not publishing",
    "nbval": "notebooks",
    "publishing": "publishing",
}
NEED_CHROMIUM = {"pytest", "publishing"}
CHROMIUM = (
    # The same engine with no window around it: the tests take a fifth less time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
FIREFOX = ("firefox-esr", "firefox")
# What else the publishing tests run, and the Debian package that has it.
PROGRAMS = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "soffice": "libreoffice-calc-nogui",
}


def succeeds(
    *command: object, output: "int | IO[bytes] | None" = None, seconds: "int | None" = None
) -> bool:
    try:
        done = subprocess.run(
            list(map(str, command)),
            cwd=ROOT,
            env=variables(),
            stdout=output,
            stderr=output,
            timeout=seconds,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def quietly(*command: object) -> bool:
    return succeeds(*command, output=subprocess.DEVNULL)


def apt_install(*packages: str) -> None:
    """Only as root on Debian and its kin, as in CI. Elsewhere the tests say what is missing."""
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing for the tests:", *packages, flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds(*apt, "update", seconds=120)
        install = [*apt, "install", "-y", "--no-install-recommends"]
        # If need be one at a time, since a system may have only some of them.
        if not succeeds(*install, *packages, seconds=600):
            for package in packages:
                succeeds(*install, package, seconds=600)


def missing_packages(names: "list[str]") -> "list[str]":
    def lacks(variable: str, *programs: str) -> bool:
        return variable not in os.environ and not any(map(shutil.which, programs))

    packages = []
    if NEED_CHROMIUM & set(names) and lacks("TACHOS_BROWSER", *CHROMIUM):
        packages.append("chromium-headless-shell")
    if "publishing" in names and lacks("TACHOS_FIREFOX", *FIREFOX):
        packages.append("firefox-esr")
    if "publishing" in names:
        packages += [package for program, package in PROGRAMS.items() if not shutil.which(program)]
    return packages


def get_browser() -> None:
    probe = [PYTHON, "-m", "tests.support.browser"]
    if quietly(*probe):
        return
    if "TACHOS_BROWSER" not in os.environ:
        apt_install("chromium")
        if quietly(*probe):
            return
        succeeds(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium", seconds=600)
    if not succeeds(*probe):
        sys.exit(1)


def pytest(suites: "list[str]") -> "list[object]":
    # A browser test often waits, and a worker more than there are cores fills those gaps.
    workers = min((os.cpu_count() or 1) + 1, 6)
    # A file's tests share their servers, and a notebook's cells their kernel.
    spread = ["-n", workers, "--dist", "loadfile", "--no-loadscope-reorder"]
    markers = " or ".join(f"({SUITES[name]})" for name in suites)
    options = ["-q", "--durations", "10", "--nbval", "--nbval-current-env"]
    return [PYTHON, "-m", "pytest", *options, *spread, "-m", markers]


def timed(command: "list[object]", output: "IO[bytes] | None" = None) -> "tuple[bool, float]":
    start = time.monotonic()
    return succeeds(*command, output=output), time.monotonic() - start


def test(names: "list[str]") -> int:
    publishing = "--publishing" in names
    names = [name for name in names if name != "--publishing"] or [*LINTERS, "pytest"]
    if set(names) - {*LINTERS, *SUITES}:
        sys.exit(f"The checks are: {', '.join([*LINTERS, *SUITES])}.")
    if publishing:
        names.append("publishing")
    suites = [name for name in SUITES if name in names]
    linters = [name for name in LINTERS if name in names or "quick" in names]
    # With this set, each server and kernel of a scratch install compiles Jupyter and SymPy anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor(2) as pool, tempfile.TemporaryFile() as said:
        browsers = pool.submit(apt_install, *missing_packages(names))
        set_up(for_tests=True)
        # The linters run beside the tests, and have their say afterwards.
        linted = pool.submit(lambda: {name: timed(LINTERS[name], said) for name in linters})
        browsers.result()
        if NEED_CHROMIUM & set(names):
            get_browser()
        results = {" + ".join(suites): timed(pytest(suites))} if suites else {}
        results = {**linted.result(), **results}
        said.seek(0)
        sys.stdout.buffer.write(b"\n" + said.read() + b"\n")
    for name, (passed, seconds) in results.items():
        print(f"{'passed' if passed else 'FAILED'}{seconds:5.0f} s  {name}")
    if "publishing" not in names:
        print("publishing not run: add --publishing (needs Linux, Node, Firefox and the internet)")
    return 0 if all(passed for passed, _ in results.values()) else 1


def tachos(arguments: "list[str]") -> int:
    set_up(for_tests=False)
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        arguments = ["serve", *arguments]
    if first == "open":
        arguments = ["open", "--lang", language(arguments), *arguments[1:]]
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
