"""The tables of the class's file, and copying any version of that file into today's."""

import sqlite3
from contextlib import closing
from pathlib import Path

VERSION = 2
# "Tach", in the file's header.
APPLICATION_ID = 0x54616368
# The first with STRICT tables.
OLDEST_SQLITE = (3, 37)
TABLES = "SELECT name FROM {}.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
_SCHEMA = Path(__file__).with_name("schema.sql")
_LAST_BEFORE = (
    "coalesce((SELECT min(id) - 1 FROM old.attempts WHERE time >= {}),"
    " (SELECT max(id) FROM old.attempts), 0)"
)
# How to fill each column that version 1 lacks. It had no `headway`, which `School` counts anew.
_FROM_VERSION_1 = {
    "classes": {"sent_after": _LAST_BEFORE.format("sent_at"), "sendings": "0"},
    "pupils": {
        "joined_with": "(SELECT code FROM old.classes WHERE classes.id = class_id)",
        "moved_after": "0",
    },
    "attempts": {"uid": "'class.' || id"},
    "work": {"set_after": _LAST_BEFORE.format("set_at")},
}


def format_problem(connection: sqlite3.Connection, name: str = "main") -> str | None:
    """Why this release cannot read a file, if it cannot: "foreign" or "newer"."""
    (application,) = connection.execute(f"PRAGMA {name}.application_id").fetchone()
    if application != APPLICATION_ID or (version := version_of(connection, name)) < 1:
        return "foreign"
    return "newer" if version > VERSION else None


def version_of(connection: sqlite3.Connection, name: str = "main") -> int:
    return int(connection.execute(f"PRAGMA {name}.user_version").fetchone()[0])


def create(connection: sqlite3.Connection) -> None:
    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};"
    connection.executescript(f"BEGIN; {_SCHEMA.read_text(encoding='utf-8')} {marks} COMMIT;")


def read_only(path: Path) -> sqlite3.Connection:
    """A connection beside the server's own, if that is running."""
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def keep_ids_used(connection: sqlite3.Connection, used: list[tuple[str, int]]) -> None:
    """So that no later row takes the id of one that was erased."""
    highest = dict(connection.execute("SELECT name, seq FROM main.sqlite_sequence").fetchall())
    for table, last in used:
        highest[table] = max(int(last), highest.get(table, 0))
    connection.execute("DELETE FROM main.sqlite_sequence")
    connection.executemany("INSERT INTO main.sqlite_sequence VALUES (?, ?)", highest.items())


def rebuild(source: Path, target: Path) -> None:
    """Copy the rows into an empty file. The source's own views and triggers stay behind.
    Raises sqlite3.DatabaseError if they do not fit."""
    with closing(sqlite3.connect(target, isolation_level=None)) as new:
        create(new)
        new.executescript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF;")
        new.execute("ATTACH ? AS old", (str(source),))
        is_first = version_of(new, "old") == 1
        tables = [name for (name,) in new.execute(f"{TABLES.format('main')} ORDER BY rowid")]
        tables = [table for table in tables if not (is_first and table == "headway")]
        theirs = {name for (name,) in new.execute(TABLES.format("old"))}
        if theirs != set(tables) or new.execute("PRAGMA old.quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("The tables are damaged.")
        new.execute("BEGIN")
        for table in tables:
            lacking = _FROM_VERSION_1.get(table, {}) if is_first else {}
            columns = (row[1] for row in new.execute(f"PRAGMA main.table_info({table})"))
            values = ", ".join(lacking.get(column, column) for column in columns)
            new.execute(f"INSERT INTO main.{table} SELECT {values} FROM old.{table}")
        keep_ids_used(new, new.execute("SELECT name, seq FROM old.sqlite_sequence").fetchall())
        new.execute("COMMIT")
