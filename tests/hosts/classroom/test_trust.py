"""What a pupil with the browser's developer tools can and cannot do to this test's own server."""

import json
import socket
import sys
from contextlib import suppress
from random import Random

import psutil
import pytest
from websocket import WebSocketBadStatusException, WebSocketException

from tachos_edu.cli import main
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.hosts.classroom.network import Whereabouts
from tachos_edu.hosts.classroom.pupil.sign_in import SignIn
from tachos_edu.hosts.classroom.room import MOST_STRANGERS_AT_ADDRESS, Room, Visit
from tachos_edu.school.games import new_match
from tachos_edu.school.school import School
from tachos_edu.screens.session import Session
from tests.support.classes import (
    SAMPLE_NAMES,
    class_server,
    copy_of_match,
    in_memory,
    route,
    text_in,
    walk,
)

ANA, BETO, CLEO, *_ = SAMPLE_NAMES


def playing(room, slug, *taps):
    teacher = room.make_class()
    pages = [room.join(teacher.code, name) for name in (ANA, BETO)]
    match = copy_of_match(teacher.send_all("game", slug, *taps).stored(), ANA)
    return teacher, [page.settle() for page in pages], match


def refused(room, path, cookies, **how):
    with pytest.raises(WebSocketBadStatusException) as caught:
        room.open(path, cookies, **how)
    return caught.value.status_code


@pytest.mark.parametrize("page", ["teacher", "projector"])
def test_the_teachers_pages_need_the_secret(room, page):
    room.make_class()
    pupil = room.fetch("/").cookies
    for cookies in ("", pupil, f"{pupil}; tachos_teacher=1", "tachos_teacher="):
        assert room.fetch(f"/{page}", cookies).status == 403
        assert refused(room, f"/{page}/socket", cookies) == 403
    login = room.fetch(f"/{page}", method="POST", body=f"secret={room.secret}")
    assert (login.status, login.headers["Location"]) == (303, f"/{page}")
    assert room.secret not in login.cookies and "HttpOnly" in login.headers["Set-Cookie"]
    assert room.fetch(f"/{page}", login.cookies).status == 200


def test_only_the_teacher_takes_a_file_or_brings_one(room):
    teacher, pupil = room.make_class(), room.fetch("/").cookies
    teacher.backup()
    url = next(message["url"] for message in teacher.heard if message["type"] == "fetch")
    assert (room.fetch(url, pupil).status, room.fetch(url, teacher.cookies).status) == (403, 200)
    assert room.fetch("/teacher/files/00", teacher.cookies).status == 404
    assert room.fetch("/teacher/backup", pupil, "PUT", b"x").status == 403


def test_a_request_for_another_host_is_refused(room):
    for path in ("/", "/class.js", "/teacher", "/socket", "/teacher/socket"):
        assert room.fetch(path, room.teacher_cookies, Host="elsewhere.invalid").status == 403
    for name in ("localhost", socket.gethostname()):
        reply = room.fetch("/", Host=f"{name}:{room.port}")
        assert reply.status == 200
        assert f"ws://{name}:{room.port};" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("agent", "is_compressed"),
    [
        ("(Macintosh; Intel Mac OS X 10_15_6) Version/15.1 Safari/605.1.15", False),
        ("(iPad; CPU OS 15_3 like Mac OS X) CriOS/98.0.4758.97 Safari/604.1", False),
        ("(Macintosh; Intel Mac OS X 10_15_7) Version/16.1 Safari/605.1.15", True),
    ],
)
def test_safari_15_is_sent_no_compressed_frames(room, agent, is_compressed):
    asking = {
        "User-Agent": agent,
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "c2l4dGVlbiBsZXR0ZXJzIQ==",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Extensions": "permessage-deflate",
    }
    reply = room.fetch("/socket", room.fetch("/").cookies, **asking)
    assert (reply.status, "Sec-WebSocket-Extensions" in reply.headers) == (101, is_compressed)


def test_another_site_cannot_open_a_socket(room):
    elsewhere = {"origin": "http://elsewhere.invalid"}
    assert refused(room, "/teacher/socket", room.teacher_cookies, **elsewhere) == 403
    assert refused(room, "/socket", room.fetch("/").cookies, **elsewhere) == 403


def test_no_file_and_no_kernel_is_served(room):
    paths = (
        "/classes.sqlite3 /teacher-secret.txt /../classes.sqlite3 /%2e%2e/classes.sqlite3 "
        "/class.js/../classes.sqlite3 /static/classes.sqlite3 /files/classes.sqlite3 "
        "/voila/files/classes.sqlite3 /voila/render/es/home.ipynb /api/kernels /api/contents /tree"
    )
    for path in paths.split():
        assert room.fetch(path).status == room.fetch(path, method="POST", body="a").status == 404
    assert "default-src 'none'" in room.fetch("/?lang=%ff").headers["Content-Security-Policy"]


