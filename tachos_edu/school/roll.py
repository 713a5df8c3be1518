"""The classes, their pupils, and which browser holds each name."""

import secrets
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.school.database import Database
from tachos_edu.school.route import HOME, Route

CODE_DIGITS = 5
MOST_CLASSES = 200
MOST_IN_CLASS = 500
LONGEST_NAME = 150
# Another child may pick up the tablet, so a name comes free at midnight, or if unused this long.
HELD_SECONDS = 12 * 3600
_CLASS = "SELECT id, name, code, paused, sent, sent_at, sent_after, sendings FROM classes"
_PUPIL = (
    "SELECT id, class_id, name, device, seen_at, team, activity, joined_with, moved_after"
    " FROM pupils"
)
_IN_CLASS = "pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)"


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str
    code: str
    paused: bool
    sent: Route | None
    sent_at: float
    sent_after: int
    sendings: int


@dataclass(frozen=True)
class Pupil:
    id: int
    class_id: int
    name: str
    device: str | None
    seen_at: float
    team: int | None
    activity: Route
    joined_with: str = ""
    moved_after: int = 0


class Sent(NamedTuple):
    """What a pupil was last sent, with the class or apart from it."""

    activity: Route | None
    at: float
    after: int


def _told_apart(names: Iterable[tuple[int, str]]) -> dict[int, str]:
    """By id. Namesakes are numbered, so that each can tell which is theirs."""
    found = dict(names)
    total, seen = Counter(found.values()), Counter[str]()
    for number, name in sorted(found.items()):
        if total[name] > 1:
            seen[name] += 1
            found[number] = f"{name} ({seen[name]})"
    return found


def _class(row: Any) -> SchoolClass:
    number, name, code, paused, sent, *sending = row
    activity = Route.read(sent) if sent else None
    return SchoolClass(number, name, code, bool(paused), activity, *sending)


def _pupil(row: Any) -> Pupil:
    number, class_id, name, device, seen_at, team, activity, *rest = row
    return Pupil(number, class_id, name, device, seen_at, team, Route.read(activity), *rest)


