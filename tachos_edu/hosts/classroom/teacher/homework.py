"""Setting work with a due date, and seeing who has done it."""

from datetime import date, timedelta

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.teacher.choosing import Chooser
from tachos_edu.hosts.classroom.teacher.screen import Show, TeacherScreen, help_text, section
from tachos_edu.hosts.classroom.wording import day_text
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button, choices
from tachos_edu.render.scene import Node, entry, h, tap
from tachos_edu.school.work import GOALS, Assignment
from tachos_edu.screens.screen import Device


class Homework(TeacherScreen):
    def __init__(self, device: Device, room: Room, class_id: int, show: Show) -> None:
        super().__init__(device, room, class_id, show)
        self.work = self.school.work
        self.chooser = Chooser(device, tuple(GOALS))
        self.due = str(self.work.today() + timedelta(7))

    def type_due(self, text: str) -> None:
        # Read only when the work is set: a half-typed date is no mistake.
        self.due = text[:20]

    def choose_due(self, day: str) -> None:
        self.due = day

    def set_work(self) -> None:
        try:
            due = date.fromisoformat(self.due)
        except ValueError:
            raise TachosError(Message("class.work.bad_date")) from None
        self.work.add(self.class_id, self.chooser.activity, due)
        self.room.lobby_changed()

    def remove_work(self, task: int) -> None:
        self.work.remove(task)
        self.room.lobby_changed()

    def _task(self, task: Assignment) -> Node:
        t, pupils, today = self.t, self.roll.pupils(self.class_id), self.work.today()
        missing: list[str] = []
        for pupil in pupils:
            done, goal = progress = self.work.progress(task, pupil.id)
            if not progress.finished:
                begun = t("class.work.begun", name=pupil.name, done=done, total=goal)
                missing.append(begun if done else pupil.name)
        title, finished = t(task.activity.title), len(pupils) - len(missing)
        due = "class.menu.late" if task.due < today else "class.menu.due"
        remove = t("class.work.remove", title=title)
        return h(
            "li.class-stack.card",
            h(
                "div.class-head",
                h("h3", title),
                button(remove, tap(self.remove_work, task.id), icon="erase", quiet=True),
            ),
            h("p.caption", t(due, day=day_text(task.due, today, t))),
            h("p", h("b", t("class.work.finished", count=finished, total=len(pupils)))),
            bool(missing) and help_text(t("class.work.missing", names=tuple(missing))),
            key=f"task-{task.id}",
        )

    def scene(self) -> Node:
        t, today, kind = self.t, self.work.today(), self.chooser.kind
        days = (
            (str(day), day_text(day, today, t)) for day in (today + timedelta(n) for n in (0, 1, 7))
        )
        field = h(
            "input.field", on=entry(self.type_due), type="date", value=self.due, min=str(today)
        )
        tasks = self.work.tasks(self.class_id)
        return h(
            "div.class-columns",
            section(
                t("class.work.new"),
                self.chooser.scene(),
                help_text(t(f"class.work.goal.{kind}", count=GOALS[kind])),
                h(
                    "div.row.class-due",
                    choices(t("class.work.due"), days, self.due, lambda d: tap(self.choose_due, d)),
                    h("label", h("span.caption", t("class.work.other_day")), field),
                ),
                button(t("class.work.set"), tap(self.set_work), icon="plus", kind="primary.big"),
            ),
            section(
                t("class.work.title"),
                help_text(t("class.work.help" if tasks else "class.work.none")),
                h("ul.class-stack", map(self._task, tasks)),
            ),
        )
