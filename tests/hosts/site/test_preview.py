import mimetypes
from http.client import HTTPConnection

from tests.publishing.static import file_server


def test_a_script_is_a_script_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    (tmp_path / "page.js").write_text("")
    with file_server(tmp_path) as server:
        connection = HTTPConnection(*server.server_address)
        connection.request("HEAD", "/page.js")
        assert connection.getresponse().headers["Content-Type"] == "text/javascript"
        connection.close()
