"""The teacher's page: the class, the pause button, and the tabs."""

from tachos_edu.hosts.classroom.frame import frame, view
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.teacher.backups import Backups
from tachos_edu.hosts.classroom.teacher.groups import Grouping
from tachos_edu.hosts.classroom.teacher.homework import Homework
from tachos_edu.hosts.classroom.teacher.knowledge import Knowledge
from tachos_edu.hosts.classroom.teacher.lists import ListReader
from tachos_edu.hosts.classroom.teacher.live import Live
from tachos_edu.hosts.classroom.teacher.outcomes import Outcomes
from tachos_edu.hosts.classroom.teacher.records import Records
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, select
from tachos_edu.hosts.classroom.teacher.sending import Sending
from tachos_edu.render.controls import button, notice
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.roll import SchoolClass
from tachos_edu.screens.screen import Device, Screen

TABS: dict[str, tuple[type[TeacherScreen], str]] = {
    "live": (Live, "eye"),
    "send": (Sending, "play"),
    "groups": (Grouping, "people"),
    "work": (Homework, "clock"),
    "knows": (Knowledge, "star"),
    "results": (Outcomes, "chart"),
    "records": (Records, "menu"),
}


class Teacher(Screen):
    def __init__(self, device: Device, room: Room) -> None:
        super().__init__(device)
        self.room, self.roll = room, room.school.roll
        self.tab = "live"
        self.page: TeacherScreen | None = None
        self._made_for: tuple[int, int] | None = None
        no_class = Desk(device, room, 0, self._show)
        self._first = ListReader(no_class, new_class=True), Backups(no_class)

    def _show(self, page: TeacherScreen | None) -> None:
        self.page = page
        tabs = (tab for tab, (screen, _) in TABS.items() if type(page) is screen)
        self.tab = next(tabs, self.tab if page else "live")

    def open_tab(self, tab: str) -> None:
        self.tab, self.page, self.room.transfers.trouble = tab, None, None

    def open_class(self, value: str) -> None:
        for each in self.roll.classes():
            if str(each.id) == value:
                self.roll.open(each.id)

    def pause(self, class_id: int, paused: bool) -> None:
        self.roll.pause(class_id, paused)
        self.room.changed()

    def _classes(self, shown: SchoolClass) -> Child:
        names = {each.id: each.name for each in self.roll.classes()}
        label, on = self.t("class.teacher.class"), entry(self.open_class)
        return len(names) > 1 and select(label, names, shown.id, on, key=f"class-{shown.id}")

    def _tabs(self, shown: SchoolClass) -> Node:
        t = self.t
        tabs = (
            button(
                t(f"class.tab.{tab}"),
                tap(self.open_tab, tab),
                icon=face,
                aria_pressed=tab == self.tab,
            )
            for tab, (_, face) in TABS.items()
        )
        pause = button(
            t("class.teacher.resume" if shown.paused else "class.teacher.pause"),
            tap(self.pause, shown.id, not shown.paused),
            icon="play" if shown.paused else "pause",
            kind="accent",
            key="pause",
        )
        return h("nav.class-tabs", tabs, pause, aria_label=t("class.teacher.title"))

    def catch_up(self) -> None:
        if (shown := self.roll.open_class()) is None:
            return
        wanted = (shown.id, self.room.school.epoch)
        if self.page is None or wanted != self._made_for:
            if self._made_for is None or self._made_for[0] != shown.id:
                self.tab = "live"
            self.page = TABS[self.tab][0](Desk(self.device, self.room, shown.id, self._show))
            self._made_for = wanted
        self.page.catch_up()

    def _notices(self) -> Child:
        """What holds for the whole computer, on any tab."""
        t, transfers = self.t, self.room.transfers
        job, trouble = transfers.job, transfers.trouble
        share = job and job.share and f"{job.share:.2f}"
        waiting = (
            h(
                "a.btn",
                icon("save"),
                t("class.transfer.ready", name=each.name),
                href=url,
                download="",
            )
            for url, each in transfers.downloads.items()
            if not each.fetched
        )
        return h(
            "div.class-stack.class-notices",
            self.room.school.db.failing and notice(t("class.teacher.disk_full"), "think"),
            trouble is not None and notice(t(trouble), "think", key="transfer"),
            job is not None
            and h(
                "label.card.class-job",
                t(job.title),
                h("progress", value=share or None, key=not share),
            ),
            waiting,
        )

    def scene(self) -> Node:
        t, shown = self.t, self.roll.open_class()
        if shown is None or self.page is None:
            first = (page.scene() for page in self._first)
            body = h("div.class-stack.class-narrow", self._notices(), first)
            return frame(t, t("class.teacher.title"), body)
        projector = h(
            "a.btn.class-home",
            icon("fit"),
            h("span", t("class.projector.title")),
            href="/projector",
            target="projector",
        )
        body = h(
            "div.class-stack.class-teacher",
            self._tabs(shown),
            self._notices(),
            shown.paused and notice(t("class.teacher.paused"), "think", key="paused"),
            view(type(self.page).__name__, self.page.scene()),
        )
        return frame(t, self.roll.class_names()[shown.id], body, self._classes(shown), projector)
