"""A backup is the SQLite file. One that comes back is copied into new tables and read, before
anything is replaced."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import Record
from tachos_edu.school import layout
from tachos_edu.school.database import Database, NotStored, is_disk_trouble
from tachos_edu.school.results import RECORD
from tachos_edu.school.route import GOALS, Route
from tachos_edu.school.school import School
from tachos_edu.school.steps import Copying, Steps

_MAGIC = b"SQLite format 3\0"
# About this share of checking a backup goes on copying it.
_COPIED = 0.6


def _copy(source: Path, target: Path) -> None:
    with closing(layout.read_only(source)) as connection, closing(sqlite3.connect(target)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        connection.backup(copy)
        # So that it is whole with no write-ahead log beside it.
        copy.execute("PRAGMA journal_mode = DELETE")


def _copy_rows(source: Path, target: Path) -> None:
    """Far slower, but no stray copy of an erased row goes with them."""
    with closing(layout.read_only(source)) as connection:
        connection.execute(layout.LARGE_CACHE)
        connection.execute("VACUUM INTO ?", (str(target),))


def make_backup(database: Database) -> Steps[Path | bytes]:
    """A scratch file or, if the disk has no room for one, its bytes."""
    target = None
    try:
        target = database.scratch()
        yield Copying(_copy_rows if database.has_erased else _copy, database.path, target)
    except (NotStored, sqlite3.OperationalError):
        if target:
            target.unlink(missing_ok=True)
        data = database.connection.serialize()
        # Bytes 18 and 19 say whether a write-ahead log goes with the file.
        return data[:18] + b"\1\1" + data[20:]
    return target


def _read_every_row(db: Database) -> Steps[None]:
    """Text that is not UTF-8 shows only when it is read."""
    tables = [table for (table,) in db.rows(layout.TABLES.format("main"))]
    total, done = sum(db.value(f"SELECT count(*) FROM {table}") for table in tables), 0
    for table in tables:
        with closing(db.connection.execute(f"SELECT * FROM {table}")) as cursor:
            while rows := cursor.fetchmany(500):
                done += len(rows)
                yield _COPIED + (1 - _COPIED) * done / total


def _read_as_pages_would(school: School) -> Steps[None]:
    """Raises ValueError. A match that nobody is at is read when someone opens it."""
    db = school.db
    yield from _read_every_row(db)
    for (pupil,) in db.rows("SELECT pupil_id FROM stored WHERE key = ?", RECORD):
        Record.loads(school.results.read(pupil, RECORD) or "")
        yield 1
    for each in school.roll.classes():
        for task in school.work.tasks(each.id):
            if not (task.activity.exists and task.activity.kind in GOALS):
                raise ValueError(task.activity)
    sent = (f"SELECT sent FROM {table} WHERE sent != ''" for table in ("classes", "sent_apart"))
    for (text,) in db.rows(" UNION ".join(["SELECT activity FROM pupils", *sent])):
        route = Route.read(text)
        if not route.exists:
            raise ValueError(route)
        opening = {"match": school.games.match, "position": school.games.position}.get(route.kind)
        if opening and (match := opening(route)) and match.slug != route.parts[0]:
            raise ValueError(route)
        yield 1


def read_backup(file: Path, copy: Path) -> Steps[School]:
    """The backup's classes, in today's tables, in the empty file `copy`. The caller closes it."""
    database = None
    try:
        with file.open("rb") as opened:
            if opened.read(len(_MAGIC)) != _MAGIC:
                raise TachosError("class.backup.foreign")
        with closing(sqlite3.connect(file)) as source:
            if problem := layout.format_problem(source):
                raise TachosError(f"class.backup.{problem}")
        yield Copying(layout.rebuild, file, copy, _COPIED)
        database = Database(sqlite3.connect(copy, isolation_level=None), copy)
        school = School(database)
        yield from _read_as_pages_would(school)
        yield from school.work.count_uncounted()
    except (sqlite3.Error, ValueError, TypeError) as error:
        if database:
            database.connection.close()
        if isinstance(error, TachosError) and error.reason.key.startswith("class.backup."):
            raise
        no_room = isinstance(error, NotStored) or is_disk_trouble(error)
        raise TachosError(f"class.backup.{'no_room' if no_room else 'damaged'}") from error
    return school


def _carry_over(live: School, backup: School) -> None:
    """Who is signed in, and the codes, belong to today and not to the backup. Ids alone prove
    nothing, since it may come from another computer."""
    pupils = "SELECT id, class_id, name, device, seen_at, joined_with FROM pupils"
    here = {tuple(row[:3]): row[3:] for row in live.db.rows(pupils)}
    same = [tuple(row[:3]) for row in backup.db.rows(pupils) if tuple(row[:3]) in here]
    named = {(each.id, each.name) for each in backup.roll.classes()}
    with backup.db.transaction():
        backup.db.change("UPDATE pupils SET device = NULL")
        for pupil in same:
            sql = "UPDATE pupils SET device = ?, seen_at = ?, joined_with = ? WHERE id = ?"
            backup.db.change(sql, *here[pupil], pupil[0])
        shared = {class_id for _, class_id, _ in same}
        for each in live.roll.classes():
            if each.id in shared or (each.id, each.name) in named:
                if other := backup.roll.with_code(each.code):
                    backup.roll.change_code(other.id)
                backup.db.change("UPDATE classes SET code = ? WHERE id = ?", each.code, each.id)
        layout.keep_ids_used(backup.db.connection, live.db.rows("SELECT * FROM sqlite_sequence"))


def restore(school: School, backup: School) -> Path:
    """Put the backup's file in the place of the school's, which is returned under another name."""
    _carry_over(school, backup)
    backup.db.connection.close()
    replaced = school.db.replace_with(backup.db.path, "before-restoring")
    school.start_afresh()
    return replaced
