"""The teacher's large files, which travel over plain HTTP a piece at a time."""

import io
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

from tornado.http1connection import HTTP1Connection
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, stream_request_body

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.pages import Handler
from tachos_edu.i18n.messages import Message

_PIECE = 2**18
_LARGEST_BACKUP, _UPLOAD_SECONDS = 2**40, 3600


class DownloadHandler(Handler):
    async def get(self) -> None:
        if not self.is_teacher:
            raise HTTPError(403)
        transfers = self.room.transfers
        try:
            download = transfers.downloads[self.request.path]
            content = download.content
            file = content.open("rb") if isinstance(content, Path) else io.BytesIO(content)
        except (KeyError, OSError):
            raise HTTPError(404) from None
        self.set_header("Content-Type", "application/octet-stream")
        name = quote(download.name)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        with suppress(StreamClosedError):
            with file:
                self.set_header("Content-Length", file.seek(0, io.SEEK_END))
                file.seek(0)
                while piece := file.read(_PIECE):
                    self.write(piece)
                    await self.flush()
            transfers.was_fetched(download)


@stream_request_body
class UploadHandler(Handler):
    """PUT, since a browser sends none for another site's page."""

    SUPPORTED_METHODS = ("PUT",)
    file: BinaryIO | None = None

    def prepare(self) -> None:
        super().prepare()
        if not self.is_teacher:
            raise HTTPError(403)
        if isinstance(connection := self.request.connection, HTTP1Connection):
            connection.set_max_body_size(_LARGEST_BACKUP)
            connection.set_body_timeout(_UPLOAD_SECONDS)
        with suppress(TachosError, OSError):
            self.path = self.room.school.db.scratch()
            self.file = self.path.open("wb")

    def data_received(self, chunk: bytes) -> None:
        try:
            if self.file:
                self.file.write(chunk)
                self.file.flush()
        except OSError:
            self._give_up()

    def _give_up(self) -> None:
        if file := self.file:
            self.file = None
            with suppress(OSError):
                file.close()
            self.path.unlink(missing_ok=True)

    def on_connection_close(self) -> None:
        self._give_up()
        super().on_connection_close()

    def put(self) -> None:
        transfers = self.room.transfers
        if self.file is None or transfers.job:
            cause = "class.transfer.busy" if transfers.job else "class.backup.no_room"
            transfers.trouble = Message(cause)
            self._give_up()
        else:
            self.file.close()
            self.file = None
            transfers.start("checking", transfers.check(self.path))
        transfers.tell(True)
