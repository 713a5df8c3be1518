"""The one SQLite file. A change is on the disk when its call returns, or it did not happen."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

from tachos_edu.core.errors import TachosError
from tachos_edu.school import layout

FILE_NAME = "classes.sqlite3"
_LOCK = "classes.lock"
_SCRATCH = "tachos-scratch-"
_WITH_NAMES = ("classes", "pupils", "teaching_groups")
_CAUSES = {sqlite3.SQLITE_BUSY: "busy"}
# What a file gives whose tables are not what its version says.
_UNFIT = (
    0,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
)


class NotStored(TachosError):
    """The disk is full or failing. Nothing changed."""


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_disk_trouble(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("tachos-edu", appauthor=False) / "class"


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < layout.OLDEST_SQLITE:
        needed = ".".join(map(str, layout.OLDEST_SQLITE))
        raise TachosError("class.file.old_sqlite", found=sqlite3.sqlite_version, needed=needed)


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.connection, self.path = connection, path
        connection.execute("PRAGMA foreign_keys = ON")
        # Whether the last change failed, so that the teacher hears of it too.
        self.failing = False
        # Where the file was kept as it was, if opening it brought it up to date.
        self.kept: Path | None = None
        self._lock: sqlite3.Connection | None = None
        # Whether the file is yet to be rewritten after an erasure.
        self.has_erased = False

    @classmethod
    def open(cls, folder: Path) -> Self:
        """A file that cannot be used is refused, and left as it is."""
        _check_sqlite()
        path, database = folder / FILE_NAME, None
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            database = cls(sqlite3.connect(path, isolation_level=None, timeout=1), path)
            if not (problem := database._take()):
                return database
        except (OSError, sqlite3.Error) as error:
            unfit = isinstance(error, sqlite3.Error) and _code(error) in _UNFIT
            problem = "damaged" if unfit else _CAUSES.get(_code(error), "unwritable")
        except TachosError as error:
            problem = "busy" if error.reason.key == "class.file.busy" else "unwritable"
        if database:
            database.close()
        raise TachosError(f"class.file.{problem}", path=str(path))

    def _take(self) -> str | None:
        # A second server would play other moves in the same games. Readers are welcome.
        lock = sqlite3.connect(self.path.with_name(_LOCK), isolation_level=None, timeout=1)
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        self._lock = lock
        self._drop_scratch()
        if not self.rows("SELECT 1 FROM sqlite_master"):
            layout.create(self.connection)
        if problem := layout.format_problem(self.connection):
            return problem
        if (version := layout.version_of(self.connection)) < layout.VERSION:
            layout.rebuild(self.path, new := self.scratch())
            self.kept = self.replace_with(new, f"version-{version}")
        self._configure()
        return None

    def _configure(self) -> None:
        self.connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            "PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT;"
        )

    def replace_with(self, file: Path, label: str) -> Path:
        """Go on with another file, in one step. The present one stays beside it, with `label`."""
        names = (f"{self.path.stem}-{label}{f'-{n}' * (n > 1)}.sqlite3" for n in count(1))
        kept = next(path for path in map(self.path.with_name, names) if not path.exists())
        try:
            # Empties the log into the file, and fails while anyone else reads it.
            self.rows("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            problem = _CAUSES.get(_code(error), "unwritable")
            raise TachosError(f"class.file.{problem}", path=str(self.path)) from error
        self.connection.close()
        try:
            try:
                os.link(self.path, kept)
            except OSError:
                shutil.copy(self.path, kept)
            file.replace(self.path)
        except OSError as error:
            kept.unlink(missing_ok=True)
            raise NotStored("class.disk_full") from error
        finally:
            self.connection = sqlite3.connect(self.path, isolation_level=None, timeout=1)
            self._configure()
        return kept

    def scratch(self) -> Path:
        """An empty private file beside the database. It goes when the server stops."""
        try:
            handle, name = tempfile.mkstemp(prefix=_SCRATCH, dir=self.path.parent)
        except OSError as error:
            raise NotStored("class.disk_full") from error
        os.close(handle)
        return Path(name)

    def _drop_scratch(self) -> None:
        for file in self.path.parent.glob(f"{_SCRATCH}*") if self._lock else ():
            # On Windows, one that is being downloaded stays until the next time.
            with suppress(OSError):
                file.unlink()

    def close(self) -> None:
        if self.has_erased:
            # Nobody is kept waiting now.
            with suppress(sqlite3.Error):
                self.rows("VACUUM")
        self.connection.close()
        if self._lock:
            self._drop_scratch()
            self._lock.close()
            with suppress(OSError):
                self.path.with_name(_LOCK).unlink()

    def last_attempt(self) -> int:
        """Every later attempt will have a higher number."""
        return int(self.value("SELECT seq FROM sqlite_sequence WHERE name = 'attempts'") or 0)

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
            raise NotStored("class.disk_full") from error
        finally:
            with suppress(sqlite3.OperationalError):
                self.connection.rollback()

    def scrub(self) -> None:
        """SQLite overwrites a deleted row, but not a copy that it left behind when it moved the row
        earlier. So the small tables with names are written anew now, and the rest at closing."""
        self._drop_scratch()
        self.has_erased = True
        self.rows("PRAGMA foreign_keys = OFF")
        try:
            with self.transaction():
                for table in _WITH_NAMES:
                    rows = self.rows(f"SELECT * FROM {table}")
                    self.change(f"DELETE FROM {table}")
                    for row in rows:
                        marks = ", ".join("?" * len(row))
                        self.change(f"INSERT INTO {table} VALUES ({marks})", *row)
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        except (NotStored, sqlite3.OperationalError) as error:
            raise NotStored("class.not_scrubbed") from error
        finally:
            self.rows("PRAGMA foreign_keys = ON")


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """One moment of a file of any version, which a server may have open. Nothing can be changed."""
    _check_sqlite()
    try:
        with closing(layout.read_only(path)) as connection:
            connection.executescript("PRAGMA trusted_schema = OFF; BEGIN")
            if not (problem := layout.format_problem(connection)):
                yield Database(connection, path)
                return
    except sqlite3.Error as error:
        problem = "busy" if _code(error) == sqlite3.SQLITE_BUSY else "damaged"
    raise TachosError(f"class.rows.{problem}", path=str(path))
