"""One real build of the site for a whole run, and the preview's server, counting what it sends."""

import gzip
import threading
from contextlib import contextmanager
from functools import cache
from io import BytesIO

from tachos_edu.cli import main
from tachos_edu.hosts.site.preview import PreviewServer, SiteFiles
from tests.publishing.installs import shared_folder

PATH = "school/tachos"


def built_site(tmp_path_factory):
    """A folder to serve, with the site under PATH. Every worker reads the same one."""
    with shared_folder(tmp_path_factory, "www") as folder:
        if not (folder / PATH / "offline.js").exists():
            assert main(["site", str(folder / PATH)]) == 0
    return folder


@cache
def _compressed(data):
    return gzip.compress(data, compresslevel=6)


class _Files(SiteFiles):
    def handle(self):
        # Chromium's own switch for the network does not reach every kind of worker.
        if self.server.is_up:
            super().handle()

    def copyfile(self, source, outputfile):
        data = source.read()
        self.server.sent.append((self.path, data))
        super().copyfile(BytesIO(data), outputfile)


class _Server(PreviewServer):
    is_up = True

    def take_count(self, before=None):
        """The bytes sent since the last count, up to a path that ends with `before`: as they were,
        and as gzip would make them."""
        sent, self.sent, plain, gzipped = self.sent, [], 0, 0
        for path, data in sent:
            if before and path.endswith(before):
                break
            plain, gzipped = plain + len(data), gzipped + len(_compressed(data))
        return plain, gzipped


@contextmanager
def file_server(folder):
    with _Server(folder, 0, _Files) as server:
        server.sent = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
