"""A worksheet for each pupil, from what they miss."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from itertools import count

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS, Drill
from tachos_edu.print import PAPERS
from tachos_edu.render.controls import button, choices
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school import needs
from tachos_edu.school.school import School
from tachos_edu.school.steps import Steps, in_thread

ON_A_SHEET = 10


def fresh_drills(skill: str, seed: str, beside: Sequence[Drill]) -> list[Drill]:
    """As many as fill the sheet."""
    drills = {drill.fact: drill for drill in beside}
    seeds = (f"{seed} {number}" for number in count())
    while len(drills) < ON_A_SHEET:
        drill = SKILLS[skill].generate(next(seeds), avoid=drills)
        drills.setdefault(drill.fact, drill)
    return list(drills.values())[len(beside) :]


def own_sheets(school: School, class_id: int, t: Words, paper: str) -> Steps[bytes]:
    """What each pupil misses, and new exercises of the skill that they need to fill the page."""
    yield partial(import_module, "tachos_edu.print.drills")
    from tachos_edu.print.booklet import bound
    from tachos_edu.print.drills import ChildSheet, sheets_and_key

    found = yield from school.results.add_up(class_id)
    sheets, pupils = [], school.roll.pupils(class_id)
    if not pupils:
        raise TachosError("class.sheets.nobody")
    for pupil in pupils:
        missed = needs.missed_by(school.results, pupil.id, ON_A_SHEET)
        skill = needs.standing_of(school.results, found, pupil.id).to_practise
        fresh = fresh_drills(skill, f"{pupil.id} {school.work.today()}", missed)
        tasks = {"missed": missed, "fresh": fresh} if missed else {"solve": fresh}
        sheets.append(ChildSheet(pupil.name, {**tasks}))
        yield len(sheets) / len(pupils)
    booklets = []
    for booklet in sheets_and_key(Message("print.drills.own"), sheets, t):
        booklets.append(booklet)
        yield 1
    return (yield from in_thread(partial(bound, booklets, paper)))


class Sheets(TeacherScreen):
    paper = PAPERS[0]

    def choose_paper(self, paper: str) -> None:
        self.paper = paper

    def print_sheets(self) -> None:
        name = f"{self.t('class.sheets.file')}-{self.school.work.today()}.pdf"
        self.download("printing", name, own_sheets(self.school, self.class_id, self.t, self.paper))

    def scene(self) -> Node:
        t = self.t
        papers = ((paper, t(f"printpage.paper.{paper}")) for paper in PAPERS)
        return section(
            t("class.sheets.title"),
            help_text(t("class.sheets.help")),
            h(
                "div.row.class-due",
                button(t("class.sheets.print"), tap(self.print_sheets), icon="print"),
                choices(t("printpage.size"), papers, self.paper, self.choose_paper),
            ),
        )
