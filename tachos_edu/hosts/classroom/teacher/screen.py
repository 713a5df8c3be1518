"""What the teacher's screens share."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, time, timedelta
from typing import TypeVar

from tachos_edu.hosts.classroom.frame import nameplate
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, Tap, h, tap
from tachos_edu.school.roll import Pupil
from tachos_edu.screens.screen import Device, Screen

T = TypeVar("T", int, str)
# Shows another of the teacher's screens; None is the live view.
Show = Callable[["TeacherScreen | None"], None]


class TeacherScreen(Screen):
    def __init__(self, device: Device, room: Room, class_id: int, show: Show) -> None:
        super().__init__(device)
        self.room, self.class_id, self.show = room, class_id, show
        self.school, self.roll = room.school, room.school.roll
        self.context = (device, room, class_id, show)

    def days_ago(self, days: int) -> float:
        """When that day began."""
        return datetime.combine(self.school.work.today() - timedelta(days), time()).timestamp()

    def back(self) -> None:
        self.show(None)

    def back_button(self) -> Node:
        return button(self.t("class.back"), tap(self.back), icon="back", data_focus=True)


def section(title: str, *content: Child, kind: str = "", key: str = "") -> Node:
    return h("section.class-stack.card", h("h2", title), content, cls=kind, key=key or title)


def help_text(text: str) -> Node:
    return h("p.class-help", text)


def select(label: str, names: Mapping[T, str], chosen: T, on: Tap) -> Node:
    options = (h("option", names[each], value=each, selected=each == chosen) for each in names)
    return h("select.field", options, on=on, aria_label=label, key=label)


def name_button(pupil: Pupil, on: Tap, picked: bool, note: Child = None, kind: str = "") -> Node:
    return h(
        "button.btn.class-name",
        nameplate(pupil),
        note,
        on=on,
        type="button",
        aria_pressed=picked,
        cls=kind,
        key=f"pupil-{pupil.id}",
    )


def grid(label: str, heads: Iterable[Child], rows: Iterable[Node]) -> Node:
    """A table that scrolls sideways by itself on a narrow screen."""
    head = h("thead", h("tr", (h("th", title, scope="col") for title in heads)))
    table = h("table", head, h("tbody", rows))
    return h("div.class-grid", table, tabindex=0, role="group", aria_label=label)


def confirmation(question: str, yes: str, do: Tap, no: str, keep: Tap) -> Node:
    return h(
        "div.class-stack.card.think",
        h("p", question, data_speak=True),
        h(
            "div.row",
            button(no, keep, icon="back", data_focus=True),
            button(yes, do, icon="erase", kind="class-danger"),
        ),
        key="confirmation",
    )
