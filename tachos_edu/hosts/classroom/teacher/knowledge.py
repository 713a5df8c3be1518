"""Who knows what: pupils by skills, the square of addition facts, and growth over weeks."""

from tachos_edu.hosts.classroom.teacher.families import Families
from tachos_edu.hosts.classroom.teacher.findings import Attempts
from tachos_edu.hosts.classroom.teacher.screen import (
    Desk,
    TeacherScreen,
    help_text,
    section,
    select,
)
from tachos_edu.hosts.classroom.teacher.starts import StartingPoints
from tachos_edu.practice import SKILLS
from tachos_edu.practice.growth import with_gaps
from tachos_edu.render.controls import button, choices, headed_row, table
from tachos_edu.render.growth import growth_chart
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.findings import ALL_SKILLS, Findings, Level, sum_topic
from tachos_edu.school.results import LoggedAttempt

VIEWS = {
    "skills": "class.knows.skills",
    "sums": "class.knows.sums",
    "growth": "growth.title",
    "starts": "placement.class.view",
    "families": "family.view",
}
MOST_WEEKS = 53
WHOLE_CLASS = 0
ADDENDS = range(11)


def _matrix(label: str, kind: str, heads: list[Child], rows: dict[str, list[Node]]) -> Node:
    cells = table([None, *heads], map(headed_row, rows, rows.values()))
    return h("div.class-matrix", cells, cls=kind, tabindex=0, role="group", aria_label=label)


class Knowledge(TeacherScreen):
    view = "skills"
    skill = ALL_SKILLS
    pupil = WHOLE_CLASS
    # The pupil and the topic whose attempts are shown.
    cell: tuple[int, str] | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.attempts, self.starts = Attempts(self, self._behind), StartingPoints(desk)
        self.families = Families(desk, lambda: self._names(self.pupil))
        self._levels = {level: self.t(f"class.knows.level.{level}") for level in Level}

    @property
    def found(self) -> Findings:
        return self.school.results.findings(self.class_id)

    def _names(self, pupil: int = WHOLE_CLASS) -> dict[int, str]:
        names = self.roll.pupil_names(self.class_id)
        return {each: name for each, name in names.items() if pupil in (WHOLE_CLASS, each)}

    def _behind(self, most: int, skip: int) -> list[LoggedAttempt]:
        pupil, topic = self.cell or (WHOLE_CLASS, "")
        found, results = self.found, self.school.results
        # The class's figure counts each pupil's last answer alone.
        first = -1 if pupil == WHOLE_CLASS else 0
        attempts = (
            attempt
            for each in self._names(pupil)
            for attempt in results.numbered(each, found.evidence(each, topic).numbers[first:])
        )
        return sorted(attempts, reverse=True)[skip : skip + most]

    def set_view(self, view: str) -> None:
        self.view = view

    def choose_pupil(self, value: str) -> None:
        self.pupil = next((each for each in self._names() if str(each) == value), WHOLE_CLASS)

    def choose_skill(self, value: str) -> None:
        self.skill = value if value in SKILLS else ALL_SKILLS

    def open_cell(self, pupil: int, topic: str) -> None:
        self.cell, self.attempts.skip = (pupil, topic), 0

    def close_cell(self) -> None:
        self.cell = None

    def _cell(self, pupil: int, topic: str, level: Level, part: int, whole: int) -> Node:
        if level is Level.NOT_SEEN:
            return h("span.class-cell.not_seen", h("span.unseen", self._levels[level]))
        return h(
            f"button.class-cell.{level}",
            f"{part}/{whole}",
            on=tap(self.open_cell, pupil, topic),
            title=self._levels[level],
        )

    def _own(self, found: Findings, pupil: int, topic: str) -> Node:
        evidence = found.evidence(pupil, topic)
        return self._cell(pupil, topic, evidence.level, evidence.right, len(evidence.numbers))

    def _skills(self) -> Child:
        t, found = self.t, self.found
        rows = {
            name: [self._own(found, pupil, skill) for skill in SKILLS]
            for pupil, name in self._names().items()
        }
        heads: list[Child] = [t(skill.name) for skill in SKILLS.values()]
        return _matrix(t("class.knows.skills"), "by-skill", heads, rows)

    def _sums(self) -> Child:
        t, found, names = self.t, self.found, self._names()

        def cell(topic: str) -> Node:
            if self.pupil != WHOLE_CLASS:
                return self._own(found, self.pupil, topic)
            return self._cell(WHOLE_CLASS, topic, *found.last_answers(names, topic))

        rows = {f"{a} +": [cell(sum_topic(a, b)) for b in ADDENDS] for a in ADDENDS}
        return [self._whose(), _matrix(t("class.knows.sums"), "by-sum", list(ADDENDS), rows)]

    def _whose(self) -> Node:
        t = self.t
        names = {WHOLE_CLASS: t("class.knows.everyone"), **self._names()}
        return select(t("class.column.pupil"), names, self.pupil, entry(self.choose_pupil))

    def _growth(self) -> Child:
        t, found, pupils = self.t, self.found, self._names(self.pupil)
        weeks = with_gaps(found.weeks(pupils, self.skill), self.school.work.today(), MOST_WEEKS)
        of_class = weeks if self.pupil == WHOLE_CLASS else []
        worked = [found.worked_in(week, pupils, self.skill) for week in of_class]
        skills = {ALL_SKILLS: t("growth.all_skills")} | {s: t(SKILLS[s].name) for s in SKILLS}
        which = select(t("growth.skill"), skills, self.skill, entry(self.choose_skill))
        return [
            help_text(t("growth.help")),
            h("div.row", self._whose(), which),
            growth_chart(weeks, t, worked) if weeks else h("p", t("growth.nothing")),
        ]

    def _view(self) -> Child:
        match self.view:
            case "growth":
                return self._growth()
            case "starts":
                return self.starts.scene()
            case "families":
                return [self._whose(), self.families.scene()]
        of_class = self.view == "sums" and self.pupil == WHOLE_CLASS
        key = (
            h("li.class-label", h(f"span.class-cell.{level}"), name)
            for level, name in self._levels.items()
        )
        return [
            help_text(self.t(f"class.knows.help.{'class' if of_class else self.view}")),
            h("ul.row.class-key", key),
            self._skills() if self.view == "skills" else self._sums(),
        ]

    def _opened(self, pupil: int, topic: str) -> Node:
        t, names = self.t, self._names(pupil)
        skill = SKILLS.get(topic)
        what = t(skill.name) if skill else topic.removeprefix("sum:").replace("+", " + ")
        title = f"{names.get(pupil) or t('class.knows.everyone')} · {what}"
        back = button(t("class.back"), tap(self.close_cell), icon="back", data_focus=True)
        shown = self.attempts.scene(names if pupil == WHOLE_CLASS else {}, title=title)
        return h("div.class-stack", h("div.row", back), shown, data_aside=True)

    def scene(self) -> Node:
        if self.cell:
            return self._opened(*self.cell)
        t = self.t
        views = ((view, t(title)) for view, title in VIEWS.items())
        return section(
            t("class.knows.title"),
            choices(t("class.knows.view"), views, self.view, self.set_view),
            self._view(),
            kind="class-knows",
        )
