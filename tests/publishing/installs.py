"""Scratch environments that hold Tachos Edu as a user would have it."""

import filecmp
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import contextmanager, suppress
from importlib.util import cache_from_source
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).parents[2]
UV = (sys.executable, "-m", "uv", "--quiet")
TOOL = (*UV, "tool", "run", "--python", sys.executable)
PINNED = ("--constraint", ROOT / "constraints.txt")


def run(*command, cwd=None, env=None):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@contextmanager
def checkout(folder):
    """A git repository of the files as they are now, committed or not, and gone afterwards."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=folder)
    yield folder
    shutil.rmtree(folder)


@contextmanager
def shared_folder(tmp_path_factory, name):
    """The same for every worker of a run, and held by one at a time."""
    import fcntl  # Like every publishing test, it is not for Windows.

    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield folder


def build(folder):
    """An sdist, a wheel made from it, and a git bundle and a list of their source files.
    A folder that has them is left as it is."""
    if not (listed := folder / "files").exists():
        with checkout(folder / "checkout") as source:
            run(*UV, "build", "--out-dir", folder, source)
            run("git", "bundle", "create", folder / "bundle", "--all", cwd=source)
            listed.write_text(run("git", "ls-files", cwd=source), "utf-8")
    files = listed.read_text("utf-8").splitlines()
    wheel, sdist = next(folder.glob("*.whl")), next(folder.glob("*.tar.gz"))
    return SimpleNamespace(wheel=wheel, sdist=sdist, bundle=folder / "bundle", files=files)


def shared_build(tmp_path_factory):
    with shared_folder(tmp_path_factory, "dist") as folder:
        return build(folder)


def lend_bytecode(folder):
    """Spare an environment from compiling the files that the tests' own has compiled."""
    own = Path(sysconfig.get_path("purelib"))
    other = folder / own.relative_to(sys.prefix)
    for source in own.rglob("*.py"):
        twin = other / source.relative_to(own)
        with suppress(FileNotFoundError):
            if filecmp.cmp(source, twin):
                shutil.copystat(source, twin)
                (twin.parent / "__pycache__").mkdir(exist_ok=True)
                shutil.copyfile(cache_from_source(source), cache_from_source(twin))


def environment(folder, *requirements, cwd=None):
    """The `bin` folder of a new environment."""
    run(*UV, "venv", "--python", sys.executable, folder)
    run(*UV, "pip", "install", "--python", folder, *requirements, cwd=cwd)
    lend_bytecode(folder)
    return folder / "bin"


def versions(programs):
    listed = run(*UV[:-1], "pip", "list", "--format", "json", "--python", programs.parent)
    return {package["name"]: package["version"] for package in json.loads(listed)}


def version_of(python):
    return tuple(map(int, re.findall(r"\d+", run(python, "--version"))[:2]))


def newest_python(folder):
    """conda-forge's newest if there is a program to fetch it, and otherwise the newest here."""
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        channel = ("--override-channels", "--channel", "conda-forge")
        run(conda, "create", "--yes", "--quiet", "--prefix", folder, *channel, "python")
        return folder / "bin" / "python"
    listed = run(*UV[:-1], "python", "list", "--only-installed", "--output-format", "json")
    found = [python["path"] for python in json.loads(listed)]
    if shutil.which("pyenv"):
        found += Path(run("pyenv", "root").strip()).glob("versions/3.*/bin/python")
    return max(found, key=version_of)
