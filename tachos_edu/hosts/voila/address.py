"""Takes a port on the loopback address, and tells the user where to go."""

import errno
import socket
import threading
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words

LOOPBACK = "127.0.0.1"
CLASS_PAGE = "/class"
OWN_HEADER = "X-Tachos-Edu"
# A server that was started a moment ago holds its port, and answers once it has loaded.
_SECONDS_TO_ANSWER = 60


def url_of(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def listen(port: int) -> socket.socket:
    """Never another port than the one asked for: a browser keeps saved games by port."""
    refused = TachosError("serve.port.refused", port=str(port))
    if not 0 <= port <= 65535:
        raise refused
    try:
        return socket.create_server((LOOPBACK, port), backlog=128)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise refused from error
        raise TachosError("serve.port.busy", port=str(port), url=url_of(port)) from error


def is_ours(port: int) -> bool:
    """Whether the program that holds a port is `tachos serve`."""
    try:
        with closing(HTTPConnection(LOOPBACK, port, timeout=_SECONDS_TO_ANSWER)) as connection:
            connection.request("GET", CLASS_PAGE)
            return OWN_HEADER in connection.getresponse().headers
    except (OSError, OverflowError, HTTPException):
        return False


def announce(url: str, lang: str, *, browser: bool, how_to_stop: str = "serve.stop") -> None:
    t = Words(lang)
    print(t("serve.ready", url=url), t(how_to_stop), sep="\n", flush=True)
    if browser:
        # Some browsers do not return until their window is closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
