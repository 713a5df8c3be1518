"""Where each lesson meets the curricula of Chile, Spain and the Common Core."""

from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.course.teacher import guide_link, table
from tachos_edu.render.scene import Child, Node, h
from tachos_edu.screens.screen import Screen


class Curriculum(Screen):
    def _row(self, lesson: LessonKit) -> list[Child]:
        t = self.t
        cells = (
            [h("span.code", code) for code in (cell or t("teacher.curriculum.none")).split("; ")]
            for cell in lesson.codes or (t("teacher.curriculum.enrichment"),) * 3
        )
        return [guide_link(lesson, t), t(f"{lesson.id}.guide.topic"), *cells]

    def scene(self) -> Node:
        t = self.t
        columns = ("lesson", "skill", "chile", "spain", "core")
        headings = (t(f"teacher.curriculum.{name}") for name in columns)
        return h(
            "div.guide",
            h("p.lead", t("teacher.curriculum.lead")),
            table(headings, map(self._row, LESSONS.values()), "curriculum"),
            (h("p", t(f"teacher.curriculum.{name}")) for name in ("star", "words", "effect")),
        )
