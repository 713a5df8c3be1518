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
from tachos_edu.school import layout
from tachos_edu.school.backup import make_backup, read_backup, restore
from tachos_edu.school.database import FILE_NAME, Database, NotStored
from tachos_edu.school.route import Route
from tachos_edu.school.school import School
from tachos_edu.school.steps import all_at_once
from tachos_edu.screens.learners import Learners
from tests.support.classes import in_memory, school_in

SAMPLE = Path(__file__).parent / "data/classes-1.sqlite3"
# Two classes with one name, and work of each kind: see `check_term`.
TERM = SAMPLE.with_name("classes-1-term.sqlite3")


def backup_of(database):
    return all_at_once(make_backup(database)).read_bytes()


def restored(school, data):
    (file := school.db.scratch()).write_bytes(data)
    return restore(school, all_at_once(read_backup(file, school.db.scratch())))


def check_sample(school):
    (own,) = school.roll.classes()
    pupils = school.roll.pupils(own.id)
    assert [p.name for p in pupils] == ["Ana Muestra (1)", "Ñusta Ejemplo", "Ana Muestra (2)"]
    match = school.games.match(pupils[0].activity)
    assert [str(move) for move in match.moves] == ["G0 G3 G7", "K2 K2 K6", "draw"]
    assert (match.people, match.clock.seconds) == ([1, 2], 60)
    assert [seat.level for seat in school.games.match(pupils[2].activity).seats] == [None, 1]
    tries = [(a.answer, a.right, a.mistake) for a in school.results.of_class(own.id)]
    assert tries == [("1+3>4", False, None), ("3", True, None), ("4", False, "off_by_one")]
    (task,) = school.work.tasks(own.id)
    assert (task.due, school.work.of_task(task)[1]) == (date(2026, 6, 5), (1, None))
    lesson = school.results.lesson(1, Route("lesson", "1"))
    assert lesson == ({"surprise", "setup", "rule", "rule2"}, "endgame", False)


def test_a_version_one_record_goes_on_and_unknown_ids_survive_a_backup():
    school = school_in(SAMPLE.read_bytes())
    device = PupilDevice("es", school)
    device.pupil, before = 1, school.results.record(1)
    Learners(device).note(Attempt("", "mine.step", "3", False, mistake="future", source="mine"))
    school = school_in(school.db.connection.serialize())
    after = school.results.record(1)
    assert (after.answered, after.recent[:-1]) == (before.answered + 1, before.recent)
    assert after.lesson("friends") == before.lesson("friends")
    assert list(school.results.findings(1).mistakes) == ["off_by_one"]


def changed(sql):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(SAMPLE.read_bytes())
        connection.executescript(sql)
        return connection.serialize()


def test_version_one_opens_and_restores(tmp_path):
    shutil.copy(SAMPLE, tmp_path / FILE_NAME)
    with closing(Database.open(tmp_path)) as database:
        all_at_once((school := School(database)).warm_up())
        check_sample(school)
        assert school.roll.last_holder("sample-device").id == 1
        backup = backup_of(database)
    with closing(Database.open(tmp_path / "new")) as database:
        school = School(database)
        school.roll.add_class("Replaced", ["Zenobia"])
        replaced = restored(school, backup)
        check_sample(school)
        assert b"Zenobia" not in backup_of(database) and b"Zenobia" in replaced.read_bytes()
        assert school.roll.last_holder("sample-device") is None


def test_version_two_migrates_whole_and_a_copy_is_kept(tmp_path):
    old = SAMPLE.with_name("classes-2.sqlite3")
    shutil.copy(old, tmp_path / FILE_NAME)
    with closing(Database.open(tmp_path)) as database:
        check_sample(school := School(database))
        assert [task.pupils for task in school.work.of(3)] == [None]
    assert (tmp_path / "classes-version-2.sqlite3").read_bytes() == old.read_bytes()


def test_version_three_opens():
    school = school_in(SAMPLE.with_name("classes-3.sqlite3").read_bytes())
    assert school.groups.of_class(1) == [("Búhos", "making_ten", (2, 3), 1)]
    _, sums, game, in_range = school.work.tasks(1)
    assert (sums.pupils, sums.group, sums.goal, in_range.goal) == ({2, 3}, "Búhos", 2, 10)
    assert school.work.of_task(sums) == {2: (1, None), 3: (0, None)}
    assert (game.pupils, game.activity.options) == ({3}, {"sheet": 9})
    assert school.roll.sent_to(school.roll.pupil(2)).activity == sums.activity


