"""The set-up that `run.py` does, with its commands only recorded."""

import sys
import threading
from types import SimpleNamespace

import pytest

from tests.support.servers import wait_until
from tools import causes, environment


@pytest.fixture
def project(tmp_path, monkeypatch):
    project = SimpleNamespace(commands=[], failing={})

    def record(*command):
        project.commands.append(command)
        return next((said for word, said in project.failing.items() if word in command), None)

    monkeypatch.setattr(environment, "_complaint", record)
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    for name in ("MADE_FOR", "INSTALLED"):
        monkeypatch.setattr(environment, name, tmp_path / name)
    (tmp_path / "run.py").touch()
    return project


def installs(project):
    return [command for command in project.commands if "--editable" in command]


def test_it_installs_again_only_when_something_changed(project, tmp_path):
    for for_tests in (False, False, True, False, True):
        environment.set_up(for_tests=for_tests)
    (tmp_path / "constraints.txt").write_text("sympy==1.13\n")
    environment.set_up(for_tests=False)
    assert [command[-1] for command in installs(project)] == [".", ".[test]", "."]


def test_it_installs_again_when_a_file_that_jupyter_gets_changes(project, tmp_path):
    (folder := tmp_path / "tachos_edu/hosts/voila/share/labextensions").mkdir(parents=True)
    counts = []
    for name, text in (("extension.js", "1"), (".DS_Store", "x"), ("extension.js", "2")):
        (folder / name).write_text(text)
        environment.set_up(for_tests=False)
        counts.append(len(installs(project)))
    assert counts == [1, 1, 2]


def test_a_failed_install_shows_what_pip_said_and_the_cause_and_is_tried_again(project):
    project.failing["--editable"] = "OSError: [Errno 28] No queda espacio"
    for _ in range(2):
        with pytest.raises(SystemExit, match=r"(?s)No queda espacio.*El disco está lleno"):
            environment.set_up(for_tests=False)
    assert len(installs(project)) == 2


def test_after_a_failed_install_another_python_gets_a_new_environment(project):
    project.failing[f"import sys; sys.exit(not sys.version == {sys.version!r})"] = "\n"
    environment.set_up(for_tests=False)
    assert any("--clear" in command for command in project.commands)


@pytest.mark.parametrize(
    ("for_tests", "failing", "installers"),
    [(False, "", ["pip"]), (True, "", ["uv"]), (True, "--compile-bytecode", ["uv", "pip"])],
)
def test_only_the_tests_try_uv_and_pip_takes_over(project, for_tests, failing, installers):
    project.failing = {failing: "no"} if failing else {}
    environment.set_up(for_tests=for_tests)
    assert [command[2] for command in installs(project)] == installers


def test_a_second_double_click_waits_for_the_first_install(project, capsys):
    second = threading.Thread(target=environment.set_up, kwargs={"for_tests": False})
    with environment._alone():
        second.start()
        wait_until(lambda: "otra ventana" in capsys.readouterr().out, "the second to wait")
        assert project.commands == []
    second.join()
    assert len(installs(project)) == 1


def test_a_folder_too_deep_for_windows_is_refused_before_any_download(project, monkeypatch):
    monkeypatch.setattr(causes, "_allows_long_paths", lambda: False)
    assert [causes.is_too_long("C:\\" + "a" * n) for n in (94, 95)] == [False, True]
    monkeypatch.setattr(causes, "LONGEST_FOLDER", 3)
    with pytest.raises(SystemExit, match="too long for Windows"):
        environment.set_up(for_tests=False)
    assert project.commands == []
