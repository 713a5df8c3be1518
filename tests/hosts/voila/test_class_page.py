"""`tachos open`, and the page on which its teacher opens the class."""

import errno
import re
from urllib.parse import urlsplit

import psutil
import pytest
import requests

from tachos_edu.cli import main, serve_command
from tachos_edu.render.addresses import CLASS_PAGE_VARIABLE
from tachos_edu.widgets import home
from tests.publishing.static import file_server
from tests.support.screens import Visitor
from tests.support.servers import is_running, tachos_server


def press(server, wish, headers=None, **changed):
    with requests.Session() as browser:
        browser.trust_env = False
        page = browser.get(url := f"{server.url}/class?lang=en").text
        form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
        percent, whole = map(int, re.search(r"what is (\d+)% of (\d+)", page).groups())
        form |= {"do": wish, "answer": percent * whole // 100, **changed}
        return browser.post(url, form, headers=headers, allow_redirects=False)


def listening(server):
    processes = (psutil.Process(server.process.pid), *filter(is_running, server.descendants()))
    found = (each for process in processes for each in process.net_connections())
    return {each.laddr.ip for each in found if each.status == psutil.CONN_LISTEN}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    env = dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(data))
    with tachos_server("open", "--warm", "0", env=env) as server:
        server.folder = data
        yield server


@pytest.mark.parametrize(
    ("how", "status"),
    [
        ({"answer": "7"}, 200),
        ({"question": "0-0", "answer": "0"}, 200),
        ({"_xsrf": ""}, 403),
        ({"headers": {"Origin": "http://127.0.0.1:1"}}, 404),
        ({"headers": {"Origin": "null"}}, 404),
        ({"headers": {"Host": "other.test"}}, 403),
    ],
)
def test_neither_a_child_nor_another_site_opens_the_class(server, how, status):
    response = press(server, "open", **how)
    assert (response.status_code, server.descendants()) == (status, [])
    assert "frame-ancestors 'self'" in response.headers["Content-Security-Policy"]


def test_a_second_double_click_opens_the_page_again(server, monkeypatch):
    monkeypatch.setattr("webbrowser.open", (shown := []).append)
    assert main(["open", "--port", str(urlsplit(server.url).port)]) == 0
    assert shown == [f"{server.url}/"]


def test_a_port_that_another_program_holds_is_named(tmp_path, capsys):
    with file_server(tmp_path) as other:
        assert main(["open", "--port", str(other.server_port)]) == 1
    assert "Otro programa está usando el puerto" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("error", "says"),
    [(OSError(errno.ENOSPC, "?"), "disk is full"), (ImportError("zmq"), "does not know")],
)
def test_a_failed_start_says_what_is_known_of_it(error, says, monkeypatch, capsys):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr(serve_command, "run", fail)
    assert main(["open", "--lang", "en"]) == 1
    assert says in capsys.readouterr().err


def test_the_class_listens_from_one_button_to_the_next(server):
    (blocked := server.folder / "tachos-edu").touch()
    assert re.search("could not be opened.*classes.sqlite3", press(server, "open").text)
    blocked.unlink()
    assert listening(server) == {"127.0.0.1"}

    link = press(server, "open").headers["Location"]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/teacher\?secret=\w+&lang=en", link)
    assert press(server, "open").headers["Location"] == link
    assert "The class is open" in press(server, "quit").text
    assert "secret" not in press(server, "close", answer="7").text + server.output()
    assert listening(server) == {"127.0.0.1", "0.0.0.0"}

    press(server, "close")
    assert listening(server) == {"127.0.0.1"}
    assert "has stopped" in press(server, "quit").text
    assert server.process.wait(30) == 0


@pytest.mark.parametrize("address", ["", "/class"])
def test_the_home_page_leads_there_only_where_a_server_offers_it(address, monkeypatch):
    monkeypatch.setenv(CLASS_PAGE_VARIABLE, address)
    visitor = Visitor(home("en")._screen)
    assert "The class" not in visitor.session.tree.html()
    visitor.tap("visit", "grown_ups")
    assert ('href="/class?lang=en"' in visitor.session.tree.html()) == bool(address)
