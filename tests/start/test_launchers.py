"""The files that a teacher double-clicks, with a stand-in for `run.py`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAC, LINUX = "Abrir Tachos (Mac).command", "Abrir Tachos (Linux).sh"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def program(file, text):
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Matemáticas de 3.º (año & más)" / "tools").mkdir(parents=True)
    shutil.copy(ROOT / "tools/launch.sh", folder)
    for name in (MAC, LINUX):
        shutil.copy(ROOT / name, folder.parent)
    (folder.parent / "run.py").write_text("import sys; print('ran', *sys.argv[1:]); sys.exit(3)")
    (tmp_path / "bin").mkdir()
    # They hide this computer's own.
    for version in ("", "3", "3.11", "3.12", "3.13", "3.14"):
        program(tmp_path / "bin" / f"python{version}", "exit 1")
    return folder.parent


def start(launcher, stdin=subprocess.DEVNULL, **variables):
    path = f"{launcher.parents[1] / 'bin'}:/usr/bin:/bin"
    env = {"PATH": path, **variables}
    return subprocess.Popen([launcher], env=env, stdin=stdin, stdout=subprocess.PIPE, text=True)


@posix
@pytest.mark.parametrize("name", [MAC, LINUX])
def test_a_launcher_passes_over_an_old_python_and_says_when_there_is_no_other(folder, name):
    assert "Falta Python 3.11" in start(folder / name).communicate()[0]
    program(folder.parent / "bin/python3.12", f'exec "{sys.executable}" "$@"')
    assert start(folder / name).communicate()[0] == "ran open\n"


@posix
def test_a_failure_stays_on_screen_until_enter(folder):
    keyboard, terminal = os.openpty()
    with start(folder / MAC, stdin=terminal) as launcher:
        said = ""
        while not said.endswith("Press Enter to close. "):
            said += launcher.stdout.read(1) or pytest.fail(said)
        assert launcher.poll() is None
        os.write(keyboard, b"\n")
    assert launcher.returncode == 1
    os.close(keyboard), os.close(terminal)


@posix
def test_from_a_file_manager_the_linux_one_opens_a_window(folder):
    program(folder.parent / "bin/x-terminal-emulator", 'echo window "$1"; shift; exec "$@"')
    assert start(folder / LINUX, DISPLAY=":0").communicate()[0].startswith("window -e\nFalta")


def test_each_has_the_line_endings_of_its_system():
    batch = (ROOT / "Abrir Tachos (Windows).bat").read_bytes()
    assert batch.isascii() and batch.count(b"\n") == batch.count(b"\r\n") > 0
    for name in (MAC, LINUX, "tools/launch.sh"):
        assert b"\r" not in (ROOT / name).read_bytes()
