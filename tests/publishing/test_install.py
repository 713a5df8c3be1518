"""Each way to install gives a `tachos` that works from an empty folder, with the checkout gone."""

import re
import shutil
import sys
import tomllib
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from uv import find_uv_bin

from tests.publishing import installs
from tests.publishing.installs import PINNED, ROOT, UV, environment, run
from tests.publishing.visits import smoke_test
from tests.support.servers import running

pytestmark = pytest.mark.publishing

SERVE = ("serve", "--no-browser", "--port", "0", "--warm", "1")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return installs.build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def wheel(built):
    return built.wheel


@pytest.fixture(scope="module")
def pinned(tmp_path_factory, wheel):
    return environment(tmp_path_factory.mktemp("pinned"), wheel, "pip", *PINNED)


def assert_serves(*tachos, env=None):
    with running(*tachos, *SERVE, env=env) as server, urlopen(server.url, timeout=120) as home:
        html = home.read().decode()
    assert "application/vnd.jupyter.widget-view+json" in html
    assert "<script>tachosPage.failed()" not in html


def assert_runs_every_page(programs, built, folder):
    said = run(programs / "python", "-I", Path(__file__).with_name("every_page.py"), cwd=folder)
    ran = [Path(path) for path in re.findall(r"^ran (.*)", said, re.MULTILINE)]
    assert all(path.is_relative_to(programs.parent) for path in ran)
    shipped = (Path(name) for name in built.files if re.fullmatch(r"notebooks/.*\.ipynb", name))
    assert {path.parts[-2:] for path in ran} == {path.parts[-2:] for path in shipped}


def assert_works(programs, built, page, folder):
    assert_runs_every_page(programs, built, folder)
    with running(programs / "tachos", *SERVE) as server:
        smoke_test(page, server.url)
        page.close()


def test_the_wheel(pinned, built, page, tmp_path):
    assert_works(pinned, built, page, tmp_path)


def test_the_wheel_has_every_file_of_the_package(built, wheel):
    listed = {name for name in built.files if name.startswith("tachos_edu/")}
    assert listed - set(zipfile.ZipFile(wheel).namelist()) == set()


@pytest.mark.parametrize("source", ["sdist", "git"])
def test_pip_installs_the_same_files_as_the_wheel(source, built, pinned, tmp_path):
    run(*UV, "pip", "uninstall", "--python", pinned.parent, "tachos-edu")
    run("git", "clone", built.bundle, checkout := tmp_path / "checkout")
    wanted = built.sdist if source == "sdist" else f"git+{checkout.as_uri()}"
    run(pinned / "pip", "install", "--no-compile", wanted, cwd=tmp_path)
    shutil.rmtree(checkout)
    packages = next(pinned.parent.glob("lib/*/site-packages"))
    with zipfile.ZipFile(built.wheel) as archive:
        for name in archive.namelist():
            if name.startswith("tachos_edu/"):
                assert (packages / name).read_bytes() == archive.read(name), name
    assert_serves(pinned / "tachos")


def test_uvx(wheel):
    uvx = Path(find_uv_bin()).with_name("uvx")
    assert_serves(uvx, "--python", sys.executable, "--from", wheel, *PINNED, "tachos")


def test_pipx(wheel, tmp_path):
    pipx = environment(tmp_path / "pipx", "pipx[uv]") / "pipx"
    folders = {f"PIPX_{name}": str(tmp_path / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    run(pipx, "install", "--backend", "uv", wheel, env=folders)
    assert_serves(tmp_path / "BIN_DIR" / "tachos")


def test_the_oldest_dependencies_allowed(built, wheel, page, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = project["dependencies"]
    programs = environment(tmp_path / "venv", "--resolution", "lowest-direct", wheel, *needed)
    installed = installs.versions(programs)
    for requirement in map(Requirement, needed):
        (lowest,) = (bound.version for bound in requirement.specifier if bound.operator == ">=")
        assert Version(installed[requirement.name]) == Version(lowest), requirement
    assert_works(programs, built, page, tmp_path)


def test_the_newest_python_with_the_newest_dependencies(built, wheel, page, tmp_path):
    python = installs.newest_python(tmp_path / "python")
    version = installs.version_of(python)
    print("The newest Python is", version)
    assert version > (3, 11), "Install micromamba, or a Python newer than the oldest allowed."
    assert_works(environment(tmp_path / "venv", wheel, python=python), built, page, tmp_path)
