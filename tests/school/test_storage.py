"""The file: its first version, files that are not ours, backups, and failed writes."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.practice import Attempt, exercise_for
from tachos_edu.school.backup import make_backup, read_backup, restore
from tachos_edu.school.database import FILE_NAME, Database, NotStored
from tachos_edu.school.route import Route
from tachos_edu.school.school import School
from tachos_edu.screens.learners import Learners

SAMPLE = Path(__file__).parent / "data/classes-1.sqlite3"


def check_sample(school):
    (own,) = school.roll.classes()
    pupils = school.roll.pupils(own.id)
    assert [p.name for p in pupils] == ["Ana Muestra (1)", "Ñusta Ejemplo", "Ana Muestra (2)"]
    match = school.games.match(school.roll.holder("sample-device").activity)
    assert [str(move) for move in match.moves] == ["G0 G3 G7", "K2 K2 K6", "draw"]
    assert (match.people, match.clock.seconds) == ([1, 2], 60)
    assert [seat.level for seat in school.games.match(pupils[2].activity).seats] == [None, 1]
    tries = [(a.answer, a.right, a.mistake) for a in school.results.of_class(own.id)]
    assert tries == [("1+3>4", False, None), ("3", True, None), ("4", False, "off_by_one")]
    (task,) = school.work.tasks(own.id)
    assert (task.due, school.work.progress(task, 1)) == (date(2026, 6, 5), (1, 10))
    assert school.work.lesson(1, "1") == ({"surprise", "setup", "rule", "rule2"}, "endgame", False)


def test_a_version_one_record_goes_on_and_unknown_ids_survive_a_backup():
    school = read_backup(SAMPLE.read_bytes())
    device = PupilDevice("es", school.results)
    device.pupil, before = 1, school.work.record(1)
    Learners(device).note(Attempt("", "mine.step", "3", False, mistake="future", source="mine"))
    school = read_backup(make_backup(school.db))
    after = school.work.record(1)
    assert (after.answered, after.recent[:-1]) == (before.answered + 1, before.recent)
    assert after.lesson("friends") == before.lesson("friends")
    assert list(school.results.mistakes(1)) == ["off_by_one"]


def changed(sql):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(SAMPLE.read_bytes())
        connection.executescript(sql)
        return connection.serialize()


def test_version_one_opens_and_restores(tmp_path):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    with closing(Database.open(tmp_path)) as database:
        check_sample(School(database))
        backup = make_backup(database)
    with closing(Database.open(tmp_path / "new")) as database:
        school = School(database)
        school.roll.add_class("Replaced", ["Zenobia"])
        restore(school, read_backup(backup))
        check_sample(school)
        assert b"Zenobia" not in make_backup(database)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"Ana\nBeto\n" * 100, "damaged"),
        (changed("PRAGMA application_id = 7"), "foreign"),
        (changed("PRAGMA user_version = 2"), "newer"),
    ],
    ids=["text", "foreign", "newer"],
)
def test_a_file_that_is_not_ours_is_left_alone(tmp_path, data, problem):
    (tmp_path / FILE_NAME).write_bytes(data)
    with pytest.raises(TachosError) as caught:
        Database.open(tmp_path)
    assert caught.value.reason.key == f"class.file.{problem}"
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [data]


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE moves",
        "ALTER TABLE work RENAME TO old; CREATE VIEW work AS SELECT * FROM old",
        "DELETE FROM classes",
        "UPDATE moves SET move = 'R9 R9 R9' WHERE number = 1",
        "UPDATE positions SET saved = '{}'",
        "UPDATE stored SET value = '['",
        "UPDATE pupils SET activity = 'lesson:11'",
        "UPDATE pupils SET name = CAST(x'ff' AS TEXT)",
        "UPDATE work SET due = 'soon'",
        "UPDATE work SET activity = 'home'",
    ],
)
def test_a_damaged_backup_is_refused(damage):
    with pytest.raises(TachosError) as caught:
        read_backup(changed(damage))
    assert caught.value.reason.key == "class.backup.damaged"


def test_a_backup_with_any_byte_changed_is_read_or_refused():
    dice, refused = Random(1), 0
    for _ in range(300):
        data = bytearray(SAMPLE.read_bytes())
        data[dice.randrange(len(data))] ^= dice.randrange(1, 256)
        try:
            read_backup(bytes(data))
        except TachosError as error:
            refused += error.reason.key.startswith("class.backup.")
    assert 0 < refused < 300


def test_a_backups_triggers_stay_behind():
    trigger = "CREATE TRIGGER t AFTER INSERT ON moves BEGIN DELETE FROM pupils; END"
    assert not read_backup(changed(trigger)).db.rows("SELECT 1 FROM sqlite_master WHERE name = 't'")


def test_a_full_file_keeps_neither_half_of_a_change():
    school = read_backup(SAMPLE.read_bytes())
    before = make_backup(school.db)
    school.db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(NotStored), school.db.transaction():
        school.roll.move([1], Route("lessons"))
        school.results.write(1, "record", "x" * 50_000, exercise_for("friend:7").attempt(3, 0))
    assert make_backup(school.db) == before and school.db.failing
