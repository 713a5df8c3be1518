"""What the attempts say: shared exercises, shared mistakes, and the attempts themselves."""

from collections.abc import Callable, Mapping

from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, grid, help_text, section
from tachos_edu.hosts.classroom.wording import answer_text, question_text, source_text, time_text
from tachos_edu.i18n import Words
from tachos_edu.practice import MISTAKES, mistake_name
from tachos_edu.practice.attempt import IN_PLACEMENT
from tachos_edu.practice.placement import PASSED
from tachos_edu.render.controls import button
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.findings import Findings
from tachos_edu.school.results import LoggedAttempt

PAGE = 25
_MOST_NAMED = 8


def bar(part: int, whole: int) -> Node:
    return h("span.class-share", style=f"--share:{part / max(whole, 1):.2f}", aria_hidden=True)


def _finding(title: str, line: str, part: int, whole: int) -> Node:
    return h("li.class-finding", h("b", title), h("small", line), bar(part, whole))


def missed(page: TeacherScreen, found: Findings, most: int) -> Node:
    t, items = page.t, []
    for fact, missed_by, tried_by in found.missed(most):
        line = t("class.results.missed_by", count=missed_by, total=tried_by)
        items.append(_finding(question_text(fact, t), line, missed_by, tried_by))
    listed = h("ul.class-stack", items) if items else help_text(t("class.results.none_missed"))
    return section(t("class.results.missed"), listed)


def mistakes(page: TeacherScreen, found: Findings, most: int | None = None) -> Node:
    t, names = page.t, page.roll.pupil_names(page.class_id)
    items = []
    for mistake, who in list(found.mistakes.items())[:most]:
        named = [names[pupil] for pupil, _ in who.most_common(most and _MOST_NAMED)]
        if more := len(who) - len(named):
            named.append(t("class.results.more", count=more))
        line = t("class.results.made_by", count=len(who), names=tuple(named))
        items.append(_finding(t(mistake_name(mistake)), line, len(who), len(names)))
    listed = h("ul.class-stack", items) if items else help_text(t("class.results.no_mistakes"))
    return section(t("class.results.mistakes"), listed)


def _verdict(attempt: LoggedAttempt, t: Words) -> Child:
    how = "wrong" if not attempt.right else "aided" if attempt.aided else "right"
    how = "retried" if how == "right" and not attempt.first else how
    how = "passed" if (attempt.source, attempt.answer) == (IN_PLACEMENT, PASSED) else how
    mistake = attempt.mistake or ""
    said = mistake_name(mistake) if mistake in MISTAKES else f"class.verdict.{how}"
    return h("span.class-label", icon("check" if attempt.right else "close"), t(said))


class Attempts:
    """Every attempt, newest first, a page at a time. `fetch(most, skip)` gets them."""

    def __init__(
        self, page: TeacherScreen, fetch: Callable[[int, int], list[LoggedAttempt]]
    ) -> None:
        self.page, self.fetch, self.skip = page, fetch, 0
        # The numbers of those chosen, while there is a choice to make.
        self.ticked: set[int] | None = None

    def tick(self, *numbers: int) -> None:
        if self.ticked is not None:
            all_in = self.ticked.issuperset(numbers)
            self.ticked = self.ticked - {*numbers} if all_in else self.ticked | {*numbers}

    def _box(self, label: str, *numbers: int) -> list[Node]:
        if self.ticked is None:
            return []
        on, ticked = tap(self.tick, *numbers), self.ticked.issuperset(numbers)
        return [
            button(
                label,
                on,
                icon="check",
                kind="class-box",
                quiet=True,
                role="checkbox",
                aria_checked=ticked,
            )
        ]

    def turn_page(self, skip: int) -> None:
        self.skip = skip

    def _row(self, attempt: LoggedAttempt, names: Mapping[int, str]) -> Node:
        t = self.page.t
        question = question_text(attempt.fact, t)
        cells = (
            *self._box(question, attempt.number),
            time_text(attempt.time, self.page.school.work.today(), t),
            *([names[attempt.pupil]] if names else []),
            source_text(attempt.source, t),
            question,
            answer_text(attempt.fact, attempt.answer, t),
            _verdict(attempt, t),
        )
        return h("tr", (h("td", cell) for cell in cells), cls=None if attempt.right else "wrong")

    def scene(self, names: Mapping[int, str], above: Child = None, title: str = "") -> Node:
        """With no names, the attempts are all one pupil's."""
        t, found = self.page.t, self.fetch(PAGE + 1, self.skip)
        title = title or t("class.results.attempts")
        if not found and not self.skip:
            return section(title, help_text(t("class.results.no_attempts")))
        heads = ["time", *["pupil"] * bool(names), "source", "question", "answer", "verdict"]
        newer = tap(self.turn_page, self.skip - PAGE) if self.skip else None
        older = tap(self.turn_page, self.skip + PAGE) if len(found) > PAGE else None
        rows = (self._row(attempt, names) for attempt in found[:PAGE])
        every = self._box(t("class.correct.all"), *(each.number for each in found[:PAGE]))
        return section(
            title,
            above,
            grid(title, [*every, *(t(f"class.column.{head}") for head in heads)], rows),
            bool(newer or older)
            and h(
                "div.row",
                button(t("class.results.newer"), newer, icon="back"),
                button(t("class.results.older"), older, icon="next"),
            ),
            kind="class-attempts",
        )
