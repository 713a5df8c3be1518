"""The tables of the class's file, and copying any version of that file into today's."""

import sqlite3
from contextlib import closing
from pathlib import Path

VERSION = 3
# "Tach", in the file's header.
APPLICATION_ID = 0x54616368
# The first with STRICT tables.
OLDEST_SQLITE = (3, 37)
TABLES = "SELECT name FROM {}.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
# 64 MB, so that the indexes of many years are not written over and over while they are filled.
LARGE_CACHE = "PRAGMA cache_size = -64000"
_SCHEMA = Path(__file__).with_name("schema.sql")
_LAST_BEFORE = (
    "coalesce((SELECT min(id) - 1 FROM old.attempts WHERE time >= {}),"
    " (SELECT max(id) FROM old.attempts), 0)"
)
# By version, the tables that it added, which start empty. `School` counts `headway` anew.
_NEW_TABLES = {
    2: ("headway",),
    3: ("given", "sent_apart", "teaching_groups", "members", "settings", "handed_in"),
}
# By version, the columns that it added, and how to fill each from an older file.
_NEW_COLUMNS = {
    2: {
        "classes.sent_after": _LAST_BEFORE.format("sent_at"),
        "classes.sendings": "0",
        "pupils.joined_with": "(SELECT code FROM old.classes WHERE classes.id = class_id)",
        "pupils.moved_after": "0",
        "attempts.uid": "'class.' || id",
        "work.set_after": _LAST_BEFORE.format("set_at"),
    },
    3: {
        "classes.home_key": "lower(hex(randomblob(4)))",
        "work.is_for_all": "1",
        "work.group_name": "''",
    },
}


def format_problem(connection: sqlite3.Connection) -> str | None:
    """Why this release cannot read a file, if it cannot: "foreign" or "newer"."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID or (version := version_of(connection)) < 1:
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
        since = range(version_of(new, "old") + 1, VERSION + 1)
        lacking = {name: sql for n in since for name, sql in _NEW_COLUMNS[n].items()}
        tables = [name for (name,) in new.execute(f"{TABLES.format('main')} ORDER BY rowid")]
        tables = [table for table in tables if all(table not in _NEW_TABLES[n] for n in since)]
        theirs = {name for (name,) in new.execute(TABLES.format("old"))}
        if theirs != set(tables) or new.execute("PRAGMA old.quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("The tables are damaged.")
        new.execute(LARGE_CACHE)
        new.execute("BEGIN")
        # An index is made far quicker from all its rows at once.
        indexes = "SELECT name, sql FROM main.sqlite_master WHERE type = 'index' AND sql NOTNULL"
        later = dict(new.execute(indexes).fetchall())
        for index in later:
            new.execute(f"DROP INDEX main.{index}")
        for table in tables:
            columns = (row[1] for row in new.execute(f"PRAGMA main.table_info({table})"))
            values = ", ".join(lacking.get(f"{table}.{column}", column) for column in columns)
            new.execute(f"INSERT INTO main.{table} SELECT {values} FROM old.{table}")
        for sql in later.values():
            new.execute(sql)
        keep_ids_used(new, new.execute("SELECT name, seq FROM old.sqlite_sequence").fetchall())
        new.execute("COMMIT")
