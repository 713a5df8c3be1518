"""A browser for a widget, with no browser."""

import json


class View:
    def __init__(self, widget, stored=None):
        self.widget, self.stored = widget, dict(stored or {})
        widget.send = self._hear
        widget._handle_custom_msg({"type": "hello", "stored": self.stored}, [])

    def _hear(self, content):
        for message in content["answer"]:
            assert message["type"] != "fault", "the screen raised; see the captured log"
            if message["type"] == "scene":
                self.scene = message["scene"]
            elif message["type"] == "store":
                self.stored[message["key"]] = message["value"]

    def offers(self, action):
        return [target for name, target in self.widget._session.offered if name == action]

    def message(self, action, target=None, value=None):
        assert self.offers(action), f"{action} is not on offer"
        target = self.offers(action)[0] if target is None else str(target)
        revision = json.loads(self.scene)["revision"]
        tap = {"type": "tap", "action": action, "target": target, "value": value}
        return {**tap, "revision": revision}

    def tap(self, *args, **kwargs):
        self.widget._handle_custom_msg(self.message(*args, **kwargs), [])

    def wait(self):
        """Let the computer take its turn."""
        while action := next(filter(self.offers, ("think", "act")), None):
            self.tap(action)


def changes(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change["new"]), name)
    return seen


def still(widget):
    return widget._repr_mimebundle_()[0]["text/html"]
