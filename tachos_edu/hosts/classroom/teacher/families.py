"""A page for each pupil's family. It says what the grid of skills and the chart say."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module

from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text
from tachos_edu.i18n import Words, languages
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS
from tachos_edu.practice.family import FamilyReport, Grasp, file_name
from tachos_edu.print import PAPERS
from tachos_edu.render.controls import button, choices, notice
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.findings import Level
from tachos_edu.school.school import School
from tachos_edu.school.steps import Steps, in_thread

_GRASPS: dict[Level, Grasp] = {
    Level.KNOWN: "known",
    Level.ON_THE_WAY: "learning",
    Level.NOT_YET: "learning",
    Level.TOO_FEW: "begun",
    Level.NOT_SEEN: "not_seen",
}


def family_report(school: School, class_id: int, pupil: int, name: str) -> FamilyReport:
    found, record = school.results.findings(class_id), school.results.record(pupil)
    judged = {skill: _GRASPS[found.evidence(pupil, skill).level] for skill in SKILLS}
    return FamilyReport(name, school.work.today(), record, judged, found.weeks([pupil]), "class")


class Families(TeacherScreen):
    paper = PAPERS[0]
    # Of the last file: the names that it leaves to be written by hand.
    by_hand: tuple[Message, ...] = ()

    def __init__(self, desk: Desk, chosen: Callable[[], Mapping[int, str]]) -> None:
        super().__init__(desk)
        self.chosen, self.lang = chosen, self.t.lang

    def set_language(self, lang: str) -> None:
        self.lang = lang

    def set_paper(self, paper: str) -> None:
        self.paper = paper

    def _printing(self, names: Mapping[int, str], t: Words, paper: str) -> Steps[bytes]:
        yield from self.school.results.add_up(self.class_id)
        yield partial(import_module, "tachos_edu.print.family")
        from tachos_edu.print.family import family_pdf
        from tachos_edu.print.pen import written

        reports = []
        for pupil, name in names.items():
            reports.append(family_report(self.school, self.class_id, pupil, name))
            yield len(reports) / len(names)
        pdf = yield from in_thread(partial(family_pdf, reports, t, paper))
        self.by_hand = tuple(
            Message("family.on_page", name=name, page=page)
            for page, name in enumerate(names.values(), start=1)
            if not written(name)
        )
        return pdf

    def print_pages(self) -> None:
        names, t = self.chosen(), Words(self.lang)
        own_class = self.roll.class_names()[self.class_id]
        whose = next(iter(names.values())) if len(names) == 1 else own_class
        self.download("exporting", file_name(whose, t), self._printing(names, t, self.paper))

    def scene(self) -> Node:
        t, count = self.t, len(self.chosen())
        tongues = ((lang, Words(lang)("language.name")) for lang in languages())
        papers = ((paper, t(f"printpage.paper.{paper}")) for paper in PAPERS)
        on = tap(self.print_pages) if count else None
        return h(
            "div.class-stack",
            help_text(t("family.help")),
            choices(t("family.language"), tongues, self.lang, self.set_language),
            choices(t("printpage.size"), papers, self.paper, self.set_paper),
            h(
                "div.row",
                button(t("family.download", count=count), on, icon="print", kind="primary"),
            ),
            bool(self.by_hand) and notice(t("family.by_hand", names=self.by_hand), "think"),
        )
