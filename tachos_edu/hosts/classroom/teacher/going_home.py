"""Sending one piece of work home: as slips or a link or, with no site, on paper."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tachos_edu.core.kit import GAMES
from tachos_edu.course.days import date_text
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section, select
from tachos_edu.hosts.classroom.teacher.sheets import fresh_drills
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.print import PRINTABLES
from tachos_edu.render.controls import button, copy_button, notice, submit, text_field
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.hand_ins import HandIns
from tachos_edu.school.site_address import is_local
from tachos_edu.school.steps import in_thread
from tachos_edu.school.work import Assignment

if TYPE_CHECKING:
    from tachos_edu.print.booklet import Booklet


def worksheet(task: Assignment, t: Words) -> list["Booklet"]:
    """With its key. A game, or its puzzles, give what is needed to play it on paper."""
    from tachos_edu.print.drills import ChildSheet, sheets_and_key

    activity, subject = task.activity, task.activity.parts[0]
    if activity.kind in ("robot", "puzzles"):
        options = activity.options if activity.kind == "robot" else {}
        sheet = PRINTABLES.get(GAMES[subject].printable)
        return [sheet.booklet(t, task.id, False, options)] if sheet else []
    if activity.kind == "lesson":
        sheet = activity.lesson.printable
        return [sheet.booklet(t, task.id, key, {}) for key in (False, True) if sheet]
    drills = activity.questions or fresh_drills(subject, f"work {task.id}", ())
    title = Message("print.drills.own") if activity.kind == "sums" else activity.title
    return list(sheets_and_key(title, [ChildSheet("", {"solve": drills})], t))


class GoingHome(TeacherScreen):
    def __init__(self, parent: TeacherScreen, task: Assignment, paper: str) -> None:
        super().__init__(parent.desk)
        self.parent, self.task, self.paper = parent, task, paper
        self.hand_ins = HandIns(self.school)
        # Whose link is shown. 0 is the one for everyone.
        self.pupil = 0

    def back(self) -> None:
        self.show(self.parent)

    def catch_up(self) -> None:
        """Another tab may have changed its date, or removed it."""
        if task := self.school.work.task(self.class_id, self.task.id):
            self.task = task
        else:
            self.back()

    def _names(self) -> dict[int, str]:
        names = self.roll.pupil_names(self.class_id)
        return {pupil: name for pupil, name in names.items() if self.task.is_for(pupil)}

    def _link(self, pupil: int) -> str:
        return self.hand_ins.slip(self.task, pupil).link(self.hand_ins.site, self.t.lang)

    def set_site(self, typed: str) -> None:
        self.hand_ins.set_site(typed.strip())
        self.room.lobby_changed()

    def choose_pupil(self, value: str) -> None:
        self.pupil = next((pupil for pupil in self._names() if str(pupil) == value), 0)

    def _print(self, what: str, lay_out: Callable[[], list["Booklet"]]) -> None:
        from tachos_edu.print.booklet import bound

        name = self.t(f"homework.{what}.file", day=str(self.task.due), number=self.task.id)
        self.download("printing", name, in_thread(lambda: bound(lay_out(), self.paper)))

    def print_slips(self) -> None:
        from tachos_edu.print.slips import slips

        t, task = self.t, self.task
        listed = enumerate(self.roll.pupil_names(self.class_id).items(), 1)
        links = [(n, name, self._link(who)) for n, (who, name) in listed if task.is_for(who)]
        words = t(task.activity.title), t("class.menu.due", day=date_text(task.due, t))
        self._print("slip", lambda: [slips(t, *words, links)])

    def print_worksheet(self) -> None:
        self._print("send", lambda: worksheet(self.task, self.t))

    def _links(self) -> Child:
        t, names, link = self.t, self._names(), self._link(self.pupil)
        label, options = t("homework.send.link_for"), {0: t("homework.send.everyone"), **names}
        slips = tap(self.print_slips) if names else None
        whom = select(label, options, self.pupil, entry(self.choose_pupil))
        words = t("homework.send.copy"), t("homework.send.link"), t("page.share.copied")
        trying = h("a.btn", icon("eye"), t("homework.send.try"), href=link, target="_blank")
        return [
            h("div.row", button(t("homework.send.slips"), slips, icon="print", kind="primary")),
            help_text(t("homework.send.slips_help")),
            h("label", h("span.caption", label), whom),
            help_text(t("homework.send.own_help" if self.pupil else "homework.send.everyone_help")),
            h("div.row", trying, copy_button(*words, value=link), key=self.pupil),
        ]

    def scene(self) -> Node:
        t, site, label = self.t, self.hand_ins.site, self.t("homework.site.title")
        kind = "" if site else "primary"
        paper = button(
            t("homework.send.worksheet"), tap(self.print_worksheet), icon="print", kind=kind
        )
        field = text_field(
            label, site, None, placeholder=t("homework.site.example"), maxlength=2000
        )
        keep = submit(t("homework.site.keep"), "save", "")
        return h(
            "div.class-columns",
            section(
                t("homework.send.title", title=self.task.activity.title),
                self._links() if site else notice(t("homework.send.no_site")),
                h("div.row", paper, self.back_button()),
            ),
            section(
                label,
                help_text(t("homework.site.help")),
                h("form.homework-form", field, keep, on=entry(self.set_site)),
                is_local(site) and notice(t("homework.site.local"), "think"),
            ),
        )
