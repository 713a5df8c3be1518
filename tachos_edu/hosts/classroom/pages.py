"""What is answered over plain HTTP: three empty pages, their scripts and a style sheet. No
page holds any of the class's data until its socket opens."""

import re
import secrets
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, RequestHandler

from tachos_edu.hosts.classroom.guards import Secret, digest
from tachos_edu.hosts.classroom.network import is_own_name
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.i18n import Words, languages
from tachos_edu.render import assets
from tachos_edu.render.controls import notice, submit
from tachos_edu.render.scene import Child, h

DEVICE_COOKIE, TEACHER_COOKIE, LANGUAGE_COOKIE = "tachos_device", "tachos_teacher", "tachos_lang"
_HERE = Path(__file__).parent
_PAGE = (_HERE / "page.html").read_text(encoding="utf-8")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:;"
    " img-src data:; connect-src 'self'{socket}; form-action 'self'; base-uri 'none';"
    " frame-ancestors 'none'"
)
known_languages = cache(languages)


class Handler(RequestHandler):
    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def secret(self) -> Secret:
        secret: Secret = self.settings["secret"]
        return secret

    @property
    def address(self) -> str:
        return self.request.remote_ip or ""

    @property
    def lang(self) -> str:
        asked = self.request.query_arguments.get("lang", [b""])[-1].decode("ascii", "replace")
        wishes = (asked, self.get_cookie(LANGUAGE_COOKIE), self.settings["lang"])
        return str(next(wish for wish in wishes if wish in known_languages()))

    @property
    def device(self) -> str:
        cookie = self.get_cookie(DEVICE_COOKIE, "")
        return digest(cookie) if re.fullmatch("[0-9a-f]{32}", cookie) else ""

    @property
    def is_teacher(self) -> bool:
        return self.secret.admits(self.get_cookie(TEACHER_COOKIE, ""))

    def prepare(self) -> None:
        name = self.request.host_name
        if not (is_own_name(name) or name == self.settings["host"].lower()):
            raise HTTPError(403)

    def set_default_headers(self) -> None:
        # Before Safari 16, 'self' does not cover a socket.
        host = self.request.host
        own = f" ws://{host}" if re.fullmatch(r"[\w.:-]+", host, re.ASCII) else ""
        self.set_header("Content-Security-Policy", _POLICY.format(socket=own))
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-store")
        # A class's idle connections would use up macOS's 256 open files.
        self.set_header("Connection", "close")
        self.clear_header("Server")

    def remember(self, name: str, value: str) -> None:
        self.set_cookie(name, value, expires_days=365, httponly=True, samesite="Lax")

    def _write_page(self, title: str, main: Child, script: Child = None) -> None:
        parts = {"title": escape(title), "body": h("body", main, script).html()}
        self.write(_PAGE.format(lang=self.lang, **parts))

    def write_shell(self, title: str, socket: str) -> None:
        t = Words(self.lang)
        self.remember(LANGUAGE_COOKIE, t.lang)
        line = h("p", t("class.connecting"), data_too_old=t("serve.page.too_old"))
        main = h("main", h("div.connecting", h("h1", t(title)), line), data_socket=socket)
        self._write_page(t(title), main, h("script", src="/gate.js"))

    def write_card(self, title: str, *content: Child) -> None:
        card = h("div.class-card.card", h("h1", title), content)
        self._write_page(title, h("main.tachos", card))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        t = Words(self.lang)
        title = t("serve.page.missing" if status_code == 404 else "serve.page.broken")
        self.write_card(title, h("a.btn.primary", t("serve.page.home"), href="/"))


class NotFoundHandler(Handler):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)


class PupilHandler(Handler):
    def get(self) -> None:
        kept = self.device and self.get_cookie(DEVICE_COOKIE)
        self.remember(DEVICE_COOKIE, kept or secrets.token_hex(16))
        self.write_shell("class.title", "/socket")


class TeacherHandler(Handler):
    """The secret is swapped for a cookie at once, so that no address bar shows it."""

    def initialize(self, title: str) -> None:
        self.title = title

    def get(self) -> None:
        if typed := self.get_query_argument("secret", ""):
            self._log_in(typed)
        elif self.is_teacher:
            self.write_shell(self.title, f"{self.request.path}/socket")
        else:
            self._ask(403)

    def post(self) -> None:
        self._log_in(self.get_body_argument("secret", ""))

    def _log_in(self, typed: str) -> None:
        t = Words(self.lang)
        if seconds := self.room.secrets.wait(self.address):
            self.set_header("Retry-After", seconds)
            self._ask(429, t("class.wait", count=seconds))
        elif self.secret.matches(typed):
            self.remember(TEACHER_COOKIE, self.secret.cookie)
            self.remember(LANGUAGE_COOKIE, t.lang)
            self.redirect(self.request.path, status=303)
        else:
            self.room.secrets.wrong(self.address)
            self._ask(403, t("class.login.wrong"))

    def _ask(self, status: int, trouble: str = "") -> None:
        t = Words(self.lang)
        self.set_status(status)
        field = h("input.field", type="password", name="secret", autocomplete="off")
        form = h(
            "form.class-stack",
            h("label", h("span.caption", t("class.login.secret")), field),
            submit(t("class.door.enter")),
            method="post",
            action=self.request.path,
        )
        self.write_card(
            t("class.login.title"),
            h("p", t("class.login.how")),
            trouble and notice(trouble, "think"),
            form,
            h("a.btn", t("class.login.pupil"), href="/"),
        )


class Asset(Handler):
    def initialize(self, text: str, mime: str) -> None:
        self.text, self.mime = text, mime

    def get(self) -> None:
        self.set_header("Content-Type", f"{self.mime}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.write(self.text)


def asset_routes() -> list[Any]:
    page = (_HERE / "page.css").read_text(encoding="utf-8")
    styles = {"text": assets.font_faces() + assets.styles() + page, "mime": "text/css"}
    script = {"text": assets.script(_HERE / "page.js"), "mime": "text/javascript"}
    gate = {**script, "text": assets.script(_HERE / "gate.js")}
    return [
        (r"/class\.css", Asset, styles),
        (r"/class\.js", Asset, script),
        (r"/gate\.js", Asset, gate),
    ]
