"""A real `tachos class`, and pages that speak its protocol with no browser."""

import base64
import http.client
import json
import sqlite3
import tempfile
from collections import deque
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import websocket

from tachos_edu.hosts.classroom.network import Whereabouts
from tachos_edu.hosts.classroom.pupil.sign_in import SignIn
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.hosts.classroom.teacher.projector import Projector
from tachos_edu.hosts.classroom.teacher.teacher import Teacher
from tachos_edu.school import layout
from tachos_edu.school.backup import read_backup
from tachos_edu.school.database import FILE_NAME, Database
from tachos_edu.school.school import School
from tachos_edu.school.steps import all_at_once
from tachos_edu.screens.screen import Device
from tachos_edu.screens.session import Session
from tests.support.servers import TACHOS, running, wait_until
from tests.support.sums import taps_to_answer

LOOPBACK = "127.0.0.1"
SAMPLE_NAMES = ("Ana Muestra", "Beto Ejemplo", "Cleo Prueba", "Dani Modelo", "Eli Ensayo")


def in_memory(source=None):
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        source.backup(connection)
    else:
        layout.create(connection)
    return Database(connection, Path(FILE_NAME))


def school_in(backup):
    """What a backup's bytes hold, checked as for a restore."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "backup")).write_bytes(backup)
        with closing(all_at_once(read_backup(file, Path(folder, "copy"))).db) as copy:
            return School(in_memory(copy.connection))


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def cookies(self):
        return "; ".join(each.partition(";")[0] for each in self.headers.get_all("Set-Cookie", []))


class Classroom:
    def __init__(self, server):
        self.server, self.url, self.login = server, server.url, server.printed_url
        self.port = int(self.url.rpartition(":")[2])
        self.secret = self.login.partition("secret=")[2]
        self.pages = []
        self.teacher_cookies = self.fetch(f"/teacher?secret={self.secret}").cookies

    def fetch(self, path, cookies="", method="GET", body=None, **headers):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=60)
        form = {"Content-Type": "application/x-www-form-urlencoded"} if body else {}
        connection.request(method, path, body, {"Cookie": cookies, **form, **headers})
        reply = connection.getresponse()
        text = reply.read()
        connection.close()
        return Reply(reply.status, reply.headers, text)

    def open(self, path, cookies, **how):
        page = Page(self, path, cookies, **how)
        self.pages.append(page)
        return page

    def teacher(self, page="teacher", tab=""):
        return self.open(f"/{page}/socket?lang=en&tab={tab}", self.teacher_cookies)

    def tablet(self, cookies=None, query=""):
        """A new browser, or with `cookies` the same one again."""
        return self.open(f"/socket?lang=en{query}", cookies or self.fetch("/").cookies)

    def make_class(self, names=SAMPLE_NAMES, title="Sample"):
        """The teacher's page, on a new class. Its `code` is the class's."""
        teacher = self.teacher()
        if teacher.offers("open_tab"):
            teacher.tap("open_tab", "records").tap("read_list", "True")
        teacher.tap("name_class", value=title).tap("paste", value="\n".join(names))
        # Left to itself, a teacher's page is drawn only three times a second.
        wait_until(lambda: teacher.opened().offers("keep_list"), "the preview")
        teacher.tap("keep_list")
        teacher.code = teacher.text_of("class-digits")
        return teacher

    def join(self, code, name):
        return self.tablet().tap("enter_code", value=code).press(name)

    def close_pages(self):
        while self.pages:
            self.pages.pop().close()


@contextmanager
def class_server(folder, *options, port=0):
    where = ("--host", LOOPBACK, "--port", port, "--data", folder)
    with running(*TACHOS, "class", "--no-browser", *where, *options) as server:
        room = Classroom(server)
        try:
            yield room
        finally:
            room.close_pages()
        assert "Traceback" not in server.output()


def walk(node):
    """The node and all inside it, in the page's order."""
    found, left = [], [node]
    while left:
        if not isinstance(node := left.pop(), str):
            found.append(node)
            left += node[:1:-1]
    return found


def text_in(node):
    parts = (child if isinstance(child, str) else text_in(child) for child in node[2:])
    return " ".join(filter(None, parts))


def route(match, move):
    """The spots to touch for a move, on a board that has just followed the match."""
    picker = match.kit.picker
    last = next(filter(picker.parts, reversed(match.moves)), None)
    return picker(match.state.view(match.state.turn), last).route(move)


