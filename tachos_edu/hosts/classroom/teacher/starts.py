"""The placement check: sending it, and where each pupil starts."""

from datetime import date

from tachos_edu.course.days import day_text
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, grid, help_text
from tachos_edu.practice import SKILLS
from tachos_edu.practice.placement import given_so_far
from tachos_edu.render.controls import button, notice
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.route import Route


class StartingPoints(TeacherScreen):
    sent = False

    def send_check(self) -> None:
        self.roll.send(self.class_id, Route("placement"))
        self.room.changed()
        self.sent = True

    def _row(self, pupil: int, name: str) -> Node:
        t, record = self.t, self.school.results.record(pupil)
        start, when = "", []
        if found := record.placement:
            start = t("placement.class.all")
            if skill := SKILLS.get(found.skill or ""):
                start = t("class.numbered", number=skill.lesson, name=skill.name)
            when.append(day_text(date.fromtimestamp(found.time), self.school.work.today(), t))
        if given := given_so_far(record, self.school.now()):
            when.append(t("placement.class.under_way", count=len(given)))
        said = " · ".join(when) or t("placement.class.not_taken")
        return h("tr.class-start", h("td", name), h("td", h("b", start)), h("td", said))

    def scene(self) -> Node:
        t, names = self.t, self.roll.pupil_names(self.class_id)
        heads = t("class.column.pupil"), t("placement.class.start"), t("placement.class.taken")
        send = button(t("placement.class.send"), tap(self.send_check), icon="play", kind="primary")
        return h(
            "div.class-stack",
            help_text(t("placement.class.help")),
            h("div.row", send, self.sent and notice(t("placement.class.sent"), "good")),
            grid(t("placement.class.view"), heads, map(self._row, names, names.values())),
        )
