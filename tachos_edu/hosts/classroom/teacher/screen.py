"""What the teacher's screens share."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple, TypeVar

from tachos_edu.hosts.classroom.frame import nameplate
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.transfers import Download
from tachos_edu.render.controls import button, table
from tachos_edu.render.scene import Child, Node, Tap, h, tap
from tachos_edu.school.roll import Pupil
from tachos_edu.school.steps import Steps
from tachos_edu.screens.screen import Device, Screen

T = TypeVar("T", int, str)


class Desk(NamedTuple):
    """What each of the teacher's screens is given."""

    device: Device
    room: Room
    class_id: int
    # Shows another of them; None is the live view.
    show: Callable[["TeacherScreen | None"], None]


class TeacherScreen(Screen):
    # The id of what the teacher is being asked whether to erase.
    erasing: int | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.device)
        self.desk, self.room, self.class_id, self.show = desk, desk.room, desk.class_id, desk.show
        self.school, self.roll = desk.room.school, desk.room.school.roll

    def days_ago(self, days: int) -> float:
        """When that day began."""
        return datetime.combine(self.school.work.today() - timedelta(days), time()).timestamp()

    def back(self) -> None:
        self.show(None)

    def back_button(self) -> Node:
        return button(self.t("class.back"), tap(self.back), icon="back", data_focus=True)

    def ask_to_erase(self, which: int | None) -> None:
        self.erasing = which

    def confirmation(self, question: str, yes: str, do: Tap, keep: Tap | None = None) -> Node:
        keep = keep or tap(self.ask_to_erase, None)
        no = button(self.t("class.cancel"), keep, icon="back", data_focus=True)
        ways = h("div.row", no, button(yes, do, icon="erase", kind="class-danger"))
        asked = h("p", question, data_speak=True)
        return h("div.class-stack.card.think", asked, ways, key="confirmation")

    def download(self, job: str, name: str, making: Steps[Path | bytes]) -> None:
        """Make a file between the pupils' taps, and then hand it to the browser."""

        def steps() -> Steps[None]:
            content = yield from making
            self.room.transfers.offer(Download(name, content), self.device)

        self.room.transfers.start(job, steps())


class Picking(TeacherScreen):
    """A screen on which pupils are picked by tapping their names."""

    picked: frozenset[int] = frozenset()

    def pick(self, pupil: int) -> None:
        self.picked ^= {pupil}

    def name_button(self, pupil: Pupil, note: Child = None, kind: str = "") -> Node:
        return h(
            "button.btn.class-name",
            nameplate(pupil),
            note,
            on=tap(self.pick, pupil.id),
            aria_pressed=pupil.id in self.picked,
            cls=kind,
            key=f"pupil-{pupil.id}",
        )


def section(title: str, *content: Child, kind: str = "", key: str = "") -> Node:
    return h("section.class-stack.card", h("h2", title), content, cls=kind, key=key or title)


def help_text(text: str) -> Node:
    return h("p.class-help", text)


def select(label: str, names: Mapping[T, str], chosen: T, on: Tap, key: str = "") -> Node:
    options = (h("option", names[each], value=each, selected=each == chosen) for each in names)
    return h("select.field", options, on=on, aria_label=label, key=key or label)


def grid(label: str, heads: Iterable[Child], rows: Iterable[Node]) -> Node:
    """A table that scrolls sideways by itself on a narrow screen."""
    return h("div.class-grid", table(heads, rows), tabindex=0, role="group", aria_label=label)
