"""A class of children and a teacher who tap anything at all, while the disk comes and goes."""

from random import Random

import pytest

from tachos_edu.hosts.classroom.network import Whereabouts
from tachos_edu.hosts.classroom.pupil.sign_in import SignIn
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.hosts.classroom.teacher.projector import Projector
from tachos_edu.hosts.classroom.teacher.teacher import Teacher
from tachos_edu.school.backup import make_backup, read_backup
from tachos_edu.school.database import Database
from tachos_edu.school.school import School
from tachos_edu.screens.screen import Device
from tachos_edu.screens.session import Session

TYPED = ("", "3", "10", "+-", "<b>", "2999-01-01", "\ud800")
# These read a file or a list in a thread, which needs a running server.
LEFT_OUT = ("paste", "open_list", "open_backup")


@pytest.mark.parametrize("seed", range(2))
def test_no_screen_fails_and_what_is_stored_stays_sound(seed):
    dice, school = Random(seed), School(Database.in_memory())
    room = Room(school, Whereabouts("127.0.0.1", 1), 4)

    def hear(message):
        assert message["type"] != "fault", "A screen raised; see the captured log."

    def tablet(device):
        visit = Visit(device, "", lambda: None)
        visit.session = Session(SignIn(room, visit, dice.choice(["es", "en"])), hear)
        room.arrive(visit)
        return visit.session

    room.teachers |= {
        teacher := Session(Teacher(Device(), room), hear),
        projector := Session(Projector(Device(), room), hear),
    }
    pages = [teacher, projector, *map(tablet, "abcde")]
    for _ in range(600):
        if school.roll.open_class() is None:
            school.db.rows("PRAGMA query_only = OFF")
            school.roll.add_class("Sample", ["Ana", "Ana", "Beto", "Cleo", "Dani"])
        page = dice.choice(pages)
        page.refresh()
        offers = [key for key in page.offered if key[0] not in LEFT_OUT]
        if not offers:
            continue
        action, target = dice.choice(offers)
        value = dice.choice(TYPED) if page.offered[action, target].takes_value else None
        if action == "enter_code":
            value = school.roll.open_class().code
        school.db.rows(f"PRAGMA query_only = {int(dice.random() < 0.05)}")
        tap = {"action": action, "target": target, "value": value, "revision": page.revision}
        page.receive({"type": "tap", **tap})
        room.flush()
    assert read_backup(make_backup(school.db)).roll.classes() == school.roll.classes()
