"""A plain file server for a built site."""

import gzip
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO


@cache
def _compressed(data):
    return gzip.compress(data, compresslevel=6)


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def copyfile(self, source, outputfile):
        data = source.read()
        self.server.sent.append(data)
        super().copyfile(BytesIO(data), outputfile)


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A page that is left stops its downloads."""

    def take_count(self):
        """The bytes sent since the last count: as they were, and as gzip would make them."""
        sent, self.sent = self.sent, []
        return sum(map(len, sent)), sum(len(_compressed(data)) for data in sent)


@contextmanager
def file_server(folder):
    with _Server(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.sent, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
