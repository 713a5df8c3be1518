"""Binder's steps in a clean environment, and its links under a prefix like Binder's."""

import os
import re
import secrets
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.publishing.installs import ROOT, TOOL, checkout, environment, run
from tests.publishing.visits import smoke_test
from tests.support.browser import LOAD_MS, run_in_lab
from tests.support.servers import running, wait_until
from tests.support.taps import tap

pytestmark = pytest.mark.publishing

PREFIX = "/binder/jupyter/user/sample-tachos-1a2b3c4d"
TOKEN = secrets.token_hex(16)


def documented(kind):
    text = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    return re.search(rf"\?urlpath=({kind}/\S+?/home\.ipynb)", text)[1]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    with checkout(tmp_path_factory.mktemp("binder") / "repository") as folder:
        yield folder


@pytest.fixture(scope="module")
def binder(repository):
    requirements = ("-r", "binder/requirements.txt")
    programs = environment(repository.with_name("venv"), *requirements, cwd=repository)
    env = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    env["JUPYTER_DATA_DIR"] = str(repository.with_name("data"))
    run(shutil.which("bash"), "binder/postBuild", cwd=repository, env=env)
    command = (
        *(programs / "jupyter-lab", "--ip=127.0.0.1", "--port=0", "--no-browser", "--allow-root"),
        *(f"--ServerApp.base_url={PREFIX}/", f"--IdentityProvider.token={TOKEN}"),
        # The tests have no internet.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
        # So that a second notebook opens without loading JupyterLab again.
        "--LabApp.expose_app_in_browser=True",
    )
    with running(*command, env=env, cwd=repository, ready=r"http://127.0.0.1:[1-9]\d+/") as server:
        yield server


def test_repo2docker_would_run_the_same_steps(repository):
    tool = (*TOOL, "jupyter-repo2docker")
    dockerfile = run(*tool, "--no-build", "--user-name", "jovyan", "--user-id", "1000", repository)
    # `.` in the requirements needs the whole repository, so the order matters.
    steps = [
        r"py-2d3-2e12-",
        r"COPY \S+ src/ \$\{REPO_DIR\}",
        r'pip install .*-r "binder/requirements.txt"',
        r"RUN ./binder/postBuild",
    ]
    assert re.search(".*".join(steps), dockerfile, re.DOTALL), dockerfile


def test_the_voila_link(binder, page):
    smoke_test(page, f"{binder.url}{PREFIX}/{documented('voila')}?token={TOKEN}")
    assert page.url.startswith(f"{binder.url}{PREFIX}/voila/render/")
    expect(page.locator("#page-loading")).to_have_attribute("aria-label", "Cargando")
    page.goto("about:blank")
    wait_until(lambda: not binder.kernels(), "the pages to give their kernels back")


def test_the_jupyterlab_link(binder, new_page):
    page = new_page(viewport={"width": 1500, "height": 1300})
    lab = SimpleNamespace(url=binder.url + PREFIX, printed_url=f"?token={TOKEN}")
    page.goto(f"{lab.url}/{documented('lab')}{lab.printed_url}")
    expect(page.locator(".jp-NotebookPanel")).to_be_visible(timeout=90_000)
    panel = run_in_lab(page, lab, "notebooks/es/games/tachos-play.ipynb")
    tap(panel, "seen")
    expect(panel.locator(".centre")).to_be_visible()


def choose(page, menu, command):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(f".lm-Menu [data-command='{command}']").click()


def test_a_restarted_kernel_in_jupyter_notebook_resumes_with_one_tap(binder, new_page, problems):
    # Jupyter Notebook's own complaints, on every notebook.
    problems.allow("Failed to restore the file browser", "reading 'schema'")
    page = new_page(viewport={"width": 1500, "height": 1300})
    # The page's short address, which leads to its shelf.
    page.goto(f"{binder.url}{PREFIX}/notebooks/notebooks/en/cero-play.ipynb?token={TOKEN}")
    expect(page.locator("[data-status=idle]")).to_be_attached(timeout=LOAD_MS)
    choose(page, "Run", "runmenu:run-all")
    tap(page, "seen")
    choose(page, "Kernel", "kernelmenu:restart")
    page.locator(".jp-Dialog button.jp-mod-accept").click()
    page.evaluate("window.stayed = true")
    page.get_by_role("button", name="Carry on").click()
    expect(page.locator(".banner")).to_be_empty(timeout=LOAD_MS)
    expect(page.locator(".centre")).to_be_visible()
    assert page.evaluate("window.stayed")
