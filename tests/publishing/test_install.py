"""Each way to install gives a `tachos` that works from an empty folder, with the checkout gone.

An environment is costly, so each tries one installer and one set of versions at once. The pinned
versions are tried by JupyterHub, from the wheel, and by Binder.
"""

import re
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from uv import find_uv_bin

from tests.publishing import installs
from tests.publishing.installs import ROOT, TOOL, run
from tests.publishing.visits import smoke_test
from tests.support.servers import running

pytestmark = pytest.mark.publishing


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return installs.shared_build(tmp_path_factory)


def assert_runs_every_page(programs, lang, folder):
    script = Path(__file__).with_name("every_page.py")
    said = run(programs / "python", "-I", script, lang, cwd=folder)
    ran = [Path(path) for path in re.findall(r"^ran (.*)", said, re.MULTILINE)]
    assert all(path.is_relative_to(programs.parent) for path in ran)
    pages = (ROOT / "notebooks" / lang).rglob("*.ipynb")
    assert {path.name for path in ran} == {p.name for p in pages if p.parent.name != "book"}


def assert_serves(page, *tachos):
    with running(*tachos, "serve", "--no-browser", "--port", "0", "--warm", "1") as server:
        smoke_test(page, server.url)
        page.close()


def test_the_wheel_has_every_file_of_the_package_and_every_notebook(built):
    listed = {name for name in built.files if name.startswith("tachos_edu/")}
    listed |= {f"tachos_edu/{name}" for name in built.files if name.startswith("notebooks/")}
    assert listed - set(zipfile.ZipFile(built.wheel).namelist()) == set()


@pytest.mark.parametrize("source", ["sdist", "git"])
def test_pip_installs_the_same_files_as_the_wheel(source, built, tmp_path):
    run("git", "clone", built.bundle, checkout := tmp_path / "checkout")
    wanted = built.sdist if source == "sdist" else f"git+{checkout.as_uri()}"
    alone = ("--no-deps", "--no-compile", "--target", target := tmp_path / "installed")
    run(sys.executable, "-m", "pip", "install", *alone, wanted, cwd=tmp_path)
    with zipfile.ZipFile(built.wheel) as archive:
        for name in archive.namelist():
            if not name.endswith(("/RECORD", "/WHEEL")):
                installed = target / re.sub(r"^[^/]+\.data/data/", "", name)
                assert installed.read_bytes() == archive.read(name), name
    assert (target / "bin" / "tachos").is_file()


def test_uvx_with_the_oldest_dependencies_allowed(built, page, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"]
    uvx = (
        *(Path(find_uv_bin()).with_name("uvx"), "--python", sys.executable, "--from", built.wheel),
        *("--resolution", "lowest-direct", *(f"--with={each}" for each in needed)),
    )
    folder = Path(run(*uvx, "python", "-c", "import sys; print(sys.prefix)", cwd=tmp_path).strip())
    installed = installs.versions(folder / "bin")
    for requirement in map(Requirement, needed):
        (lowest,) = (bound.version for bound in requirement.specifier if bound.operator == ">=")
        assert Version(installed[requirement.name]) == Version(lowest), requirement
    installs.lend_bytecode(folder)
    assert_runs_every_page(folder / "bin", "es", tmp_path)
    assert_serves(page, *uvx, "tachos")


def test_pipx_with_the_newest_python_and_dependencies(built, page, tmp_path):
    python = installs.newest_python(tmp_path / "python")
    version = installs.version_of(python)
    print("The newest Python is", version)
    assert version > (3, 11), "Install micromamba, or a Python newer than the oldest allowed."
    pipx = (*TOOL, "--from", "pipx[uv]", "pipx")
    folders = {f"PIPX_{name}": str(tmp_path / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(*pipx, "install", "--backend", "uv", "--python", python, built.wheel, env=folders)
    programs = tmp_path / "HOME/venvs/tachos-edu/bin"
    assert installs.version_of(programs / "python") == version
    assert_runs_every_page(programs, "en", tmp_path)
    assert_serves(page, tmp_path / "BIN_DIR" / "tachos")
