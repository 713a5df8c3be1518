"""A pupil's attempts, among which the teacher can pick those that someone else made."""

from tachos_edu.hosts.classroom.teacher.findings import Attempts
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, confirmation, help_text
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.results import LoggedAttempt


class OwnAttempts:
    def __init__(self, page: TeacherScreen, pupil: int) -> None:
        self.page, self.pupil = page, pupil
        self.attempts = Attempts(page, self._fetch)
        self.owner: int | None = None
        self.erasing = False

    def _fetch(self, most: int, skip: int) -> list[LoggedAttempt]:
        return self.page.school.results.of_pupil(self.pupil, most, skip)

    def _others(self) -> dict[int, str]:
        pupils = self.page.roll.pupils(self.page.class_id)
        return {each.id: each.name for each in pupils if each.id != self.pupil}

    def start_correcting(self) -> None:
        self.attempts.ticked, self.owner, self.erasing = set(), None, False

    def stop_correcting(self) -> None:
        self.attempts.ticked = None

    def choose_owner(self, value: str) -> None:
        self.owner = next((other for other in self._others() if str(other) == value), None)

    def ask_to_remove(self, erasing: bool) -> None:
        self.erasing = erasing

    def correct(self, owner: int | None) -> None:
        self.page.school.correct(self.pupil, self.attempts.ticked or (), owner)
        self.page.room.changed([self.pupil, owner])
        self.attempts.ticked, self.attempts.skip = None, 0

    def _tools(self) -> Child:
        t, ticked = self.page.t, self.attempts.ticked
        if ticked is None:
            start = button(t("class.correct.start"), tap(self.start_correcting), icon="people")
            return h("div.row", start)
        if self.erasing:
            sure = t("class.correct.sure", count=len(ticked))
            yes, no = t("class.records.erase_for_ever"), t("class.cancel")
            erase, keep = tap(self.correct, None), tap(self.ask_to_remove, False)
            return confirmation(sure, yes, erase, no, keep)
        whose = t("class.correct.whose")
        options = (
            h("option", name, value=other, selected=other == self.owner)
            for other, name in [(0, whose), *self._others().items()]
        )
        move = tap(self.correct, self.owner) if ticked and self.owner else None
        remove = tap(self.ask_to_remove, True) if ticked else None
        return [
            help_text(t("class.correct.help")),
            h(
                "div.row.class-sticky",
                h("select.field", options, on=entry(self.choose_owner), aria_label=whose),
                button(t("class.correct.move", count=len(ticked)), move, kind="primary"),
                button(t("class.correct.remove"), remove, icon="erase"),
                button(t("class.cancel"), tap(self.stop_correcting), icon="back"),
            ),
        ]

    def scene(self) -> Node:
        return self.attempts.scene({}, self._tools())
