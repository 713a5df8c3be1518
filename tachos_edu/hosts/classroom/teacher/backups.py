"""Saving every class to a file, and bringing such a file back."""

from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.backup import make_backup
from tachos_edu.school.school import School


class Backups(TeacherScreen):
    def _name(self, kind: str) -> str:
        return f"{self.t(f'class.backup.{kind}')}-{self.school.work.today()}.sqlite3"

    def save_backup(self) -> None:
        self.download("saving", self._name("file"), make_backup(self.school.db))

    def keep_present(self) -> None:
        self.room.transfers.drop_found()

    def replace_all(self) -> None:
        self.room.changed()
        self.room.transfers.restore(self._name("file_before"), self.device)
        self.back()

    def _confirm(self, found: School) -> Node:
        t, classes = self.t, found.roll.classes()
        held = tuple(
            Message("class.backup.one", name=each.name, count=len(found.roll.pupils(each.id)))
            for each in classes
        )
        sure = t("class.backup.confirm", classes=held or Message("class.backup.empty"))
        replace, keep = tap(self.replace_all), tap(self.keep_present)
        return self.confirmation(sure, t("class.backup.replace"), replace, keep)

    def scene(self) -> Node:
        t, transfers = self.t, self.room.transfers
        idle = transfers.job is None
        save = button(t("class.backup.save"), tap(self.save_backup) if idle else None, icon="save")
        # page.js sends the file, and fills in the bar.
        field = h("input", type="file", data_upload="/teacher/backup", disabled=not idle or None)
        opening = h("label.btn.file", icon("open"), h("span", t("class.backup.open")), field)
        return section(
            t("class.backup.title"),
            help_text(t("class.backup.help" if self.class_id else "class.backup.have_one")),
            h("div.row", bool(self.class_id) and save, opening),
            h("progress.class-upload", hidden=True, aria_label=t("class.backup.open")),
            transfers.found is not None and self._confirm(transfers.found),
        )
