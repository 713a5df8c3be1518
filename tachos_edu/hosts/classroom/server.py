"""Starts the class server, and runs it until it is told to stop."""

import asyncio
import gc
import logging
import os
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application

from tachos_edu.coach.hints import hint_ladder
from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.explain import explain_move
from tachos_edu.hosts.classroom import qr
from tachos_edu.hosts.classroom.files import DownloadHandler, UploadHandler
from tachos_edu.hosts.classroom.guards import Secret
from tachos_edu.hosts.classroom.network import Whereabouts, listen
from tachos_edu.hosts.classroom.pages import (
    NotFoundHandler,
    PupilHandler,
    TeacherHandler,
    asset_routes,
)
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.sockets import PupilSocket, TeacherSocket
from tachos_edu.hosts.classroom.teacher.projector import Projector
from tachos_edu.hosts.classroom.teacher.teacher import Teacher
from tachos_edu.i18n import Words
from tachos_edu.school.database import Database
from tachos_edu.school.games import new_match
from tachos_edu.school.school import School
from tachos_edu.school.steps import all_at_once
from tachos_edu.screens.session import warm_up

BEAT_SECONDS = 5
OnStop = Callable[[Callable[[], object]], None]


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    folder: Path
    lang: str
    most_pupils: int
    browser: bool
    # Started by a button: it takes any port if its own is busy, and ends when its input does,
    # so that it never outlives the program that holds the button.
    attached: bool = False


def _application(room: Room, secret: Secret, settings: Settings) -> Application:
    routes: list[Any] = [
        ("/", PupilHandler),
        ("/socket", PupilSocket),
        ("/teacher", TeacherHandler, {"title": "class.teacher.title"}),
        ("/teacher/socket", TeacherSocket, {"screen": Teacher}),
        ("/teacher/files/[0-9a-f]+", DownloadHandler),
        ("/teacher/backup", UploadHandler),
        ("/projector", TeacherHandler, {"title": "class.projector.title"}),
        ("/projector/socket", TeacherSocket, {"screen": Projector}),
        *asset_routes(),
    ]
    return Application(
        routes,
        default_handler_class=NotFoundHandler,
        compress_response=True,
        websocket_ping_interval=20,
        # An address may hold the secret, so no request is logged.
        log_function=lambda handler: None,
        room=room,
        secret=secret,
        lang=settings.lang,
        host=settings.host,
        kept_screens={},
        sockets=set(),
    )


def _announce(room: Room, secret: Secret, settings: Settings) -> None:
    t, where, shown = Words(settings.lang), room.where, room.school.roll.open_class()
    own = f"{where.own_url}/teacher?secret={secret.text}"
    lines = [t("class.start.teacher", url=own), t("class.start.pupils", url=where.url)]
    if shown:
        lines.append(t("class.start.code", name=shown.name, code=shown.code))
    if kept := room.school.db.kept:
        lines.append(t("class.start.upgraded", path=str(kept)))
    lines.append(t("class.start.data", path=str(settings.folder)))
    if not settings.attached:
        lines.append(t("serve.stop"))
    encoding = sys.stdout.encoding or "ascii"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)
    if sys.stdout.isatty():
        # An old console has no blocks to draw it with; the projector's page has it too.
        with suppress(UnicodeError):
            qr.print_code(where.joining(shown.code) if shown else where.url)
    if settings.browser:
        # Some browsers do not return until their window is closed.
        threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()


def _stop_when_input_ends(stop: threading.Event) -> None:
    with suppress(OSError):
        os.read(sys.stdin.fileno(), 1)
    stop.set()


def _take_a_port(settings: Settings) -> socket.socket:
    try:
        return listen(settings.host, settings.port)
    except TachosError:
        if not settings.attached:
            raise
        return listen(settings.host, 0)


def _rehearse() -> None:
    """One turn of each game, or its first hint would hold up the class while its tables load."""
    for slug in GAMES:
        view = new_match(slug, 2).state.view(0)
        if move := hint_ladder(view)[-1].move:
            explain_move(view, move)


async def _run(room: Room, listener: socket.socket, settings: Settings, on_stop: OnStop) -> None:
    stop, secret = threading.Event(), Secret(settings.folder)
    app = _application(room, secret, settings)
    limits = {"max_header_size": 32_768, "max_body_size": 4096, "idle_connection_timeout": 30}
    server = HTTPServer(app, body_timeout=10, **limits)
    listener.setblocking(False)
    server.add_socket(listener)
    # Before anyone joins, so that no child's first move waits for SymPy.
    warm_up()
    _rehearse()
    all_at_once(room.school.warm_up())
    # Or each full collection would hold up the class while it walks through SymPy.
    gc.freeze()
    # A scene is thousands of objects that go by themselves, and need set off no collection.
    gc.set_threshold(20_000)
    on_stop(stop.set)
    if settings.attached:
        threading.Thread(target=_stop_when_input_ends, args=(stop,), daemon=True).start()
    _announce(room, secret, settings)
    beat = 0.0
    while not stop.is_set():
        await asyncio.sleep(0.1)
        if time.monotonic() - beat >= BEAT_SECONDS:
            beat = time.monotonic()
            room.time_passes()
            for each in list(app.settings["sockets"]):
                each.send({"type": "beat"})
        room.refresh_dashboards()
    server.stop()
    for each in list(app.settings["sockets"]):
        each.close()
    room.transfers.drop_found()
    await asyncio.sleep(0.1)


def serve(settings: Settings, on_stop: OnStop) -> None:
    """`on_stop` is given the call that ends the server."""
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    # Tornado needs a selector loop, which is not the default on Windows.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        _take_a_port(settings) as listener,
        closing(Database.open(settings.folder)) as database,
        asyncio.Runner(loop_factory=loop) as runner,
    ):
        where = Whereabouts(*listener.getsockname())
        room = Room(School(database), where, settings.most_pupils)
        runner.run(_run(room, listener, settings, on_stop))
