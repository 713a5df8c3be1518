"""A teacher's own sums: typed, or drawn from a range of numbers."""

from contextlib import suppress
from random import SystemRandom

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import help_text
from tachos_edu.practice import BLANK, Drill, read_answer
from tachos_edu.practice.own import LARGEST, OPERATIONS
from tachos_edu.render.controls import button, choices, notice, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.route import Route
from tachos_edu.school.typed_sums import LONGEST_TEXT, read_sums
from tachos_edu.screens.screen import Device, Screen

_MOST_PROBLEMS = 5


def _preview(screen: Screen, questions: tuple[Drill, ...]) -> Child:
    sums = (
        h("li", (h("b", each.answer) if s == BLANK else f" {s} " for s in each.formula))
        for each in questions
    )
    said = screen.t("class.sums.preview", count=len(questions))
    return [help_text(said), h("ul.class-sums", sums)]


class TypingSums(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.type_sums("")

    def type_sums(self, text: str) -> None:
        self.text = text[: LONGEST_TEXT + 1]
        self.sums, self.problems = read_sums(self.text)

    def check_sums(self) -> None:
        """Leaving the field for this button is what sends the text."""

    @property
    def activity(self) -> Route | None:
        return Route("sums", ";".join(self.sums)) if self.sums and not self.problems else None

    def scene(self) -> Node:
        t, example = self.t, "8 + 5\n8 + __ = 13\n13 − 5 ="
        field = h(
            "textarea.field", on=entry(self.type_sums), rows=5, value=self.text, placeholder=example
        )
        return h(
            "div.class-stack",
            h("label.class-stack", h("span.caption", t("class.sums.label")), field),
            h(
                "div.class-head",
                help_text(t("class.sums.help")),
                button(t("class.list.preview"), tap(self.check_sums), icon="look"),
            ),
            key="typing",
        )

    def preview(self) -> Child:
        t, more = self.t, len(self.problems) - _MOST_PROBLEMS
        why = "class.sums.put_right" if self.problems else "class.sums.none"
        return [
            self.activity is None and h("p", h("b", t(why))),
            (notice(t(problem), "think") for problem in self.problems[:_MOST_PROBLEMS]),
            more > 0 and help_text(t("class.sums.more", count=more)),
            bool(self.sums) and _preview(self, Route("sums", ";".join(self.sums)).questions),
        ]


class NumberRange(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.operation, self.ends = OPERATIONS[0], {"low": "0", "high": "20"}
        self.seed = SystemRandom().randrange(10_000)

    def set_operation(self, operation: str) -> None:
        self.operation = operation

    def type_end(self, text: str, end: str) -> None:
        self.ends[end] = text[:20]

    def other_sums(self) -> None:
        self.seed += 1

    @property
    def activity(self) -> Route | None:
        with suppress(TachosError):
            low, high = map(read_answer, self.ends.values())
            if (route := Route("range", f"{self.operation}:{low}:{high}:{self.seed}")).exists:
                return route
        return None

    def _end(self, end: str) -> Node:
        label, on = self.t(f"class.sums.{end}"), entry(self.type_end, end)
        field = text_field(label, self.ends[end], on, inputmode="numeric", size=5)
        return h("label", h("span.caption", label), field)

    def scene(self) -> Node:
        t, title = self.t, self.t("class.sums.operation")
        operations = ((each, t(f"class.sums.operations.{each}")) for each in OPERATIONS)
        other = button(t("class.sums.other"), tap(self.other_sums), icon="dice")
        return h(
            "div.class-stack",
            choices(title, operations, self.operation, self.set_operation),
            h("div.row.class-due", map(self._end, self.ends), other),
            help_text(t("class.sums.range_help")),
            key="range",
        )

    def preview(self) -> Child:
        if activity := self.activity:
            return _preview(self, activity.questions)
        return notice(self.t("class.sums.bad_range", largest=LARGEST), "think")
