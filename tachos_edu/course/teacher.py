"""The teacher's pages. Questions and answers come from the lessons themselves."""

from collections.abc import Iterable
from itertools import count, groupby, takewhile

from tachos_edu.core.syllabus import LESSONS, LessonKit, lesson_kit
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.hosted import WholeGame
from tachos_edu.i18n import Words, has
from tachos_edu.print import PRINTABLES
from tachos_edu.render.controls import button, link, table
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.printing import Printing
from tachos_edu.screens.screen import Device, Screen

# The parts of a lesson that each phase of a guide covers.
PHASES = {
    "open": ("surprise", "setup"),
    "rules": ("rule", "endgame"),
    "discover": ("predict", "explain", "look", "explore", "pattern"),
    "practise": ("practise", "mistake"),
    "play": ("game",),
    "close": ("exit", "summary"),
}


def _guide_link(lesson: LessonKit, t: Words) -> Node:
    return h("a", f"{lesson.number}. {t(lesson.title)}", data_page=f"teacher-{lesson.number}")


def _spans(numbers: Iterable[int]) -> str:
    """1–3, 7."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0]))
    return ", ".join("–".join(map(str, sorted({run[0], run[-1]}))) for run in runs)


def _table(headings: Iterable[str], rows: Iterable[Iterable[Child]], kind: str) -> Node:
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

    return table(names, map(row, rows), cls=kind)


class TeacherIndex(Screen):
    def _row(self, lesson: LessonKit) -> list[Child]:
        t, game = self.t, lesson.game
        return [_guide_link(lesson, t), t(f"{lesson.id}.guide.aim"), game and t(f"{game}.title")]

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
            _table(headings, map(self._row, LESSONS.values()), "lessons"),
            h("h2", t("teacher.index.how")),
            (h("p", t(f"teacher.index.{name}")) for name in ("order", "steps", "help", "tablets")),
            h("p", t("teacher.index.whole_class")),
            h("p", t("teacher.index.own")),
            h("div.row.ways", link(t("teacher.index.sample"), "own-lesson", icon="pencil")),
        )


class Curriculum(Screen):
    """Where each lesson meets the curricula of Chile, Spain and the Common Core."""

    def _row(self, lesson: LessonKit) -> list[Child]:
        t = self.t
        cells = (
            [h("span.code", code) for code in (cell or t("teacher.curriculum.none")).split("; ")]
            for cell in lesson.codes or (t("teacher.curriculum.enrichment"),) * 3
        )
        return [_guide_link(lesson, t), t(f"{lesson.id}.guide.topic"), *cells]

    def scene(self) -> Node:
        t = self.t
        columns = ("lesson", "skill", "chile", "spain", "core")
        headings = (t(f"teacher.curriculum.{name}") for name in columns)
        return h(
            "div.guide",
            h("p.lead", t("teacher.curriculum.lead")),
            _table(headings, map(self._row, LESSONS.values()), "curriculum"),
            (h("p", t(f"teacher.curriculum.{name}")) for name in ("star", "words", "effect")),
        )


class Guide(Screen):
    def __init__(self, device: Device, number: int | LessonKit) -> None:
        super().__init__(device)
        self.lesson = lesson_kit(number)
        self.steps = list(steps_on(device, self.lesson).values())
        self.printing: Printing | None = None
        if not self.lesson.number and self.lesson.printable:
            self.show_sheets()

    def show_sheets(self) -> None:
        """The lesson's worksheet and its game's sheet, set as the lesson plays it."""
        of_game = (
            each for each in PRINTABLES.values() if each.game and each.game == self.lesson.game
        )
        sheets = filter(None, (self.lesson.printable, *of_game))
        options = next((s.options for s in self.steps if isinstance(s, WholeGame)), None)
        self.printing = None if self.printing else Printing(self.device, sheets, options)

    def _own(self, name: str) -> str:
        return self.t(f"{self.lesson.id}.guide.{name}", **self.lesson.guide_facts)

    def _numbered(self, name: str) -> Iterable[int]:
        return takewhile(lambda n: has(f"{self.lesson.id}.guide.{name}{n}"), count(1))

    def _section(self, name: str, *body: Child) -> Node:
        return h("section", h("h2", self.t(f"teacher.{name}")), body)

    def _timings(self) -> Node:
        t, rows = self.t, []
        for (phase, parts), minutes in zip(PHASES.items(), self.lesson.minutes, strict=False):
            if span := _spans(n for n, step in enumerate(self.steps, 1) if step.part in parts):
                rows.append(
                    [t(f"teacher.phase.{phase}"), str(minutes), span, t(f"teacher.do.{phase}")]
                )
        headings = (t(f"teacher.column.{name}") for name in ("phase", "minutes", "steps", "do"))
        title = t("teacher.timings", minutes=sum(self.lesson.minutes))
        return h("section", h("h2", title), _table(headings, rows, "timings"))

    def _answers(self) -> Node:
        t = self.t
        rows = (
            [t("lesson.step", number=n, part=step.heading()), step.question(), step.answer()]
            for n, step in enumerate(self.steps, 1)
        )
        headings = (t(f"teacher.column.{name}") for name in ("step", "asks", "answer"))
        return _table(headings, rows, "answers")

    def _pairs(self, first: str, second: str) -> Node:
        items = (
            h("li", h("b", self._own(f"{first}{n}")), " ", self._own(f"{second}{n}"))
            for n in self._numbered(first)
        )
        return h("ul", items)

    def _course_guide(self) -> Node:
        t, lesson, game = self.t, self.lesson, self.lesson.game
        rules = game and t("teacher.rules", game=t(f"{game}.title"))
        return h(
            "div.guide",
            h(
                "div.row.ways",
                link(t("teacher.open"), lesson.page, icon="play", kind="primary"),
                button(
                    t("teacher.worksheet"),
                    tap(self.show_sheets),
                    icon="print",
                    aria_expanded=bool(self.printing),
                ),
                rules and link(rules, f"{game}-rules", icon="book"),
                link(t("teacher.all"), "teacher", icon="menu"),
                h("p.caption", t("teacher.print_this")),
            ),
            self.printing.scene() if self.printing else None,
            self._section("aim", h("p.lead", self._own("aim")), h("p", self._own("before"))),
            bool(lesson.minutes) and self._timings(),
            self._section("questions", self._pairs("question", "answer")),
            self._section("mistakes", self._pairs("mistake", "remedy")),
            h("div.halves", (self._section(n, h("p", self._own(n))) for n in ("easier", "harder"))),
            self._section("projector", h("p", self._own("projector")), h("p", t("teacher.jump"))),
            self._section("answers", self._answers()),
        )

    def scene(self) -> Node:
        if self.lesson.number:
            return self._course_guide()
        title = h("p.lead", self.t(self.lesson.title))
        sheet = self.printing.scene() if self.printing else None
        return h("div.guide", title, self._section("answers", self._answers()), sheet)
