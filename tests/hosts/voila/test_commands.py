import gzip
import json
import re
import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tachos_edu.cli import main
from tachos_edu.hosts.voila.copies import copy_notebooks
from tachos_edu.hosts.voila.places import PAGE_EXTENSIONS
from tests.hosts.voila.samples import KERNEL, write_samples
from tests.support.servers import CTRL_C, WINDOWS, is_running, tachos_server, wait_until


def get(server, path, until=None, **headers):
    connection = HTTPConnection(server.url.removeprefix("http://"), timeout=90)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = b""
    while not (until and until in response.body) and (piece := response.read1()):
        response.body += piece
    response.text = response.body.decode(errors="replace")
    connection.close()
    return response


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_samples(tmp_path_factory.mktemp("serve") / "notebooks")
    (folder / "es" / "marks.csv").write_text("private")
    (folder / "es" / "lessons").mkdir()
    for name in ("lección 11", "board"):
        (folder / "es" / "lessons" / f"{name}.ipynb").touch()
    (folder / "es" / "damaged.ipynb").write_text("{")
    (folder.parent / "beside.ipynb").write_bytes((folder / "es" / "home.ipynb").read_bytes())
    return folder


@pytest.fixture(scope="module")
def server(folder, tmp_path_factory):
    """Run by a user whose own `python3` kernel and `voila.json` would break every page."""
    user = tmp_path_factory.mktemp("user")
    (user / "kernels" / "python3").mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    (user / "kernels" / "python3" / "kernel.json").write_text(json.dumps(spec))
    (user / "voila.json").write_text('{"VoilaConfiguration": {"template": "no-such-template"}}')
    (user / "labextensions" / "other").mkdir(parents=True)
    other = {"name": "other", "version": "1", "jupyterlab": {"_build": {"load": "other.js"}}}
    (user / "labextensions" / "other" / "package.json").write_text(json.dumps(other))
    options = ("--folder", folder, "--lang", "en", "--warm", "1")
    with tachos_server("serve", *options, env={"JUPYTER_PATH": str(user)}, cwd=user) as server:
        yield server


def asked_by(site, kind, **more):
    return {"Sec-Fetch-Site": site, "Sec-Fetch-Dest": kind, **more}


@pytest.fixture(scope="module")
def clicked(server):
    """A page, opened by a link on another site. Shared, since each page costs a kernel."""
    headers = asked_by("cross-site", "document", **{"Sec-Fetch-User": "?1"})
    return get(server, "/voila/render/es/board.ipynb", **headers)


def test_the_root_leads_to_the_home_page_of_the_language(server):
    response = get(server, "/")
    assert (response.status, response.headers["Location"]) == (302, "/voila/render/en/home.ipynb")


def test_a_warm_kernel_is_of_this_environment_and_knows_the_request(server):
    wait_until(server.kernels, "a warm kernel")
    page = get(server, "/voila/render/es/facts.ipynb?a='1'").text
    assert f"{sys.prefix}|es|a=&#39;1&#39;\n" in page
    assert "\nwarm\ndebugger False\nlauncher False\n" in page


def test_a_short_address_leads_to_the_shelf_unless_a_notebook_is_there(server, clicked):
    response = get(server, "/voila/render/es/lecci%C3%B3n%2011.ipynb?a=1")
    assert response.headers["Location"] == "/voila/render/es/lessons/lecci%C3%B3n%2011.ipynb?a=1"
    assert clicked.status == 200


def test_without_a_pool_a_kernel_starts_for_the_page(folder):
    with tachos_server("serve", "--folder", folder, "--warm", "0") as server:
        assert not server.kernels()
        assert (
            f"{sys.prefix}|es|a=1\ncold\n" in get(server, "/voila/render/es/facts.ipynb?a=1").text
        )


@pytest.mark.parametrize(
    "path",
    [
        "/voila/render/es/marks.csv",
        "/voila/files/es/marks.csv",
        "/voila/files/es/home.ipynb",
        "/voila/api/contents/es",
        "/voila/tree",
        "/voila/render/../beside.ipynb",
        "/voila/render/es/absent.ipynb",
        "/voila/labextensions/../kernels/python3/kernel.json",
    ],
)
def test_nothing_but_the_notebooks_is_served(server, path):
    assert get(server, path).status == 404


def test_a_damaged_notebook_gets_plain_words_in_its_language(server):
    response = get(server, "/voila/render/es/damaged.ipynb")
    assert response.status == 400
    assert "Esta página no se pudo abrir." in response.text
    assert 'href="/voila/render/es/home.ipynb"' in response.text


def test_a_page_is_compressed_for_a_browser_that_can_read_it(server):
    connection = HTTPConnection(server.url.removeprefix("http://"))
    connection.request("GET", "/no-such-page", headers={"Accept-Encoding": "gzip"})
    with closing(connection):
        assert b"<!DOCTYPE html>" in gzip.decompress(connection.getresponse().read())


def test_a_page_loads_only_the_listed_extensions(clicked):
    loaded = re.findall(r'href="/voila/labextensions/((?:@[^/]+/)?[^/]+)/', clicked.text)
    assert sorted(loaded) == sorted(PAGE_EXTENSIONS)


@pytest.mark.parametrize(
    "headers",
    [
        asked_by("cross-site", "image"),
        asked_by("same-site", "empty"),
        asked_by("cross-site", "iframe", **{"Sec-Fetch-User": "?1"}),
        asked_by("cross-site", "document"),
        {"Referer": "http://other.example/"},
        {"Origin": "null"},
        {"Accept": "image/png,*/*"},
    ],
)
def test_a_page_of_another_origin_gets_no_kernel(server, headers):
    response = get(server, "/voila/render/en/home.ipynb", **headers)
    assert (response.status, "tachosPage.started" in response.text) == (403, False)
    assert "Another site asked for this page" in response.text


