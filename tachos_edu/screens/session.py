"""The conversation between one screen and one browser.

The browser sends `hello`, `stored` and `tap`. Nothing in them is trusted: a tap runs only if the
last scene offered it and no other tap has been answered since that scene was painted.
"""

import json
import logging
from collections.abc import Callable
from datetime import timedelta, timezone
from importlib import import_module
from random import SystemRandom
from typing import Any

from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.i18n import catalogue, languages
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import notice
from tachos_edu.render.scene import Node, Tap, h
from tachos_edu.screens.screen import LEARNERS, Screen

log = logging.getLogger(__name__)
# What the browser must be able to say with no help from Python.
_BROWSER_WORDS = ("lost", "lost_unsaved", "resume", "no_voice", "no_storage")
_FURTHEST_ZONE = 14 * 60


class Session:
    def __init__(self, screen: Screen, send: Callable[[dict[str, Any]], None]) -> None:
        """`send` gets the errands, and then `{"type": "scene", "scene": json_text}`."""
        self.screen, self.send = screen, send
        # A page that outlived an earlier session must not hit this one's revision.
        self.revision = SystemRandom().getrandbits(30)
        self.offered: dict[tuple[str, str], Tap] = {}
        self.tree = h("div")
        self._restored = False
        self._trouble: Message | None = None
        self._sent = ""

    def receive(self, message: object) -> None:
        if not isinstance(message, dict):
            return
        kind = message.get("type")
        if kind == "hello":
            if isinstance(link := message.get("link"), str):
                self.screen.device.link = link
            if type(east := message.get("minutes_east")) is int and abs(east) <= _FURTHEST_ZONE:
                self.screen.device.zone = timezone(timedelta(minutes=east))
            self._hello(message.get("stored"))
        elif kind == "stored":
            children = self.screen.device.read(LEARNERS)
            self._hear(message.get("stored"))
            # A tap that is on its way was made by the child who was here before.
            self.revision += children != self.screen.device.read(LEARNERS)
            self.refresh()
        elif kind == "tap":
            self._tap(message)

    def _hear(self, stored: object) -> None:
        for key, value in stored.items() if isinstance(stored, dict) else ():
            if isinstance(value, str | None):
                self.screen.device.heard(key, value)

    def _hello(self, stored: object) -> None:
        self._hear(stored)
        if not self._restored:
            self._restored = True
            self._run(self.screen.restore)
        self.revision += 1
        self.refresh()

    def _tap(self, message: dict[str, Any]) -> None:
        tap = self.offered.get((str(message.get("action")), str(message.get("target"))))
        value = message.get("value")
        stale = message.get("revision") != self.revision
        if tap is None or stale or tap.takes_value != isinstance(value, str):
            self.send({"type": "dropped"})
            return
        self._trouble = None
        self._run(tap.run, *([value] if tap.takes_value else []))
        self.revision += 1
        self.refresh()

    def _run(self, handler: Callable[..., object], *args: object) -> None:
        try:
            handler(*args)
        except TachosError as error:
            self._trouble = error.reason
        except Exception:
            self._fault()

    def _fault(self) -> None:
        # A child sees one calm sentence. The traceback goes to the log.
        log.exception("A screen failed")
        self._trouble = Message("page.fault")
        self.screen.device.outbox.append({"type": "fault"})

    def refresh(self) -> None:
        """Send the scene if it changed. Call it when something other than a tap changed it."""
        device, t = self.screen.device, self.screen.t
        try:
            self.screen.catch_up()
            scene = self.screen.scene()
        except Exception:
            self._fault()
            scene = h("div")
        trouble = self._trouble is not None and notice(t(self._trouble), "trouble", key="trouble")
        self.tree = h("div.screen", trouble, h("div.body", scene, key="body"))
        self.offered = {}
        frame = {
            "revision": self.revision,
            "lang": t.lang,
            "voice": t("language.voice"),
            "words": {word: t(f"page.{word}") for word in _BROWSER_WORDS},
            "tree": self._pack(self.tree),
        }
        # Storage comes first, so that whatever a child has seen is kept.
        outbox, device.outbox = device.outbox, []
        for request in outbox:
            self.send(request)
        text = json.dumps(frame, ensure_ascii=False, check_circular=False, separators=(",", ":"))
        # A lone surrogate, typed or uploaded, cannot cross a socket.
        text = text.encode("utf-8", "replace").decode("utf-8")
        if text != self._sent:
            self._sent = text
            self.send({"type": "scene", "scene": text})

    def _pack(self, node: Node) -> list[Any]:
        attributes = node.attributes
        if tap := node.tap:
            target = tap.target
            # Two nested screens may offer taps of one name.
            while (tap.action, target) in self.offered:
                target += "'"
            self.offered[tap.action, target] = tap
            attributes = {**attributes, "data-action": tap.action, "data-target": target}
        children = [c if isinstance(c, str) else self._pack(c) for c in node.children]
        return [node.tag, attributes, *children]


def warm_up() -> None:
    """Load SymPy while a child looks at the first scene, not when they ask for a step."""
    # First, since a child's first move may already be waiting for it.
    import_module("tachos_edu.explain").warm_up()
    import_module("tachos_edu.screens.table")
    for lang in languages():
        for area in ("explain", "maths", "coach", *GAMES):
            catalogue(lang, area)
