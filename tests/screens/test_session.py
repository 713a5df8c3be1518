import json

import pytest

from tachos_edu.render.scene import entry, h, tap
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.session import Session


class Counter(Screen):
    count = 0

    def add(self, step):
        self.count += step

    def name(self, text):
        self.count = len(text)

    def fail(self):
        raise KeyError("secret detail")

    def scene(self):
        taps = [tap(self.add, 1), tap(self.add, 1), tap(self.fail), entry(self.name)]
        return h("div", self.count, (h("button", on=on) for on in taps))


@pytest.fixture
def session():
    sent = []
    session = Session(Counter(Device("en")), sent.append)
    session.sent = sent
    session.receive({"type": "hello"})
    return session


def tapped(session, action, target="", **more):
    return {"type": "tap", "action": action, "target": target, "revision": session.revision, **more}


def test_a_double_tap_plays_once(session):
    message = tapped(session, "add", "1")
    session.receive(message)
    session.receive(message)
    assert (session.screen.count, session.sent[-1]) == (1, {"type": "dropped"})


def test_taps_of_one_name_are_told_apart(session):
    assert {target for action, target in session.offered if action == "add"} == {"1", "1'"}


def test_only_what_the_scene_offers_runs(session):
    for message in (
        tapped(session, "add", "100"),
        tapped(session, "__init__"),
        tapped(session, "add", "1", value="x"),
        tapped(session, "name", value=["x"]),
        tapped(session, ["add"], {"1": 1}),
        {"type": "stored", "stored": {"a": 1}},
        {"type": ["tap"]},
        "tap",
        None,
    ):
        session.receive(message)
    assert (session.screen.count, session.screen.device.stored) == (0, {})


def test_a_fault_is_logged_and_the_child_sees_one_calm_sentence(session, caplog):
    session.receive(tapped(session, "fail"))
    scene = json.dumps(session.sent[-1])
    assert "Something went wrong" in scene
    assert "secret detail" in caplog.text
    assert "secret detail" not in scene


def test_text_stays_text_in_markup():
    assert h("p", "<b>", title='"><i>').html() == '<p title="&quot;&gt;&lt;i&gt;">&lt;b&gt;</p>'