def test_kernel_messages_and_nonsense_do_nothing(room, tmp_path):
    teacher = room.make_class()
    ana, mark = room.join(teacher.code, ANA), tmp_path / "ran"
    code, before = f"open({str(mark)!r}, 'w')", teacher.backup()
    for kind in ("execute_request", "comm_open", "comm_msg", "shutdown_request"):
        ana.send(type=kind, header={"msg_type": kind}, content={"code": code})
    for text in ("", "[", "[" * 4000, "null", '{"type": []}'):
        ana.socket.send(text)
    ana.socket.send_binary(b"\xff\0")
    for action, target in [("pause", "1,True"), ("go", "match:tachos:1"), ("__init__", code)]:
        assert not ana.answered(action=action, target=target)
    ana.send(type="hello", stored={"record.guest": "{}"})
    ana.send(type="stored", stored={"record.guest": "{}"})
    assert "Hello, Ana!" in ana.settle().text
    assert not mark.exists() and teacher.backup() == before
    assert len(room.server.descendants()) <= (sys.platform == "win32")


def test_a_large_message_ends_only_its_own_socket(room):
    _, (ana, beto), _ = playing(room, "tachos")
    with pytest.raises((ConnectionError, WebSocketException)):
        ana.answered(action="touch", target="x" * 37_000)
    assert room.tablet(ana.cookies).offers("touch") and beto.settle().find("table")


def test_a_second_tab_replaces_the_first(room):
    _, (ana, _), _ = playing(room, "tachos")
    assert room.tablet(ana.cookies).offers("touch")
    with pytest.raises((ConnectionError, WebSocketException)):
        ana.settle()


@pytest.mark.parametrize("slug", ["tachos", "hacer"])
def test_nobody_moves_for_another_seat_or_twice(room, slug):
    teacher, (ana, beto), match = playing(room, slug)
    spots = route(match, match.state.legal_moves()[0])
    for spot in (spot for spot in spots if spot.zone != "tab"):
        for revision in (beto.revision, ana.revision):
            assert not beto.answered(action="touch", target=str(spot), revision=revision)
    assert copy_of_match(teacher.stored(), ANA).moves == []
    for spot in spots:
        revision = ana.revision
        ana.tap("touch", spot).do_sums()
        assert not ana.answered(action="touch", target=str(spot), revision=revision)
    assert len(copy_of_match(teacher.stored(), ANA).moves) == 1


def scenes(page):
    return [json.loads(m["scene"])["tree"] for m in page.heard if m["type"] == "scene"]


def test_the_other_hand_the_pile_and_the_seed_never_reach_a_pupil(room):
    _, (ana, beto), match = playing(room, "hacer", ("set_option", "short,True"))
    dice = Random(1)
    while not match.state.is_over:
        (ana, beto)[match.state.turn].play(match, dice.choice(match.state.legal_moves()))
    ana.tap("replay")
    for at, state in enumerate(match.states):
        if at:
            ana.tap("go_to", at)
        # The replay of a finished game, too, shows Ana her own hand only.
        digits = [c for c in " ".join(map(text_in, ana.find("hand"))).split() if c.isdigit()]
        assert digits == [str(tile.digit) for tile in state.hands[0]]
    assert str(match.seed) not in str(ana.heard)
    assert {message["type"] for message in ana.heard} <= {"scene", "dropped", "beat"}
    assert not any(node[1].get("type") == "file" for s in scenes(ana) for node in walk(s))


def test_what_a_pupil_may_not_know_changes_nothing_that_they_are_sent():
    def sent_to_ana(other_hand, pile):
        school = School(in_memory())
        class_id = school.roll.add_class("Sample", [ANA, BETO])
        school.roll.claim(1, "tablet")
        school.results.write(1, "seen.hacer", "1")
        match = school.games.match(school.start(class_id, new_match("hacer", 2), [1, 2]))
        match.states[0] = Hacer10y20.position(["R1 R2 R7 B4 G5", other_hand], pile=pile)
        room = Room(school, Whereabouts("127.0.0.1", 1), 2)
        visit, sent = Visit("tablet", "", lambda: None), []
        visit.session = Session(SignIn(room, visit, "en"), sent.append)
        visit.session.revision = 0
        visit.session.receive({"type": "hello"})
        for _ in range(4):
            hint = {"action": "hint", "target": "", "revision": visit.session.revision}
            visit.session.receive({"type": "tap", **hint})
        for move in ("R1 R2 R7", "draw"):
            match.play(move)
            visit.session.refresh()
        return sent

    first = sent_to_ana("B9 B9 G8", "K1 K2 K3")
    assert [message["type"] for message in first] == ["scene"] * 7
    assert first == sent_to_ana("G0 K6 R9", "B1 G7 R0")


