"""A backup is the SQLite file. One that comes back is copied row by row, and read whole, before
anything is replaced: its own tables, views and triggers never reach the live file."""

import sqlite3
from contextlib import closing

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.match import saved
from tachos_edu.practice import Record
from tachos_edu.school.database import Database, format_problem
from tachos_edu.school.results import PUZZLE
from tachos_edu.school.route import Route
from tachos_edu.school.school import School
from tachos_edu.school.work import GOALS, RECORD

LARGEST_BACKUP = 200_000_000
_MAGIC = b"SQLite format 3\0"
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def _without_log(data: bytes) -> bytes:
    """Bytes 18 and 19 say whether a write-ahead log goes with the file. None does here."""
    return data[:18] + b"\1\1" + data[20:]


def make_backup(database: Database) -> bytes:
    """Needs no room on the disk."""
    return _without_log(database.connection.serialize())


def _copy(source: sqlite3.Connection, target: Database) -> None:
    tables = [name for (name,) in target.rows(f"{_TABLES} ORDER BY rowid")]
    with target.transaction():
        for table in reversed(tables):
            target.change(f"DELETE FROM {table}")
        for table in tables:
            columns = [row[1] for row in target.rows(f"PRAGMA table_info({table})")]
            rows = source.execute(f"SELECT {', '.join(columns)} FROM {table}")
            marks = ", ".join("?" * len(columns))
            target.connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


def _is_sound(school: School) -> bool:
    """Reads everything that a page would. Raises if a game or a record cannot be read."""
    db = school.db
    for (text,) in db.rows("SELECT value FROM stored WHERE key = ?", RECORD):
        Record.loads(text)
    for game, text in db.rows("SELECT game, saved FROM positions"):
        if saved.loads(text).slug != game:
            return False
    for (number,) in db.rows("SELECT id FROM matches"):
        school.games.match(Route("match", f":{number}"))
    tasks = [task for each in school.roll.classes() for task in school.work.tasks(each.id)]
    activities = db.rows(
        "SELECT activity FROM pupils UNION SELECT sent FROM classes WHERE sent NOTNULL"
        " UNION SELECT fact FROM attempts WHERE skill = '' AND source = ?",
        PUZZLE,
    )
    doable = all(task.activity.exists and task.activity.kind in GOALS for task in tasks)
    return doable and all(Route.read(text).exists for (text,) in activities)


def _problem(data: bytes, copy: School) -> str | None:
    with closing(sqlite3.connect(":memory:")) as source:
        source.deserialize(_without_log(data))
        source.execute("PRAGMA trusted_schema = OFF")
        if problem := format_problem(source):
            return problem
        own = set(source.execute(_TABLES)) == set(copy.db.rows(_TABLES))
        if not own or source.execute("PRAGMA quick_check").fetchone() != ("ok",):
            return "damaged"
        _copy(source, copy.db)
    return None if _is_sound(copy) else "damaged"


def read_backup(data: bytes) -> School:
    """The backup's content, in memory. May be called from any thread."""
    copy = School(Database.in_memory())
    try:
        problem = _problem(data, copy) if data.startswith(_MAGIC) else "foreign"
    except (sqlite3.Error, ValueError):
        problem = "damaged"
    if problem:
        raise TachosError(Message(f"class.backup.{problem}"))
    return copy


def restore(school: School, backup: School) -> None:
    """Replace everything, in one transaction."""
    _copy(backup.db.connection, school.db)
    school.forget()
