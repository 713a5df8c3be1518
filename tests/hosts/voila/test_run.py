import re
import runpy
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture
def run():
    """The names of `run.py`, with nothing set up and its commands only recorded."""
    names = runpy.run_path(str(ROOT / "run.py"))["main"].__globals__
    names["commands"], names["failing"] = [], set()

    def record(*command, **_):
        names["commands"].append(command)
        return not names["failing"] & set(command)

    names.update(succeeds=record, set_up=lambda for_tests: None)
    return names


def test_an_old_python_is_told_what_is_needed(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(str(ROOT / "run.py"))


def markers(run):
    """Those of each pytest run so far."""
    return [command[-1] for command in run["commands"] if "pytest" in command]


@pytest.mark.parametrize("failing", ["ruff", "mypy", "pytest"])
def test_one_failed_check_fails_the_run_and_the_rest_still_run(run, failing):
    assert run["main"](["test"]) == 0
    run["commands"].clear()
    run["failing"].add(failing)
    assert run["main"](["test"]) == 1
    assert {"ruff", "format", "mypy", "pytest"} <= {w for words in run["commands"] for w in words}


def test_publishing_runs_only_when_asked_and_is_named_either_way(run, capsys):
    assert run["main"](["test"]) == 0
    assert "not run: add --publishing" in capsys.readouterr().out
    run["failing"].add("pytest")
    assert run["main"](["test", "--publishing"]) == 1
    assert re.search("FAILED.* publishing", capsys.readouterr().out)
    assert markers(run) == ["(not publishing)", "(not publishing) or (publishing)"]
    assert "test --publishing" in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_quick_lints_and_leaves_out_the_slow_tests_and_the_browser(run):
    assert run["main"](["test", "quick"]) == 0
    words = {word for command in run["commands"] for word in command}
    assert (markers(run), "mypy" in words) == (["(not slow)"], True)
    assert "tests.support.browser" not in words


def test_only_the_named_checks_run(run):
    assert run["main"](["test", "ruff", "format"]) == 0
    assert run["main"](["test", "nbval"]) == 0
    assert markers(run) == ["(notebooks)"]
    assert not any("mypy" in command for command in run["commands"])
    with pytest.raises(SystemExit, match="The checks are: ruff"):
        run["main"](["test", "quik"])


def test_every_dependency_is_pinned():
    """If this fails, make constraints.txt again: docs/running.md has the command."""

    def names(lines):
        return {re.sub(r"[_.]", "-", re.match(r"[\w.-]+", line)[0].lower()) for line in lines}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = names(project["dependencies"] + project["optional-dependencies"]["test"])
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert needed - {project["name"]} <= names(pins)
    assert all(re.match(r"[\w.-]+==\d", pin) for pin in pins)


def test_only_the_browsers_that_are_needed_and_absent_are_installed(run, monkeypatch):
    for variable in ("TACHOS_BROWSER", "TACHOS_FIREFOX"):
        monkeypatch.delenv(variable, raising=False)
    present = set(run["PROGRAMS"])
    monkeypatch.setattr("shutil.which", present.__contains__)
    missing = run["missing_packages"]
    assert missing(["ruff", "nbval"]) == []
    assert missing(["pytest"]) == ["chromium-headless-shell"]
    assert missing(["publishing"]) == ["chromium-headless-shell", "firefox-esr"]
    present.add("google-chrome")
    assert missing(["publishing"]) == ["firefox-esr"]
    monkeypatch.setenv("TACHOS_FIREFOX", "my-firefox")
    assert missing(["publishing"]) == []
