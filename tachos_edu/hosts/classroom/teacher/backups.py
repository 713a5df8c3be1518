"""Saving every class to a file, and bringing such a file back."""

from collections.abc import Callable
from functools import partial

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import (
    TeacherScreen,
    confirmation,
    help_text,
    section,
)
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button, file_button, notice
from tachos_edu.render.scene import Node, entry, h, tap
from tachos_edu.school.backup import LARGEST_BACKUP, make_backup, read_backup, restore
from tachos_edu.school.school import School
from tachos_edu.screens.screen import read_upload


def _read(upload: str) -> School:
    return read_backup(read_upload(upload, LARGEST_BACKUP)[1])


class Backups(TeacherScreen):
    reading = False
    found: School | None = None
    refusal: Message | None = None

    def save_backup(self, name: str = "class.backup.file") -> None:
        file = f"{self.t(name)}-{self.school.work.today()}.sqlite3"
        self.device.download(file, make_backup(self.school.db), "application/vnd.sqlite3")

    def open_backup(self, upload: str) -> None:
        self.reading, self.found, self.refusal = True, None, None
        self.room.later(partial(_read, upload), self._was_read)

    def _was_read(self, result: Callable[[], School]) -> None:
        self.reading = False
        try:
            self.found = result()
        except TachosError as error:
            self.refusal = error.reason

    def keep_present(self) -> None:
        self.found = None

    def replace_all(self) -> None:
        if self.found is None:
            return
        # What is replaced goes to the teacher, so that the wrong file costs nothing.
        if self.roll.classes():
            self.save_backup("class.backup.file_before")
        self.room.changed()
        restore(self.school, self.found)
        self.found = None
        self.back()

    def _confirm(self, found: School) -> Node:
        t, classes = self.t, found.roll.classes()
        held = tuple(
            Message("class.backup.one", name=each.name, count=len(found.roll.pupils(each.id)))
            for each in classes
        )
        return confirmation(
            t("class.backup.confirm", classes=held or Message("class.backup.empty")),
            t("class.backup.replace"),
            tap(self.replace_all),
            t("class.cancel"),
            tap(self.keep_present),
        )

    def scene(self) -> Node:
        t = self.t
        save = button(t("class.backup.save"), tap(self.save_backup), icon="save")
        opening = file_button(t("class.backup.open"), entry(self.open_backup), LARGEST_BACKUP)
        return section(
            t("class.backup.title"),
            help_text(t("class.backup.help" if self.class_id else "class.backup.have_one")),
            h("div.row", bool(self.class_id) and save, not self.reading and opening),
            self.reading and notice(t("class.list.reading")),
            self.refusal is not None and notice(t(self.refusal), "think"),
            self.found is not None and self._confirm(self.found),
        )
