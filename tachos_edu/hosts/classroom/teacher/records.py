"""The class's names and code, and erasing a pupil or the class."""

from functools import cached_property

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.backups import Backups
from tachos_edu.hosts.classroom.teacher.lists import ListReader
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section
from tachos_edu.render.controls import button, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.roll import LONGEST_NAME, Pupil
from tachos_edu.school.steps import Steps

WHOLE_CLASS = 0


class Records(TeacherScreen):
    # The fields are made anew when a name is refused, and so show again what is stored.
    refusals = 0

    @cached_property
    def backups(self) -> Backups:
        return Backups(self.desk)

    def read_list(self, new_class: bool) -> None:
        self.show(ListReader(self.desk, new_class=new_class))

    def rename(self, name: str, pupil: int) -> None:
        try:
            if pupil == WHOLE_CLASS:
                self.roll.rename_class(self.class_id, name)
            else:
                self.roll.rename(pupil, name)
        except TachosError:
            self.refusals += 1
            raise
        self.room.changed()

    def _field(self, label: str, name: str, pupil: int) -> Node:
        on = entry(self.rename, pupil)
        return text_field(label, name, on, maxlength=LONGEST_NAME, key=self.refusals)

    def change_code(self) -> None:
        self.roll.change_code(self.class_id)
        self.room.changed()

    def free_name(self, pupil: int) -> None:
        self.room.free([pupil])

    def free_all(self) -> None:
        self.room.free(pupil.id for pupil in self.roll.pupils(self.class_id))

    def _erasing(self, pupil: int) -> Steps[None]:
        pupils = list(self.roll.pupil_names(self.class_id)) if pupil == WHOLE_CLASS else [pupil]
        yield from self.school.thin_out(pupils)
        self.room.free(pupils)
        if pupil == WHOLE_CLASS:
            self.school.erase_class(self.class_id)
        else:
            self.school.erase_pupil(pupil)
        yield from self.school.warm_up()

    def erase(self, pupil: int) -> None:
        self.room.transfers.drop_copies()
        self.erasing = None
        self.room.transfers.start("erasing", self._erasing(pupil))

    def _confirm(self, what: str, name: str, pupil: int) -> Node:
        sure, erase = self.t(f"class.records.{what}", name=name), tap(self.erase, pupil)
        return self.confirmation(sure, self.t("class.records.erase_for_ever"), erase)

    def _pupil(self, pupil: Pupil, name: str) -> Child:
        t, key = self.t, f"pupil-{pupil.id}"
        if self.erasing == pupil.id:
            return h("li", self._confirm("sure_pupil", pupil.name, pupil.id), key=key)
        label = t("class.records.name_of", name=pupil.name)
        free = tap(self.free_name, pupil.id) if pupil.device else None
        erase = t("class.records.erase_pupil", name=pupil.name)
        freeing = t("class.records.free_of", name=pupil.name)
        return h(
            "li.class-record",
            self._field(label, name, pupil.id),
            button(t("class.records.free"), free, aria_label=freeing),
            button(erase, tap(self.ask_to_erase, pupil.id), icon="erase", quiet=True),
            key=key,
        )

    def _class(self) -> Node:
        t, own = self.t, self.roll.school_class(self.class_id)
        label = t("class.list.class_name")
        name = self._field(label, own.name, WHOLE_CLASS)
        erase = tap(self.ask_to_erase, WHOLE_CLASS)
        return section(
            t("class.teacher.class"),
            h("label", h("span.caption", label), name),
            help_text(t("class.records.code_help", code=own.code)),
            h(
                "div.row",
                button(t("class.records.change_code"), tap(self.change_code), icon="again"),
                button(t("class.list.new"), tap(self.read_list, True), icon="plus"),
            ),
            self._confirm("sure_class", self.roll.class_names()[own.id], WHOLE_CLASS)
            if self.erasing == WHOLE_CLASS
            else h("div.row", button(t("class.records.erase_class"), erase, icon="erase")),
        )

    def scene(self) -> Node:
        t = self.t
        pupils = section(
            t("class.records.pupils"),
            help_text(t("class.records.free_help")),
            h(
                "div.row",
                button(t("class.list.add"), tap(self.read_list, False), icon="plus"),
                button(t("class.records.free_all"), tap(self.free_all), icon="people"),
            ),
            h(
                "ul.class-stack",
                map(self._pupil, self.roll.pupils(self.class_id), self.roll.names(self.class_id)),
            ),
        )
        return h(
            "div.class-columns", pupils, h("div.class-stack", self._class(), self.backups.scene())
        )
