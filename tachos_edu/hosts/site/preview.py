"""A server for looking at a built site on this computer."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class SiteFiles(SimpleHTTPRequestHandler):
    # Python would ask Windows, where another program may have declared scripts to be text.
    extensions_map = {  # noqa: RUF012 - the base class's own
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int, files: type[SiteFiles] = SiteFiles) -> None:
        super().__init__(("127.0.0.1", port), partial(files, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, request: object, client_address: object) -> None:
        """A page that is left stops its downloads."""
