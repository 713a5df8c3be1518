"""Pupils who are taught together. Each pupil is in one group at most."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.school.database import Database
from tachos_edu.school.roll import checked_name

MOST_GROUPS = 20


class Group(NamedTuple):
    name: str
    # A skill or `needs.READY`; empty for a group that the teacher made.
    need: str
    pupils: tuple[int, ...]
    # 0 while it is only proposed.
    id: int = 0


class Groups:
    def __init__(self, database: Database) -> None:
        self.db = database

    def of_class(self, class_id: int) -> list[Group]:
        members = "SELECT pupil_id FROM members WHERE group_id = ? ORDER BY 1"
        sql = "SELECT id, name, need FROM teaching_groups WHERE class_id = ? ORDER BY id"
        return [
            Group(name, need, tuple(pupil for (pupil,) in self.db.rows(members, number)), number)
            for number, name, need in self.db.rows(sql, class_id)
        ]

    def add(self, class_id: int, group: Group) -> None:
        sql = "SELECT count(*) FROM teaching_groups WHERE class_id = ?"
        if self.db.value(sql, class_id) >= MOST_GROUPS:
            raise TachosError("class.needs.too_many", limit=MOST_GROUPS)
        with self.db.transaction():
            sql = "INSERT INTO teaching_groups VALUES (NULL, ?, ?, ?)"
            number = self.db.change(sql, class_id, checked_name(group.name), group.need)
            self.move(group.pupils, number)

    def replace(self, class_id: int, groups: Sequence[Group]) -> None:
        with self.db.transaction():
            self.db.change("DELETE FROM teaching_groups WHERE class_id = ?", class_id)
            for group in groups:
                self.add(class_id, group)

    def move(self, pupils: Iterable[int], group: int | None) -> None:
        """With None, or a group that is gone, they are in no group."""
        with self.db.transaction():
            for pupil in pupils:
                self.db.change("DELETE FROM members WHERE pupil_id = ?", pupil)
                sql = "INSERT INTO members SELECT ?, id FROM teaching_groups WHERE id = ?"
                self.db.change(sql, pupil, group)

    def rename(self, group: int, name: str) -> None:
        sql = "UPDATE teaching_groups SET name = ? WHERE id = ?"
        self.db.change(sql, checked_name(name), group)

    def remove(self, group: int) -> None:
        self.db.change("DELETE FROM teaching_groups WHERE id = ?", group)