def test_guessing_and_crowding_are_limited_without_locking_the_class_out(tmp_path):
    with class_server(tmp_path) as room:
        teacher, guesser = room.make_class(), room.tablet()
        for _ in range(5):
            assert "not the code" in guesser.tap("enter_code", value="1").text
        assert "Too many tries" in guesser.tap("enter_code", value=teacher.code).text
        assert "Too many tries" in room.tablet(guesser.cookies, f"&code={teacher.code}").text
        ana = room.join(teacher.code, ANA)
        # New cookies do not help for long.
        replies = [room.tablet(query="&code=1").text for _ in range(26)]
        assert ["Too many tries" in reply for reply in replies] == [False] * 25 + [True]

        statuses = [room.fetch("/teacher?secret=wrong").status for _ in range(6)]
        assert statuses == [403] * 5 + [429]
        assert room.fetch(f"/teacher?secret={room.secret}").status == 429

        for _ in range(MOST_STRANGERS_AT_ADDRESS - 27):
            room.tablet()
        assert refused(room, "/socket", room.fetch("/").cookies) == 503
        ana.close()
        teacher.wait_for("0 of 5 in class")
        assert "Hello, Ana!" in room.tablet(ana.cookies).text
        assert teacher.code in room.teacher().text


def test_a_killed_server_loses_nothing_confirmed_and_applies_nothing_twice(tmp_path):
    with class_server(tmp_path) as room:
        teacher, (ana, beto), match = playing(room, "hacer")
        cleo = room.join(teacher.code, CLEO).tap("go", "home").tap("go", "practice")
        cleo.tap("start", "making_ten").tap("enter", value="77")
        for _ in range(4):
            (ana, beto)[match.state.turn].play(match, match.state.legal_moves()[0])
        turn, move = match.state.turn, match.state.legal_moves()[0]
        mover, (*picks, last) = (ana, beto)[turn], route(match, move)
        mover.tap("toggle_help")
        for spot in picks:
            mover.tap("touch", spot)
        # The server dies with this tap on its way: it may have been stored, or not.
        in_flight = {"action": "touch", "target": str(last), "revision": mover.revision}
        mover.send(type="tap", **in_flight)
        room.server.process.kill()
        room.server.process.wait()
        confirmed = False
        with suppress(OSError, WebSocketException):
            while mover.revision == in_flight["revision"]:
                mover.hear()
            confirmed = True

    with class_server(tmp_path) as again:
        pages = [again.tablet(page.cookies) for page in (ana, beto)]
        assert not pages[turn].answered(**in_flight)
        school = again.open("/teacher/socket?lang=en", room.teacher_cookies).stored()
        stored = copy_of_match(school, ANA)
        assert stored.moves == [*match.moves, move] or (
            stored.moves == match.moves and not confirmed
        )
        assert [a.answer for a in school.results.of_pupil(3)] == ["77"]
        assert school.results.record(3).answered == 1
        assert again.tablet(cleo.cookies).find("question")
        pages[stored.state.turn].play(stored, stored.state.legal_moves()[0])
        assert copy_of_match(again.teacher().stored(), BETO).moves == stored.moves


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on a file's size")
def test_a_full_disk_is_said_plainly_and_nothing_counts_until_it_is_stored(room):
    teacher, (ana, beto), match = playing(room, "rivales")
    cleo = room.join(teacher.code, CLEO).tap("go", "home").tap("go", "practice")
    cleo.tap("start", "making_ten")
    ana.tap("toggle_help")
    server, move = psutil.Process(room.server.process.pid), match.state.legal_moves()[0]
    limits, board = server.rlimit(psutil.RLIMIT_FSIZE), beto.settle().text

    def stored():
        school = teacher.stored()
        return copy_of_match(school, ANA).moves, school.results.of_class(
            school.roll.open_class().id
        )

    server.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    try:
        for spot in route(match, move):
            ana.tap("touch", spot)
        assert "disk is full" in ana.text and beto.settle().text == board
        assert "disk is full" in cleo.tap("enter", value="77").text and not cleo.find("diagnosis")
        teacher.wait_for("Free some space")
        assert stored() == ([], [])
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, limits)
    ana.play(match, move)
    assert "disk is full" not in ana.text and beto.settle().text != board
    assert cleo.tap("enter", value="77").find("diagnosis")
    moves, attempts = stored()
    assert moves == [move] and [attempt.answer for attempt in attempts] == ["77"]
    assert "Free some space" not in teacher.text


def test_a_second_server_on_the_same_folder_or_port_says_why_not(room, tmp_path, capsys):
    for folder, port, cause in [(room.folder, 0, "is using"), (tmp_path, room.port, "is in use")]:
        where = ("--host", "127.0.0.1", "--port", str(port), "--data", str(folder))
        assert main(["class", "--no-browser", "--lang", "en", *where]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line