def check_term(school):
    with closing(sqlite3.connect(":memory:")) as old:
        old.deserialize(TERM.read_bytes())
        for (table,) in old.execute(layout.TABLES.format("main")).fetchall():
            columns = ", ".join(row[1] for row in old.execute(f"PRAGMA table_info({table})"))
            sql = f"SELECT {columns.replace('device, ', '')} FROM {table} ORDER BY 1, 2"
            assert school.db.rows(sql) == old.execute(sql).fetchall() != []
    assert [each.name for each in school.roll.classes()] == ["Muestra (1)", "Muestra (2)"]
    done = {
        str(task.activity): [(h.done, h.finished, h.is_late(task)) for h in of_task.values()]
        for task in school.work.tasks(1)
        if (of_task := school.work.of_task(task))
    }
    assert done == {
        "practice:friends": [(10, True, False), (10, True, True)],
        "lesson:1": [(1, True, False), (0, False, False)],
        "puzzles:tachos": [(2, False, False), (0, False, False)],
    }
    assert school.results.tally(1, "friend:7", school.roll.school_class(1).sent_after) == [
        ("4", False, 1)
    ]
    # The third pupil was erased, and nobody takes that id.
    school.roll.add_pupils(2, ["Nueva"])
    assert [pupil.id for pupil in school.roll.pupils(2)] == [3, 5]


def test_a_term_of_version_one_migrates_whole_and_a_copy_is_kept(tmp_path):
    check_term(school_in(TERM.read_bytes()))
    shutil.copy(TERM, tmp_path / FILE_NAME)
    Database.open(tmp_path).close()
    kept = tmp_path / "classes-version-1.sqlite3"
    assert {*tmp_path.iterdir()} == {kept, tmp_path / FILE_NAME}
    assert kept.read_bytes() == TERM.read_bytes()
    with closing(Database.open(tmp_path)) as database:
        all_at_once((school := School(database)).warm_up())
        check_term(school)
        assert database.kept is None


def test_a_restore_changes_neither_who_is_signed_in_nor_the_code(tmp_path):
    with closing(Database.open(tmp_path)) as database:
        roll = (school := School(database)).roll
        roll.add_class("Sample", ["Ana", "Beto"])
        roll.claim(1, "tablet")
        backup = backup_of(database)
        roll.claim(2, "tablet")
        roll.change_code(1)
        roll.add_pupils(1, ["Cleo"])
        code = roll.open_class().code
        restored(school, backup)
        assert (roll.last_holder("tablet").name, roll.open_class().code) == ("Beto", code)
        assert [pupil.device for pupil in roll.pupils(1)] == [None, "tablet"]


@pytest.mark.parametrize("erased", [False, True])
def test_a_backup_is_one_whole_file_with_every_index(tmp_path, erased):
    with closing(Database.open(tmp_path)) as database:
        (school := School(database)).roll.add_class("Sample", ["Ana", "Zenobia"])
        if erased:
            school.erase_pupil(2)
        data, tables = backup_of(database), "SELECT name, sql FROM sqlite_master ORDER BY 1"
        assert (data[18:20], b"Zenobia" in data) == (b"\1\1", not erased)
        assert school_in(data).db.rows(tables) == database.rows(tables)


def test_an_old_sqlite_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(TachosError, match=r"SQLite 3\.37"):
        Database.open(tmp_path)


def test_an_attempt_is_stored_once_under_its_own_id():
    school = School(in_memory())
    school.roll.add_class("Sample", ["Ana"])
    attempt = school.results.record(1).add(exercise_for("friend:7").attempt(3, 0))
    for _ in range(2):
        school.note(1, attempt)
    assert [each.uid for each in school.results.of_pupil(1)] == [attempt.id]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"Ana\nBeto\n" * 100, "damaged"),
        (changed("PRAGMA application_id = 7"), "foreign"),
        (changed("PRAGMA user_version = 4"), "newer"),
        (changed("DROP TABLE moves"), "damaged"),
    ],
    ids=["text", "foreign", "newer", "unfit"],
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
        school_in(changed(damage))
    assert caught.value.reason.key == "class.backup.damaged"


def test_a_backup_with_any_byte_changed_is_read_or_refused():
    dice, refused = Random(1), 0
    for _ in range(100):
        data = bytearray(SAMPLE.read_bytes())
        data[dice.randrange(len(data))] ^= dice.randrange(1, 256)
        try:
            school_in(bytes(data))
        except TachosError as error:
            refused += error.reason.key.startswith("class.backup.")
    assert 0 < refused < 100


def test_a_backups_triggers_stay_behind():
    trigger = "CREATE TRIGGER t AFTER INSERT ON moves BEGIN DELETE FROM pupils; END"
    assert not school_in(changed(trigger)).db.rows("SELECT 1 FROM sqlite_master WHERE name = 't'")


def test_a_full_file_keeps_neither_half_of_a_change():
    school = school_in(SAMPLE.read_bytes())
    before = school.db.connection.serialize()
    school.db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(NotStored), school.db.transaction():
        school.roll.move([1], Route("lessons"))
        school.store(1, "record", "x" * 50_000, exercise_for("friend:7").attempt(3, 0))
    assert school.db.connection.serialize() == before and school.db.failing