def test_a_link_clicked_on_another_site_opens(clicked):
    assert "tachosPage.started" in clicked.text


def test_a_page_with_many_output_widgets_comes_to_its_end(server, folder):
    source = "import ipywidgets\nipywidgets.interact(lambda n: print(n) or n, n=1);"
    cells = [new_code_cell(source) for _ in range(20)]
    nbformat.write(new_notebook(cells=cells), folder / "es" / "many.ipynb")
    assert get(server, "/voila/render/es/many.ipynb", until=b"voila_heartbeat()").text.endswith(
        "</html>"
    )


def test_another_host_name_is_refused(server):
    assert get(server, "/voila/render/es/home.ipynb", Host="other.example").status == 403


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_gets_one_line(command, folder, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main([command, "--port", port, "--lang", "en", "--folder", str(folder)]) == 1
    error = capsys.readouterr().err
    assert error.startswith(f"tachos: Port {port} is busy.")
    assert error.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["serve", "--port", "70000", "--folder", "."], "Port 70000 cannot be used"),
        (["serve", "--folder", "absent"], "There are no notebooks"),
        (["lab", "--port", "0", "--folder", "es/marks.csv"], "cannot be copied"),
    ],
)
def test_bad_options_get_a_reason(arguments, says, folder, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    assert main([*arguments, "--lang", "en"]) == 1
    assert says in capsys.readouterr().err


@pytest.mark.parametrize("how", [CTRL_C] if WINDOWS else [CTRL_C, signal.SIGTERM])
def test_stopping_leaves_no_process(folder, how):
    with tachos_server("serve", "--folder", folder) as server:
        if how == CTRL_C:
            get(server, "/voila/render/es/home.ipynb")
        # Otherwise the kernels are still starting.
        children = wait_until(server.kernels, "kernels") + server.descendants()
        assert server.stop(how) == 0
        assert not any(map(is_running, children))
        assert len(server.output().splitlines()) == 2


def test_a_copy_is_renewed_only_while_it_is_unedited(tmp_path):
    source, own = tmp_path / "source", tmp_path / "own"
    source.mkdir()
    names = ("edited", "untouched", "deleted")
    for version in ("1", "2", "3"):
        for name in names:
            (source / name).write_text(version)
        copy_notebooks(source, own)
        if version == "1":
            (own / "edited").write_text("mine")
            (own / "deleted").unlink()
    assert [(own / name).read_text() for name in names] == ["mine", "3", "3"]


def test_an_upgrade_shelves_a_flat_copy_and_keeps_what_was_changed_with_all_it_links_to(tmp_path):
    def release(version, **texts):
        for name, text in texts.items():
            file = tmp_path / version / f"{name.replace('_', '/')}.ipynb"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        copy_notebooks(tmp_path / version, own)

    own = tmp_path / "own"
    release("1", es_edited="", es_linked="[](../en/far.ipynb)", en_far="", es_plain="", es_gone="")
    (own / "es/edited.ipynb").write_text("[mine](linked.ipynb)")
    (own / "es/mine.ipynb").write_text("")
    (own / "es/gone.ipynb").unlink()
    release("2", es_games_edited="2", es_games_plain="2", es_book_new="2")
    assert {f.relative_to(own).as_posix()[:-6]: f.read_text() for f in own.rglob("*.ipynb")} == {
        "es/edited": "[mine](linked.ipynb)",
        "es/linked": "[](../en/far.ipynb)",
        "en/far": "",
        "es/mine": "",
        **dict.fromkeys(["es/games/edited", "es/games/plain", "es/book/new"], "2"),
    }


@pytest.mark.parametrize(
    ("source", "shown", "renewed"),
    [
        ("play()", "application/vnd.jupyter.widget-view+json", True),
        ("play()", "application/json", False),
        ("play(2)", "application/vnd.jupyter.widget-view+json", False),
    ],
)
def test_playing_in_a_notebook_is_no_change_to_it(tmp_path, source, shown, renewed):
    shipped, own = tmp_path / "source" / "a.ipynb", tmp_path / "own" / "a.ipynb"
    shipped.parent.mkdir()
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    notebook = new_notebook(cells=[new_code_cell("play()")], metadata=metadata)
    nbformat.write(notebook, shipped)
    copy_notebooks(shipped.parent, own.parent)
    output = new_output("execute_result", {shown: {}}, execution_count=1)
    notebook.cells[0].update(source=source, outputs=[output], execution_count=1)
    notebook.cells.append(new_code_cell())
    notebook.metadata.language_info.version = "3.11.7"
    nbformat.write(notebook, own)
    shipped.write_text("new")
    copy_notebooks(shipped.parent, own.parent)
    assert (own.read_text() == "new") == renewed


@pytest.mark.parametrize(
    ("record", "left"),
    [
        ('{"version": 1, "copied": {"a": "DIGEST"}}', "new"),
        ('{"version": 2, "copied": {"a": "DIGEST"}}', "1"),
        ("[]", "1"),
        ("{", "1"),
    ],
)
def test_only_a_readable_record_lets_a_copy_be_replaced(tmp_path, record, left):
    digest_of_1 = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b"
    files = {"source/a": "new", "own/a": "1", "own/.tachos/copied.json": record}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text.replace("DIGEST", digest_of_1))
    copy_notebooks(tmp_path / "source", tmp_path / "own")
    assert (tmp_path / "own" / "a").read_text() == left
