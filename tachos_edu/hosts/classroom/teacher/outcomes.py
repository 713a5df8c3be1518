"""The class's results over a period, and their export."""

import re
from functools import cached_property
from pathlib import Path

from tachos_edu.hosts.classroom.teacher import findings
from tachos_edu.hosts.classroom.teacher.reports import attempt_rows, summary_rows
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section
from tachos_edu.render.controls import button, choices
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.export import FORMATS, write_table
from tachos_edu.school.results import LoggedAttempt
from tachos_edu.school.steps import Steps

# How many days before today each period reaches.
PERIODS = {"today": 0, "week": 6, "month": 29, "all": None}
REPORTS = {"attempts": attempt_rows, "summary": summary_rows}


class Outcomes(TeacherScreen):
    period = "today"
    style = FORMATS[0]

    @property
    def since(self) -> float:
        days = PERIODS[self.period]
        return 0 if days is None else self.days_ago(days)

    @cached_property
    def attempts(self) -> findings.Attempts:
        return findings.Attempts(self, self._fetch)

    def _fetch(self, most: int, skip: int) -> list[LoggedAttempt]:
        return self.school.results.of_class(self.class_id, self.since, most, skip)

    def set_period(self, period: str) -> None:
        self.period, self.attempts.skip = period, 0

    def set_style(self, style: str) -> None:
        self.style = style

    def _exporting(self, report: str, style: str) -> Steps[Path]:
        if report == "summary":
            yield from self.school.results.add_up(self.class_id)
        file = self.school.db.scratch()
        yield from write_table(REPORTS[report](self.school, self.class_id, self.t), style, file)
        return file

    def export(self, report: str) -> None:
        words = re.findall(r"\w+", self.roll.class_names()[self.class_id][:40])
        today, ending = self.school.work.today(), "xlsx" if self.style == "xlsx" else "csv"
        name = "-".join([self.t(f"class.export.file.{report}"), *words, f"{today}.{ending}"])
        self.download("exporting", name, self._exporting(report, self.style))

    def _export(self) -> Node:
        t = self.t
        styles = ((style, t(f"class.export.style.{style}")) for style in FORMATS)
        files = (
            button(t(f"class.export.{report}"), tap(self.export, report), icon="save")
            for report in REPORTS
        )
        return section(
            t("class.export.title"),
            help_text(t("class.export.help")),
            h("div.row", files),
            choices(t("class.export.format"), styles, self.style, self.set_style),
        )

    def scene(self) -> Node:
        t, found = self.t, self.school.results.findings(self.class_id, self.since)
        periods = ((period, t(f"class.period.{period}")) for period in PERIODS)
        names = self.roll.pupil_names(self.class_id)
        side = h("div.class-stack", findings.mistakes(self, found), self._export())
        return h(
            "div.class-stack",
            choices(t("class.period.title"), periods, self.period, self.set_period),
            h("div.class-columns", findings.missed(self, found, 8), side),
            self.attempts.scene(names),
        )
