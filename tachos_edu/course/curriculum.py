"""Where each lesson meets the curricula of Chile, Spain and the Common Core."""

from typing import NamedTuple

from tachos_edu.course.lessons import listing
from tachos_edu.course.teacher import table
from tachos_edu.render.scene import Child, Node, h
from tachos_edu.screens.screen import Screen


class Topic(NamedTuple):
    """A star marks a code read in a secondary source. None is enrichment; "" is no code."""

    name: str
    lessons: tuple[int, ...]
    codes: tuple[str, str, str] | None


TOPICS = (
    Topic("bonds", (1,), ("MA01 OA 06*; MA02 OA 05", "A.2", "K.OA.3*; K.OA.4*")),
    Topic("making_ten", (2,), ("MA01 OA 07*; MA02 OA 06", "A.3", "1.OA.6*; 2.OA.2*")),
    Topic("addends", (3,), ("MA01 OA 09*", "A.3", "1.OA.2*; 1.OA.3*")),
    Topic(
        "equality",
        (4, 8),
        (
            "MA01 OA 10; MA01 OA 12*; MA02 OA 08; MA02 OA 13*",
            "A.4; D.3",
            "1.OA.4*; 1.OA.7*; 1.OA.8*",
        ),
    ),
    Topic("comparing", (5,), ("MA01 OA 04; MA02 OA 03", "", "1.NBT.3*")),
    Topic("roots", (6, 7), None),
    Topic("reasoning", (9, 10), None),
)


class Curriculum(Screen):
    def _row(self, topic: Topic) -> list[Child]:
        t = self.t
        lessons = [
            h("a", f"{n}. {t(listing(n).title)}", data_page=f"teacher-{n}") for n in topic.lessons
        ]
        codes = topic.codes or (t("teacher.curriculum.enrichment"),) * 3
        cells = (
            [h("span.code", code) for code in (cell or t("teacher.curriculum.none")).split("; ")]
            for cell in codes
        )
        return [lessons, t(f"teacher.curriculum.topic.{topic.name}"), *cells]

    def scene(self) -> Node:
        t = self.t
        columns = ("lesson", "skill", "chile", "spain", "core")
        headings = (t(f"teacher.curriculum.{name}") for name in columns)
        return h(
            "div.guide",
            h("p.lead", t("teacher.curriculum.lead")),
            table(headings, map(self._row, TOPICS), "curriculum"),
            (h("p", t(f"teacher.curriculum.{name}")) for name in ("star", "words", "effect")),
        )
