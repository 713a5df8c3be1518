"""The one SQLite file. A change is on the disk when its call returns, or it did not happen."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message

FILE_NAME = "classes.sqlite3"
VERSION = 1
# "Tach", in the file's header.
APPLICATION_ID = 0x54616368
_SCHEMA = Path(__file__).with_name("schema.sql")
_CAUSES = {
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_CORRUPT: "damaged",
}


class NotStored(TachosError):
    """The disk is full or failing. Nothing changed."""


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def format_problem(connection: sqlite3.Connection) -> str | None:
    """Why this release cannot read a file, if it cannot: "foreign" or "newer"."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID or version < 1:
        return "foreign"
    return "newer" if version > VERSION else None


def _create(connection: sqlite3.Connection) -> None:
    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};"
    connection.executescript(f"BEGIN; {_SCHEMA.read_text(encoding='utf-8')} {marks} COMMIT;")


def _prepare(connection: sqlite3.Connection) -> str | None:
    # Holding the file keeps a second server from playing other moves in the same games.
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    if not connection.execute("SELECT 1 FROM sqlite_master").fetchall():
        _create(connection)
    if problem := format_problem(connection):
        return problem
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        "PRAGMA temp_store = MEMORY; BEGIN EXCLUSIVE; COMMIT;"
    )
    return None


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        connection.execute("PRAGMA foreign_keys = ON")
        # Whether the last change failed, so that the teacher hears of it too.
        self.failing = False

    @classmethod
    def in_memory(cls) -> Self:
        connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        _create(connection)
        return cls(connection)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """A file that cannot be used is refused, and left as it is."""
        path, connection = folder / FILE_NAME, None
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            connection = sqlite3.connect(path, isolation_level=None, timeout=1)
            if not (problem := _prepare(connection)):
                return cls(connection)
        except (OSError, sqlite3.Error) as error:
            problem = _CAUSES.get(_code(error), "unwritable")
        if connection:
            connection.close()
        raise TachosError(Message(f"class.file.{problem}", path=str(path)))

    def close(self) -> None:
        self.connection.close()

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self.connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def change(self, sql: str, *values: object) -> int:
        """Returns the id of the row, if one was inserted."""
        with self.transaction():
            return self.connection.execute(sql, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another is part of the outer one."""
        if self.connection.in_transaction:
            yield
            return
        before = self.connection.total_changes
        try:
            self.connection.execute("BEGIN IMMEDIATE")
            yield
            self.connection.execute("COMMIT")
            self.failing &= self.connection.total_changes == before
        except sqlite3.OperationalError as error:
            if _code(error) in (0, sqlite3.SQLITE_ERROR):
                raise
            self.failing = True
            raise NotStored(Message("class.disk_full")) from error
        finally:
            with suppress(sqlite3.OperationalError):
                self.connection.rollback()

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the file or in its log."""
        try:
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            self.rows("VACUUM")
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.OperationalError as error:
            raise NotStored(Message("class.not_scrubbed")) from error