def checked_name(name: str) -> str:
    name = " ".join(name.encode("utf-8", "replace").decode().split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise TachosError("class.roll.bad_name", limit=LONGEST_NAME)
    return unicodedata.normalize("NFC", name)


class Roll:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.db, self.now = database, now

    def classes(self) -> list[SchoolClass]:
        names, rows = self.class_names(), self.db.rows(f"{_CLASS} ORDER BY name, id")
        return [replace(each, name=names[each.id]) for each in map(_class, rows)]

    def class_names(self) -> dict[int, str]:
        """The one last opened comes first."""
        return _told_apart(self.db.rows("SELECT id, name FROM classes ORDER BY opened_at DESC"))

    def _one_class(self, clause: str, *values: object) -> SchoolClass | None:
        return next(map(_class, self.db.rows(f"{_CLASS} {clause}", *values)), None)

    def school_class(self, class_id: int) -> SchoolClass:
        if found := self._one_class("WHERE id = ?", class_id):
            return found
        raise TachosError("class.roll.gone")

    def open_class(self) -> SchoolClass | None:
        """The one that the teacher's page and the projector show."""
        return self._one_class("ORDER BY opened_at DESC, id DESC LIMIT 1")

    def with_code(self, code: str) -> SchoolClass | None:
        digits = (str(unicodedata.decimal(c)) for c in code if c.isdecimal())
        return self._one_class("WHERE code = ?", "".join(digits))

    def _free_code(self) -> str:
        lowest = 10 ** (CODE_DIGITS - 1)
        while self.with_code(code := str(lowest + secrets.randbelow(9 * lowest))):
            pass
        return code

    def add_class(self, name: str, pupils: Sequence[str]) -> int:
        if len(self.classes()) >= MOST_CLASSES:
            raise TachosError("class.roll.many_classes", limit=MOST_CLASSES)
        with self.db.transaction():
            sql = "INSERT INTO classes (name, code, opened_at) VALUES (?, ?, 0)"
            class_id = self.db.change(sql, checked_name(name), self._free_code())
            self.add_pupils(class_id, pupils)
            self.open(class_id)
        return class_id

    def add_pupils(self, class_id: int, names: Sequence[str]) -> None:
        if len(self.pupils(self.school_class(class_id).id)) + len(names) > MOST_IN_CLASS:
            raise TachosError("class.roll.many_pupils", limit=MOST_IN_CLASS)
        with self.db.transaction():
            for name in names:
                sql = "INSERT INTO pupils (class_id, name) VALUES (?, ?)"
                self.db.change(sql, class_id, checked_name(name))

    def open(self, class_id: int) -> None:
        latest = self.db.value("SELECT max(opened_at) + 1 FROM classes") or 0
        sql = "UPDATE classes SET opened_at = ? WHERE id = ?"
        self.db.change(sql, max(self.now(), latest), class_id)

    def rename_class(self, class_id: int, name: str) -> None:
        self.db.change("UPDATE classes SET name = ? WHERE id = ?", checked_name(name), class_id)

    def change_code(self, class_id: int) -> None:
        self.db.change("UPDATE classes SET code = ? WHERE id = ?", self._free_code(), class_id)

    def pause(self, class_id: int, paused: bool) -> None:
        self.db.change("UPDATE classes SET paused = ? WHERE id = ?", paused, class_id)

    def send(self, class_id: int, activity: Route | None, to: Iterable[int] | None = None) -> None:
        """Move the pupils `to`, present or not. Without them it moves everyone, and ends any pause.
        No activity sends them to the menu."""
        with self.db.transaction():
            last = self.db.last_attempt()
            if to is not None:
                for pupil in to:
                    sql = "REPLACE INTO sent_apart VALUES (?, ?, ?, ?)"
                    self.db.change(sql, pupil, str(activity or ""), self.now(), last)
                    self.move([pupil], activity or HOME)
                return
            self.db.change(f"DELETE FROM sent_apart WHERE {_IN_CLASS}", class_id)
            sent = "sent = ?, sent_at = ?, sent_after = ?, sendings = sendings + 1, paused = 0"
            sql = f"UPDATE classes SET {sent} WHERE id = ?"
            self.db.change(sql, activity and str(activity), self.now(), last, class_id)
            sql = "UPDATE pupils SET activity = ?, moved_after = ? WHERE class_id = ?"
            self.db.change(sql, str(activity or "home"), last, class_id)

    def sent_to(self, pupil: Pupil) -> Sent:
        columns = "SELECT sent, sent_at, sent_after FROM"
        apart = self.db.rows(f"{columns} sent_apart WHERE pupil_id = ?", pupil.id)
        for sent, *when in apart or self.db.rows(f"{columns} classes WHERE id = ?", pupil.class_id):
            return Sent(Route.read(sent) if sent else None, *when)
        raise TachosError("class.roll.gone")

    def any_sent_apart(self, class_id: int) -> bool:
        return bool(self.db.value(f"SELECT 1 FROM sent_apart WHERE {_IN_CLASS}", class_id))

    def pupils(self, class_id: int) -> list[Pupil]:
        """In the list's order."""
        rows = self.db.rows(f"{_PUPIL} WHERE class_id = ? ORDER BY id", class_id)
        names = _told_apart((row[0], row[2]) for row in rows)
        return [replace(each, name=names[each.id]) for each in map(_pupil, rows)]

    def pupil_names(self, class_id: int) -> dict[int, str]:
        sql = "SELECT id, name FROM pupils WHERE class_id = ? ORDER BY id"
        return _told_apart(self.db.rows(sql, class_id))

    def names(self, class_id: int) -> list[str]:
        """As they were written, in the same order."""
        rows = self.db.rows("SELECT name FROM pupils WHERE class_id = ? ORDER BY id", class_id)
        return [name for (name,) in rows]

    def pupil(self, pupil_id: int) -> Pupil:
        for row in self.db.rows(f"{_PUPIL} WHERE id = ?", pupil_id):
            return _pupil(row)
        raise TachosError("class.roll.gone")

    def last_holder(self, device: str) -> Pupil | None:
        """Who last signed in with a browser, however long ago."""
        return next(map(_pupil, self.db.rows(f"{_PUPIL} WHERE device = ?", device)), None)

    def is_held(self, pupil: Pupil) -> bool:
        now, seen = self.now(), pupil.seen_at
        today = date.fromtimestamp(seen) >= date.fromtimestamp(now)
        return pupil.device is not None and today and now - seen < HELD_SECONDS

    def claim(self, pupil_id: int, device: str, code: str = "") -> None:
        """`code` is the one that this browser gave."""
        if self.is_held(pupil := self.pupil(pupil_id)) and pupil.device != device:
            raise TachosError("class.door.taken")
        with self.db.transaction():
            self.db.change("UPDATE pupils SET device = NULL WHERE device = ?", device)
            sql = "UPDATE pupils SET device = ?, joined_with = ?, moved_after = ? WHERE id = ?"
            self.db.change(sql, device, code, self.db.last_attempt(), pupil_id)
            self.seen([pupil_id])

    def _set(self, column: str, value: object, pupils: Iterable[int]) -> None:
        with self.db.transaction():
            for pupil_id in pupils:
                self.db.change(f"UPDATE pupils SET {column} = ? WHERE id = ?", value, pupil_id)

    def seen(self, pupils: Iterable[int]) -> None:
        self._set("seen_at", self.now(), pupils)

    def free(self, pupils: Iterable[int]) -> None:
        self._set("device", None, pupils)

    def move(self, pupils: Sequence[int], activity: Route) -> None:
        with self.db.transaction():
            self._set("activity", str(activity), pupils)
            self._set("moved_after", self.db.last_attempt(), pupils)

    def set_team(self, pupils: Iterable[int], team: int | None) -> None:
        self._set("team", team, pupils)

    def rename(self, pupil_id: int, name: str) -> None:
        self._set("name", checked_name(name), [pupil_id])
