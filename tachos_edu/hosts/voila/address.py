"""Takes a port on the loopback address, and tells the user where to go."""

import errno
import socket
import threading
import webbrowser

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message

LOOPBACK = "127.0.0.1"


def url_of(port: int) -> str:
    return f"http://{LOOPBACK}:{port}/"


def listen(port: int) -> socket.socket:
    """Never another port than the one asked for: a browser keeps saved games by port."""
    refused = TachosError(Message("serve.port.refused", port=str(port)))
    if not 0 <= port <= 65535:
        raise refused
    try:
        return socket.create_server((LOOPBACK, port), backlog=128)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise refused from error
        raise TachosError(Message("serve.port.busy", port=str(port), url=url_of(port))) from error


def announce(url: str, lang: str, *, browser: bool) -> None:
    t = Words(lang)
    print(t("serve.ready", url=url), t("serve.stop"), sep="\n", flush=True)
    if browser:
        # Some browsers do not return until their window is closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
