"""Setting work with a due date, and seeing who has done it."""

from datetime import date, timedelta

from tachos_edu.core.errors import TachosError
from tachos_edu.course.days import day_text
from tachos_edu.hosts.classroom.taking_in import TakingIn
from tachos_edu.hosts.classroom.teacher.audience import Audience
from tachos_edu.hosts.classroom.teacher.choosing import Chooser
from tachos_edu.hosts.classroom.teacher.going_home import GoingHome
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text, section
from tachos_edu.hosts.classroom.teacher.sheets import Sheets
from tachos_edu.render.controls import button, choices
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.route import GOALS
from tachos_edu.school.work import Assignment, Headway

KINDS = ("lesson", "practice", "sums", "game", "puzzles")
_MOST_PAST = 5


class Homework(TeacherScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.work = self.school.work
        self.chooser = Chooser(self.device, KINDS)
        self.audience, self.sheets = Audience(desk), Sheets(desk)
        self.taking_in = TakingIn(self.device, self.room, self.class_id)
        self.due = str(self.work.today() + timedelta(7))
        # Work whose day has passed shows its names only when it is opened.
        self.opened: int | None = None
        self.all_past = False

    def type_due(self, text: str) -> None:
        # Read only when the work is set: a half-typed date is no mistake.
        self.due = text[:20]

    def choose_due(self, day: str) -> None:
        self.due = day

    def set_work(self) -> None:
        try:
            due = date.fromisoformat(self.due)
        except ValueError:
            raise TachosError("class.work.bad_date") from None
        activity, pupils, group = self.chooser.activity, self.audience.pupils(), self.audience.group
        if activity:
            self.work.add(self.class_id, activity, due, pupils, group.name if group else "")
            self.room.lobby_changed()

    def _is_set(self) -> bool:
        """Whether what the form shows has been given out: its card may be far out of sight."""
        try:
            wanted = (self.chooser.activity, self.audience.pupils(), self.due)
        except TachosError:
            return False
        tasks = self.work.tasks(self.class_id)
        return any(wanted == (task.activity, task.pupils, str(task.due)) for task in tasks)

    def remove_work(self, task: int) -> None:
        self.work.remove(task)
        self.room.lobby_changed()

    def send_home(self, number: int) -> None:
        if task := self.work.task(self.class_id, number):
            self.show(GoingHome(self, task, self.sheets.paper))

    def open_task(self, task: int) -> None:
        self.opened = task

    def show_all_past(self) -> None:
        self.all_past = True

    def _who(self, task: Assignment, names: dict[int, str]) -> Child:
        t, headway = self.t, self.work.of_task(task)
        missing, late = [], []
        for pupil, name in names.items():
            own = headway.get(pupil, Headway())
            if own.is_late(task):
                late.append(name)
            elif own.done and not own.finished:
                missing.append(t("class.work.begun", name=name, done=own.done, total=task.goal))
            elif not own.finished:
                missing.append(name)
        # Until somebody begins, the list would only repeat whom the work is for.
        if missing == list(names.values()) and task.due >= self.work.today():
            return None
        return [
            bool(late) and help_text(t("class.work.late", names=tuple(late))),
            bool(missing) and help_text(t("class.work.missing", names=tuple(missing))),
        ]

    def catch_up(self) -> None:
        self.audience.catch_up()

    def _whose(self, task: Assignment, names: tuple[str, ...]) -> str:
        if task.pupils is None:
            return self.t("class.work.for_all")
        key = "class.work.for_group" if task.group else "class.work.for_some"
        return self.t(key, group=task.group, names=names)

    def _task(self, task: Assignment, everyone: dict[int, str], finished: int) -> Node:
        names = {pupil: name for pupil, name in everyone.items() if task.is_for(pupil)}
        t, today, key = self.t, self.work.today(), f"task-{task.id}"
        title, past = t(task.activity.title), task.due < today
        if self.erasing == task.id:
            sure, yes = t("class.work.sure", title=title), t("class.work.yes_remove")
            return h("li", self.confirmation(sure, yes, tap(self.remove_work, task.id)), key=key)
        label = t("class.work.remove", title=title)
        due = t("class.menu.late" if past else "class.menu.due", day=day_text(task.due, today, t))
        home = button(t("homework.send.button"), tap(self.send_home, task.id), icon="home")
        folded = past and self.opened != task.id
        return h(
            "li.class-stack.card",
            h(
                "div.class-head",
                h("h3", title),
                folded and button(t("class.work.who"), tap(self.open_task, task.id)),
                button(label, tap(self.ask_to_erase, task.id), icon="erase", quiet=True),
            ),
            h("p.caption", due),
            h("p.class-for", self._whose(task, tuple(names.values()))),
            h("p", h("b", t("class.work.finished", count=finished, total=len(names)))),
            not folded and [self._who(task, names), h("div.row", home)],
            key=key,
        )

    def _tasks(self) -> Child:
        t, today, tasks = self.t, self.work.today(), self.work.tasks(self.class_id)
        names = self.roll.pupil_names(self.class_id)
        past = [task for task in reversed(tasks) if task.due < today]
        shown = [task for task in tasks if task.due >= today]
        shown += past if self.all_past else past[:_MOST_PAST]
        more = t("class.work.earlier", count=len(tasks) - len(shown))
        return [
            help_text(t("class.work.help" if tasks else "class.work.none")),
            h("ul.class-stack", (self._task(k, names, self.work.finished_by(k)) for k in shown)),
            len(shown) < len(tasks) and button(more, tap(self.show_all_past), icon="down"),
        ]

    def scene(self) -> Node:
        t, today, kind = self.t, self.work.today(), self.chooser.kind
        days = (
            (str(day), day_text(day, today, t)) for day in (today + timedelta(n) for n in (0, 1, 7))
        )
        field = h(
            "input.field", on=entry(self.type_due), type="date", value=self.due, min=str(today)
        )
        is_set: Child = self._is_set() and [icon("check"), t("class.work.is_set")]
        return h(
            "div.class-columns",
            section(
                t("class.work.new"),
                self.audience.scene(),
                self.chooser.scene(),
                h("div.class-stack", self.chooser.details()),
                help_text(t(f"class.work.goal.{kind}", count=GOALS.get(kind, 1))),
                h(
                    "div.row.class-due",
                    choices(t("class.work.due"), days, self.due, self.choose_due),
                    h("label", h("span.caption", t("class.work.other_day")), field),
                ),
                h("p.class-label.class-set", is_set, role="status"),
                button(t("class.work.set"), tap(self.set_work), icon="plus", kind="primary.big"),
                self.chooser.preview(),
            ),
            h(
                "div.class-stack",
                self.sheets.scene(),
                bool(self.taking_in.hand_ins.site)
                and section(
                    t("homework.take.title"),
                    help_text(t("homework.take.help")),
                    self.taking_in.scene(),
                ),
                section(t("class.work.title"), self._tasks()),
            ),
        )
