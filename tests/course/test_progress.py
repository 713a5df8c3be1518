import json
import re
from pathlib import Path

import pytest

from tachos_edu.course.progress import Progress
from tachos_edu.practice import exercise_for
from tachos_edu.screens import transfer
from tachos_edu.screens.learners import MOST_LEARNERS, Learners
from tachos_edu.screens.question import Question
from tachos_edu.screens.screen import Device
from tests.support.lessons import Pupil
from tests.support.screens import Visitor

SAMPLE = (Path(__file__).parents[1] / "screens" / "samples" / "progress-1.json").read_bytes()
NAME = "Ñusta Ejemplo"


def visit(*names, stored=None):
    """Each name has answered one question of their own; "" is the guest."""
    device = Device("es", now=lambda: 8260)
    for have, name in enumerate(names):
        if name:
            Learners(device).add(name)
        Learners(device).note(exercise_for(f"friend:{have % 10}").attempt(10 - have % 10, 0))
    return Visitor(Progress(device), stored)


def records(visitor):
    learners = Learners(visitor.screen.device)
    return {name: learners.record(who) for who, name in {"guest": "", **learners.names}.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_version_1_is_imported_and_shown(encoding):
    teacher = visit()
    teacher.upload("import_file", SAMPLE.decode().encode(encoding))
    assert records(teacher)[NAME].mastery("friends").earned == 1
    for text in ("Lección 1 terminada", "7 + 3 = □ + 4", "Respuesta: 10", "hace 2 horas", "1 vez"):
        assert text in teacher.text


def test_everyone_moves_to_another_device():
    here, there = visit("", "Ana", "<Beto>"), visit()
    here.tap("export", "")
    there.upload("import_file", here.downloads["tachos-progreso.json"])
    assert records(there) == records(here)


def test_one_childs_copy_holds_nobody_else():
    teacher = visit("Ana", "../Beto")
    teacher.tap("export", Learners(teacher.screen.device).active)
    entries = transfer.read(teacher.downloads["tachos-progreso-Beto.json"])
    assert [entry.child.name for entry in entries] == ["../Beto"]


def test_an_import_merges_with_the_child_who_is_here():
    teacher = visit(NAME.upper())
    before = dict(teacher.stored)
    teacher.upload("import_file", SAMPLE)
    assert "¿Son la misma persona? Respuestas aquí: 1. En la copia: 2." in teacher.text
    teacher.tap("keep")
    assert teacher.stored == before
    teacher.upload("import_file", SAMPLE)
    teacher.tap("settle_doubt", "child:0,True")
    once = dict(teacher.stored)
    teacher.upload("import_file", SAMPLE)
    assert list(records(teacher)) == ["", NAME.upper()] and "ya estaba" in teacher.text
    assert records(teacher)[NAME.upper()].answered == 3 and teacher.stored == once


@pytest.mark.parametrize("version", [1, 2])
def test_two_children_with_one_name_stay_apart_and_are_asked_about_once(version):
    here, there = visit(NAME), visit("Ana", NAME)
    there.tap("export", Learners(there.screen.device).active)
    data, answers = (SAMPLE, 2) if version == 1 else (*there.downloads.values(), 1)
    here.upload("import_file", data)
    here.tap("settle_doubt", "child:0,False")
    here.upload("import_file", data)
    assert "ya estaba" in here.text
    counts = {name: record.answered for name, record in records(here).items()}
    assert counts == {"": 0, NAME: 1, f"{NAME} 2": answers}


def with_second_child(child):
    fields = json.loads(SAMPLE)
    fields["children"].append(child)
    return json.dumps(fields).encode()


BAD_FILES = {
    "empty": (b"", "no es un progreso"),
    "image": (b"\x89PNG\xff\xfe", "no es un progreso"),
    "other": (b'{"cells": []}', "no es un progreso"),
    "deep": (b"[" * 100_000, "no es un progreso"),
    "cut": (SAMPLE[:-40], "línea 1"),
    "repeat": (SAMPLE.replace(b'"name"', b'"name":"Otra","name"'), "dañado"),
    "half": (with_second_child({"name": "Ana"}), "dañado"),
    "value": (SAMPLE.replace(b'"answered":2', b'"answered":-2'), "dañado"),
    "newer": (SAMPLE.replace(b'"version":1', b'"version":3', 1), "más nueva"),
    "large": (SAMPLE + b" " * transfer.LARGEST, "demasiado grande"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_changes_nothing(case):
    data, reason = BAD_FILES[case]
    teacher = visit("Ana")
    before = dict(teacher.stored)
    teacher.upload("import_file", data)
    assert reason in teacher.text and teacher.stored == before


def test_a_full_device_takes_nobody():
    teacher = visit(*(f"Muestra {number}" for number in range(MOST_LEARNERS)))
    before = dict(teacher.stored)
    teacher.upload("import_file", SAMPLE)
    assert "caben" in teacher.text and teacher.stored == before


def test_erasing_asks_first_and_leaves_no_trace():
    stored = visit("Ana").stored
    ana = dict(stored)
    teacher = visit(stored=stored)
    who = Learners(teacher.screen.device).add("Beto")
    teacher.session.refresh()
    beto = Visitor(Question(Device("es"), exercise_for("friend:7")), stored)
    beto.tap("hint")
    beto.tap("enter", value="3")
    stored.update({f"round.{who}": "{}", f"lesson.10.game.{who}": "{}"})
    teacher = visit(stored=stored)
    assert not teacher.offers("erase")
    teacher.tap("ask_to_erase")
    teacher.tap("keep")
    assert f"record.{who}" in stored
    teacher.tap("ask_to_erase")
    teacher.tap("erase")
    assert stored | {"learners": ""} == ana | {"learners": ""}
    assert "Beto" not in stored["learners"]


def test_practising_from_a_childs_progress_is_as_that_child():
    parent = visit("Beto", "Sofía")
    beto = parent.screen.learners.named("Beto")
    parent.tap("look_at", beto)
    assert not [node for node in parent.session.tree.walk() if "data-page" in node.attributes]
    parent.tap("practise")
    assert json.loads(parent.stored["learners"])["active"] == beto
    assert [message["type"] for message in parent.sent[-3:]] == ["store", "open", "scene"]


def test_unnamed_work_that_was_claimed_does_not_come_back_unnamed():
    parent = visit("", "Ana")
    parent.tap("export", "")
    parent.screen.learners.claim(parent.screen.learners.active)
    parent.upload("import_file", *parent.downloads.values())
    assert "ya estaba" in parent.text and not records(parent)[""].has_work


def test_two_children_who_chose_one_picture_stay_apart():
    here, there = visit(), visit()
    for parent in (here, there):
        parent.screen.learners.add(picture="fox")
        parent.session.refresh()
    there.tap("export")
    for _ in range(2):
        here.upload("import_file", *there.downloads.values())
    assert list(here.screen.learners.names.values()) == ["Zorrito", "Zorrito 2"]


@pytest.mark.parametrize("number", [7, 10])
def test_a_lessons_attempts_are_in_words(number):
    pupil = Pupil(number)
    while pupil.lesson.at < len(pupil.lesson.steps):
        pupil.finish_step()
        pupil.tap("go_on")
    parent = visit(stored=pupil.stored)
    parent.tap("show_attempts")
    (card,) = parent.find("progress-attempts")
    assert card.text.count("Respuesta") == len(pupil.record.recent)
    assert f"Lección {number}: " in card.text
    assert "Respuesta: sumó" in card.text
    assert not re.search(r"\d[+>]\d|\bevery\b|lesson\d", card.text)


def test_a_pupil_in_a_class_can_only_save_a_copy():
    device = Device("es")
    device.shared = False
    pupil = Visitor(Progress(device))
    assert list(pupil.session.offered) == [("export", "guest")]
    page = pupil.screen.scene().html()
    assert "Guardar" in page and "borrar" not in page.lower()
