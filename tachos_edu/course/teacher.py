"""The teacher's pages. Questions and answers come from the lessons themselves."""

from collections.abc import Iterable
from itertools import combinations_with_replacement, count, takewhile

from tachos_edu.course.activities.activity import StepContext
from tachos_edu.course.lessons import LESSONS, Listing, listing
from tachos_edu.course.plan import PHASES
from tachos_edu.i18n import has
from tachos_edu.render.controls import link
from tachos_edu.render.scene import Child, Node, h
from tachos_edu.screens.screen import Device, Screen

# The groups of four digits that make 20.
QUADRUPLES = sum(sum(four) == 20 for four in combinations_with_replacement(range(10), 4))


def table(headings: Iterable[str], rows: Iterable[Iterable[Child]], kind: str) -> Node:
    """On a phone each row becomes a card, whose cells are named by `data-heading`."""
    names = list(headings)

    def row(cells: Iterable[Child]) -> Node:
        first, *rest = cells
        named = zip(names[1:], rest, strict=True)
        return h(
            "tr",
            h("th", first, scope="row"),
            (h("td", cell, data_heading=name) for name, cell in named),
        )

    head = h("thead", h("tr", (h("th", name, scope="col") for name in names)))
    return h(f"table.{kind}", head, h("tbody", map(row, rows)))


class TeacherIndex(Screen):
    def _row(self, lesson: Listing) -> list[Child]:
        t, number = self.t, lesson.number
        return [
            h("a", f"{number}. {t(lesson.title)}", data_page=f"teacher-{number}"),
            t(f"teacher.lesson{number}.aim"),
            t(f"{lesson.game}.title"),
        ]

    def scene(self) -> Node:
        t = self.t
        headings = (t(f"teacher.index.{name}") for name in ("guide", "aim", "game"))
        return h(
            "div.guide",
            h("p.lead", t("teacher.index.lead")),
            h(
                "div.row.ways",
                link(t("teacher.index.print"), "print", icon="print"),
                link(t("teacher.index.curriculum"), "curriculum", icon="book"),
                link(t("teacher.index.progress"), "progress", icon="star"),
            ),
            table(headings, map(self._row, LESSONS), "lessons"),
            h("h2", t("teacher.index.how")),
            (h("p", t(f"teacher.index.{name}")) for name in ("order", "steps", "help", "tablets")),
            h("p", t("teacher.index.whole_class")),
        )


class Guide(Screen):
    def __init__(self, device: Device, number: int) -> None:
        super().__init__(device)
        self.lesson = listing(number)
        self.plan = self.lesson.plan()

    def _own(self, name: str) -> str:
        return self.t(f"teacher.lesson{self.lesson.number}.{name}", quadruples=QUADRUPLES)

    def _numbered(self, name: str) -> list[int]:
        key = f"teacher.lesson{self.lesson.number}.{name}"
        return list(takewhile(lambda n: has(f"{key}{n}", self.t.lang), count(1)))

    def _section(self, name: str, *body: Child) -> Node:
        return h("section", h("h2", self.t(f"teacher.{name}")), body)

    def _timings(self) -> Node:
        t, rows = self.t, []
        for phase, minutes in self.plan.minutes.items():
            steps = [n for n, task in enumerate(self.plan.tasks, 1) if task.part in PHASES[phase]]
            span = "–".join(map(str, sorted({steps[0], steps[-1]})))
            rows.append([t(f"teacher.phase.{phase}"), str(minutes), span, t(f"teacher.do.{phase}")])
        headings = (t(f"teacher.column.{name}") for name in ("phase", "minutes", "steps", "do"))
        return table(headings, rows, "timings")

    def _answers(self) -> Node:
        t, rows = self.t, []
        for number, task in enumerate(self.plan.tasks, 1):
            activity = task.activity.at(StepContext(self.device, self.lesson, task.key))
            name = t("lesson.step", number=number, part=t(f"lesson.part.{task.part}"))
            rows.append([name, activity.question(), activity.answer()])
        headings = (t(f"teacher.column.{name}") for name in ("step", "asks", "answer"))
        return table(headings, rows, "answers")

    def _pairs(self, first: str, second: str) -> Node:
        items = (
            h("li", h("b", self._own(f"{first}{n}")), " ", self._own(f"{second}{n}"))
            for n in self._numbered(first)
        )
        return h("ul", items)

    def scene(self) -> Node:
        t, lesson = self.t, self.lesson
        game = t(f"{lesson.game}.title")
        return h(
            "div.guide",
            h(
                "div.row.ways",
                link(t("teacher.open"), lesson.page, icon="play", kind="primary"),
                link(t("teacher.worksheet"), "print", icon="print"),
                link(t("teacher.rules", game=game), f"{lesson.game}-rules", icon="book"),
                link(t("teacher.all"), "teacher", icon="menu"),
                h("p.caption", t("teacher.print_this")),
            ),
            self._section("aim", h("p.lead", self._own("aim")), h("p", self._own("before"))),
            h(
                "section",
                h("h2", t("teacher.timings", minutes=sum(self.plan.minutes.values()))),
                self._timings(),
            ),
            self._section("questions", self._pairs("question", "answer")),
            self._section("mistakes", self._pairs("mistake", "remedy")),
            h("div.halves", (self._section(n, h("p", self._own(n))) for n in ("easier", "harder"))),
            self._section("projector", h("p", self._own("projector")), h("p", t("teacher.jump"))),
            self._section("answers", self._answers()),
        )
