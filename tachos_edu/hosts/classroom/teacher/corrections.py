"""A pupil's attempts, among which the teacher can pick those that someone else made."""

from functools import partial

from tachos_edu.hosts.classroom.teacher.findings import Attempts
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text, select
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, entry, h, tap


class OwnAttempts(TeacherScreen):
    def __init__(self, desk: Desk, pupil: int) -> None:
        super().__init__(desk)
        self.pupil = pupil
        self.attempts = Attempts(self, partial(self.school.results.of_pupil, pupil))
        self.owner: int | None = None

    def _others(self) -> dict[int, str]:
        names = self.roll.pupil_names(self.class_id)
        return {pupil: name for pupil, name in names.items() if pupil != self.pupil}

    def start_correcting(self) -> None:
        self.attempts.ticked, self.owner, self.erasing = set(), None, None

    def stop_correcting(self) -> None:
        self.attempts.ticked = None

    def choose_owner(self, value: str) -> None:
        self.owner = next((other for other in self._others() if str(other) == value), None)

    def correct(self, owner: int | None) -> None:
        self.school.correct(self.pupil, self.attempts.ticked or (), owner)
        self.room.changed([self.pupil, owner])
        self.attempts.ticked, self.attempts.skip = None, 0

    def _tools(self) -> Child:
        t, ticked = self.t, self.attempts.ticked
        if ticked is None:
            start = button(t("class.correct.start"), tap(self.start_correcting), icon="people")
            return h("div.row", start)
        if self.erasing == self.pupil:
            sure, erase = t("class.correct.sure", count=len(ticked)), tap(self.correct, None)
            return self.confirmation(sure, t("class.records.erase_for_ever"), erase)
        whose = t("class.correct.whose")
        owners = {0: whose, **self._others()}
        move = tap(self.correct, self.owner) if ticked and self.owner else None
        remove = tap(self.ask_to_erase, self.pupil) if ticked else None
        return [
            help_text(t("class.correct.help")),
            h(
                "div.row.class-sticky",
                select(whose, owners, self.owner or 0, entry(self.choose_owner)),
                button(t("class.correct.move", count=len(ticked)), move, kind="primary"),
                button(t("class.correct.remove"), remove, icon="erase"),
                button(t("class.cancel"), tap(self.stop_correcting), icon="back"),
            ),
        ]

    def scene(self) -> Node:
        return self.attempts.scene({}, self._tools())
