"""One WebSocket for each page, carrying one Session."""

import asyncio
import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from tachos_edu.hosts.classroom.guards import Pace
from tachos_edu.hosts.classroom.pages import Handler
from tachos_edu.hosts.classroom.pupil.sign_in import SignIn
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.school.roster import MAX_BYTES
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.session import Session

# Room for the largest file of homework, in base 64.
LARGEST_PUPIL_MESSAGE = 36_000
MOST_TEACHER_PAGES = 20
# The page does not reconnect by itself after this code, or two tabs would take turns for ever.
REPLACED = 4000
_MOST_UNREAD = 100


class Socket(Handler, WebSocketHandler):
    """Tornado refuses a socket whose Origin is another site."""

    session: Session | None = None
    # A scene sent before the page's hello would be outdated by the answer to it.
    _greeted = False

    def get_compression_options(self) -> dict[str, Any] | None:
        # Compressed frames break in Safari 15, and so in every browser of iOS 15.
        if re.search(r"Version/15\.|OS 15_", self.request.headers.get("User-Agent", "")):
            return None
        return {"compression_level": 1, "mem_level": 5}

    def begin(self, screen: Screen) -> Session:
        self.set_nodelay(True)
        self._pace, self._unread = Pace(), 0
        self.session = Session(screen, self.send)
        self.settings["sockets"].add(self)
        return self.session

    def pace(self) -> Pace:
        return self._pace

    def take(self, session: Session, message: dict[str, Any]) -> None:
        session.receive(message)

    def send(self, message: dict[str, Any]) -> None:
        if self._unread > _MOST_UNREAD:
            self.close()
            return
        if not self._greeted:
            return
        with suppress(WebSocketClosedError):
            written = self.write_message(json.dumps(message, ensure_ascii=False))
            self._unread += 1
            written.add_done_callback(self._written)

    def _written(self, written: "asyncio.Future[None]") -> None:
        self._unread -= 1
        # Asking marks the error as seen: a page that has gone is no fault.
        if not written.cancelled():
            written.exception()

    async def on_message(self, text: str | bytes) -> None:
        pace = self.pace()
        # Tornado reads no more from this socket until this returns.
        try:
            if seconds := pace.wait():
                await asyncio.sleep(seconds)
        except asyncio.CancelledError:
            # The server is stopping, and Tornado would print a traceback.
            return
        start = time.thread_time()
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if self.session and isinstance(message, dict) and message.get("type") in ("hello", "tap"):
            self._greeted = True
            # What a browser claims to have stored is never believed.
            self.take(self.session, {**message, "stored": None})
            self.room.flush()
        pace.charge(time.thread_time() - start)

    def on_close(self) -> None:
        self.settings["sockets"].discard(self)
        self.session = None


class PupilSocket(Socket):
    sign_in: SignIn | None = None

    @property
    def max_message_size(self) -> int:
        return LARGEST_PUPIL_MESSAGE

    def prepare(self) -> None:
        super().prepare()
        if not self.device:
            raise HTTPError(403)
        if not self.room.admits(self.device, self.address):
            raise HTTPError(503)

    def open(self, *args: str, **kwargs: str) -> None:
        visit = Visit(self.device, self.address, self._replaced)
        self.sign_in = SignIn(self.room, visit, self.lang, self.get_query_argument("code", ""))
        visit.session = self.begin(self.sign_in)
        self.room.arrive(visit)

    def pace(self) -> Pace:
        pupil = self.sign_in.visit.pupil if self.sign_in else None
        return super().pace() if pupil is None else self.room.paces[pupil]

    def take(self, session: Session, message: dict[str, Any]) -> None:
        # A greeting draws the page anyway.
        if self.sign_in and message["type"] == "tap":
            self.room.bring_up_to_date(self.sign_in.visit)
        session.receive(message)

    def _replaced(self) -> None:
        self.on_close()
        self.close(REPLACED)

    def on_close(self) -> None:
        super().on_close()
        if sign_in := self.sign_in:
            self.sign_in = None
            sign_in.close()
            # Not at once: this may be called while another page is being drawn.
            asyncio.get_running_loop().call_soon(self.room.flush)


class TeacherSocket(Socket):
    def initialize(self, screen: Callable[[Device, Room], Screen]) -> None:
        self.screen = screen

    @property
    def max_message_size(self) -> int:
        return 2 * MAX_BYTES

    def pace(self) -> Pace:
        """The teacher is never made to wait."""
        return Pace()

    def prepare(self) -> None:
        super().prepare()
        if not self.is_teacher:
            raise HTTPError(403)
        if len(self.room.teachers) >= MOST_TEACHER_PAGES:
            raise HTTPError(503)

    def open(self, *args: str, **kwargs: str) -> None:
        # A browser's tab names itself, and so gets its own screen back after a reload.
        kept: dict[tuple[str, ...], Screen] = self.settings["kept_screens"]
        tab = self.get_query_argument("tab", "")
        key = (self.request.path, self.lang, tab)
        screen = kept.pop(key, None) or self.screen(Device(self.lang), self.room)
        if tab:
            kept[key] = screen
            for old in list(kept)[:-MOST_TEACHER_PAGES]:
                del kept[old]
        self.room.teachers.add(self.begin(screen))

    def on_close(self) -> None:
        if self.session:
            self.room.teachers.discard(self.session)
        super().on_close()
