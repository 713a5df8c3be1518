"""Drives a screen through a real Session, as a browser would, with no browser."""

import base64
import json

from tachos_edu.core.game import Game
from tachos_edu.core.kit import kit_of
from tachos_edu.screens.session import Session
from tests.support.sums import taps_to_answer


def _read(view, move):
    return view.read_move(move) if isinstance(view, Game) else kit_of(view).parse_move(move)


class Visitor:
    """`stored` stands for the browser's storage: give one dict to two visitors for a reload."""

    def __init__(self, screen, stored=None, link=""):
        self.screen = screen
        self.stored = {} if stored is None else stored
        self.downloads = {}
        self.sent = []
        self.session = Session(screen, self._receive)
        self.session.receive({"type": "hello", "stored": dict(self.stored), "link": link})

    def _receive(self, message):
        self.sent.append(message)
        assert message["type"] != "fault", "the screen raised; see the captured log"
        if message["type"] == "download":
            self.downloads[message["name"]] = base64.b64decode(message["data"])
        elif message["type"] == "store" and message["value"] is None:
            self.stored.pop(message["key"], None)
        elif message["type"] == "store":
            self.stored[message["key"]] = message["value"]

    @property
    def text(self):
        return self.session.tree.text

    def find(self, css_class):
        nodes = self.session.tree.walk()
        return [node for node in nodes if css_class in node.attributes.get("class", "").split()]

    def offers(self, action):
        """The targets on offer for an action."""
        return [target for name, target in self.session.offered if name == action]

    def tap(self, action, target=None, value=None):
        offers = self.offers(action)
        assert offers, f"{action} is not on offer: {sorted(self.session.offered)}"
        target = offers[0] if target is None else str(target)
        assert target in offers, f"{action} {target} is not among {offers}"
        tap = {"type": "tap", "action": action, "target": target, "value": value}
        self.session.receive({**tap, "revision": self.session.revision})

    def upload(self, action, data, name="file"):
        file = {"name": name, "size": len(data), "data": base64.b64encode(data).decode()}
        self.tap(action, value=json.dumps(file))

    def make(self, board, move):
        """Tap a move, or its notation, on a Board."""
        for spot in board.picker.route(_read(board.view, move)):
            self.tap("touch", spot)
            self.do_sums()

    def take_the_turn(self):
        for action in ("pass_on", "reveal"):
            if self.offers(action):
                self.tap(action)

    def do_sums(self):
        """Answer rightly whatever the board asks."""
        while asked := self.find("asking"):
            for tap in taps_to_answer(asked[0].text):
                self.tap(*tap)