class Page:
    # A pupil's first game of each kind opens with a demonstration.
    skips_demonstrations = True

    def __init__(self, room, path, cookies, **how):
        self.room = room
        self.cookies, self.heard, self.downloads = cookies, [], {}
        self.socket = websocket.create_connection(
            f"ws://{LOOPBACK}:{room.port}{path}",
            timeout=60,
            cookie=cookies,
            http_no_proxy=[LOOPBACK],
            skip_utf8_validation=True,
            **how,
        )
        self.opened()

    def opened(self):
        self.send(type="hello")
        return self.settle()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def close(self):
        self.socket.close(timeout=1)
        self.socket.shutdown()

    def _receive(self):
        return self.socket.recv()

    def hear(self):
        text = self._receive()
        if not text:
            raise ConnectionResetError("The server closed the socket.")
        message = json.loads(text)
        self.heard.append(message)
        assert message["type"] != "fault", "A screen raised; see the server's output."
        if message["type"] == "scene":
            frame = json.loads(message["scene"])
            self.revision, self.tree = frame["revision"], frame["tree"]
            self._nodes = walk(self.tree)
        elif message["type"] == "fetch":
            reply = self.room.fetch(message["url"], self.cookies)
            name = reply.headers["Content-Disposition"].partition("''")[2]
            self.downloads[unquote(name)] = reply.body
        return message["type"]

    def settle(self):
        """Take whatever the server has sent so far. An empty tap is always answered."""
        self.send(type="tap")
        while self.hear() != "dropped":
            pass
        return self._past_demonstration()

    def _past_demonstration(self):
        return self.tap("seen") if self.skips_demonstrations and self.offers("seen") else self

    def wait_for(self, text):
        wait_until(lambda: text in self.settle().text, repr(text), 30)
        return self

    @property
    def text(self):
        return text_in(self.tree)

    def find(self, css_class):
        return [n for n in self._nodes if css_class in n[1].get("class", "").split()]

    def text_of(self, css_class):
        return text_in(self.find(css_class)[0])

    def offers(self, action):
        return [n[1]["data-target"] for n in self._nodes if n[1].get("data-action") == action]

    def answered(self, **tap):
        """Send any tap, offered or not. Whether the server took it."""
        before = self.revision
        self.send(**{"type": "tap", "revision": before, **tap})
        while self.revision == before:
            if self.hear() == "dropped":
                return False
        return True

    def tap(self, action, target=None, value=None):
        target = None if target is None else str(target)

        def on_offer():
            return [each for each in self.offers(action) if target in (None, each)]

        if not on_offer():
            self.settle()
        assert on_offer(), f"{action} {target} is not on offer in: {self.text}"
        assert self.answered(action=action, target=on_offer()[0], value=value)
        return self._past_demonstration()

    def press(self, label):
        """Tap the first thing that says this."""
        taps = [n for n in walk(self.settle().tree) if "data-action" in n[1]]
        found = [n[1] for n in taps if label in text_in(n)]
        assert found, f"Nothing says {label!r} in: {self.text}"
        return self.tap(found[0]["data-action"], found[0]["data-target"])

    def upload(self, action, data, name="file"):
        file = {"name": name, "size": len(data), "data": base64.b64encode(data).decode()}
        return self.tap(action, value=json.dumps(file))

    def play(self, match, move):
        """Tap a move here, and make it in `match`, the test's own copy."""
        self.settle()
        for spot in route(match, move):
            self.tap("touch", spot).do_sums()
        match.play(move)

    def do_sums(self):
        while asked := self.find("asking"):
            for tap in taps_to_answer(text_in(asked[0])):
                self.tap(*tap)
        return self

    def send_all(self, kind, subject, *taps):
        """On the teacher's page."""
        self.tap("open_tab", "send").tap("choose_kind", kind).tap("choose_subject", subject)
        for tap in taps:
            self.tap(*tap)
        return self.tap("send")

    def wait_for_job(self):
        wait_until(lambda: not self.settle().find("class-job"), "the bar to go", 30)
        return self

    def download(self, *tap):
        """The bytes of the file that a tap gives."""
        self.downloads.clear()
        self.wait_for_job().tap(*tap)
        while not self.downloads:
            self.hear()
        return next(iter(self.downloads.values()))

    def backup(self):
        data = self.tap("open_tab", "records").download("save_backup")
        self.tap("open_tab", "live")
        return data

    def open_backup(self, data):
        assert self.room.fetch("/teacher/backup", self.cookies, "PUT", data).status == 200
        return self

    def stored(self):
        """All that the server has stored, by way of the teacher's backup."""
        return school_in(self.backup())


class LocalPage(Page):
    """A page of a `LocalClass`."""

    def __init__(self, room, screen):
        self.room, self.heard, self._unread = room, [], deque()
        self.session = Session(screen, lambda message: self._unread.append(json.dumps(message)))

    def send(self, **message):
        self.session.receive(message)
        self.room.flush()

    def _receive(self):
        return self._unread.popleft()

    def settle(self):
        if self.session in self.room.teachers:
            self.session.refresh()
        return super().settle()


class LocalClass:
    """A class with no server, whose clock is `time`. It starts on a Monday morning."""

    def __init__(self, names=SAMPLE_NAMES, database=None):
        self.time = datetime(2026, 6, 1, 9).timestamp()
        self.school = School(database or in_memory(), lambda: self.time)
        self.school.roll.add_class("Sample", names)
        self.room = Room(self.school, Whereabouts(LOOPBACK, 1), 60)
        # There is no event loop to do long work in the background.
        self.room.transfers.start = lambda kind, steps: all_at_once(steps)
        self.room.drawn_at_once = 1000
        self.teacher, self.projector = map(self._teachers, (Teacher, Projector))

    @property
    def code(self):
        return self.school.roll.open_class().code

    def _teachers(self, screen):
        page = LocalPage(self.room, screen(Device("en"), self.room))
        self.room.teachers.add(page.session)
        return page.opened()

    def tablet(self, device, scanned="", lang="en"):
        """Opens the page, or reloads it."""
        if earlier := self.room.visits.get(device):
            earlier.session.screen.close()
        visit = Visit(device, "", lambda: None)
        page = LocalPage(self.room, SignIn(self.room, visit, lang, scanned))
        visit.session = page.session
        self.room.arrive(visit)
        return page.opened()

    def join(self, name, device=None):
        """On a tablet of their own, unless another is named."""
        return self.tablet(device or name, self.code).press(name)

    def wait(self, hours):
        self.time += hours * 3600
        self.room.time_passes()


def copy_of_match(school, name):
    """The match that a pupil of the open class is at, which a test may play on freely."""
    pupils = school.roll.pupils(school.roll.open_class().id)
    return school.games.match(next(pupil for pupil in pupils if pupil.name == name).activity)
