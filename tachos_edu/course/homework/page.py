"""The page that a slip opens: the work, and then the file or the code to hand back."""

from dataclasses import replace

from tachos_edu.course.days import day_text
from tachos_edu.course.homework.activities import is_spent, screen_for
from tachos_edu.course.homework.copies import CopyDevice, HomeCopy, copies_on, new_copy, read_copy
from tachos_edu.render.controls import button, confetti, copy_button, notice, prompt
from tachos_edu.render.faces import avatar
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.slips import HomeSlip
from tachos_edu.screens.screen import Device, Screen


class OpenHomework(Screen):
    """One copy."""

    device: CopyDevice

    def __init__(self, device: CopyDevice) -> None:
        super().__init__(device)
        self.activity = screen_for(device)
        self.activity.restore()
        self.asked_to_hand_in = device.copy.finished

    @property
    def can_go_on(self) -> bool:
        return not (self.device.copy.is_full or is_spent(self.activity))

    @property
    def handing_in(self) -> bool:
        return self.asked_to_hand_in or not self.can_go_on

    def hand_in(self) -> None:
        self.asked_to_hand_in = True

    def keep_working(self) -> None:
        self.asked_to_hand_in = False

    def save_work(self) -> None:
        back = self.device.copy.back
        name = self.t("homework.file", copy=back.copy[:4], count=len(back.attempts))
        self.device.outer.download(name, f"{back.code}\n".encode(), "text/plain")

    def catch_up(self) -> None:
        self.device.can_explain = self.device.outer.can_explain
        if not self.handing_in:
            self.activity.catch_up()

    def tool(self) -> Child:
        copy, label = self.device.copy, self.t("homework.hand_in")
        begun = bool(copy.back.attempts or copy.back.steps or copy.finished)
        on, kind = tap(self.hand_in) if begun else None, "accent" if copy.finished else ""
        return not self.handing_in and button(label, on, icon="check", kind=kind, key="hand-in")

    def scene(self) -> Node:
        t, copy = self.t, self.device.copy
        if not self.handing_in:
            done = notice(t("homework.ready"), "good", key="ready")
            return h(
                "div.homework-body",
                copy.finished and done,
                h("div", self.activity.scene(), key="work"),
            )
        state = "finished" if copy.finished else "full" if copy.is_full else "unfinished"
        words = t("homework.copy_code"), t("homework.the_code"), t("homework.code_copied")
        return h(
            "div.round-end.card.homework-end",
            copy.finished and [confetti(), h("span.trophy", icon("cup"))],
            prompt(t(f"homework.{state}"), t),
            h("p", t("homework.how_to_hand_in")),
            button(t("homework.save"), tap(self.save_work), icon="save", kind="primary.big"),
            copy_button(*words, value=copy.back.code),
            self.can_go_on and button(t("homework.go_on"), tap(self.keep_working), icon="back"),
            data_view="handing-in",
        )


class HomeworkPage(Screen):
    """The link stays in the address, so that each tab comes back to its own work."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.open: OpenHomework | None = None
        # The one in the address.
        self.slip: HomeSlip | None = None

    def restore(self) -> None:
        if not self.device.link:
            return
        self.slip = slip = HomeSlip.read(self.device.link)
        for copy in self._of_slip():
            # The teacher may have changed the date.
            replace(copy, slip=slip).keep(self.device)
        copies = self._of_slip() or [new_copy(self.device, slip)]
        if len(copies) == 1:
            self.open_copy(copies[0].key)

    def _of_slip(self) -> list[HomeCopy]:
        origin = self.slip and self.slip.origin
        return [copy for copy in copies_on(self.device) if copy.slip.origin == origin]

    def open_copy(self, key: str) -> None:
        copy = read_copy(self.device.read(key))
        self.open = OpenHomework(CopyDevice(self.device, copy)) if copy else None
        if copy and self.slip and copy.slip.origin != self.slip.origin:
            self.device.take_link()
            self.slip = None

    def another_child(self) -> None:
        if self.slip:
            self.open_copy(new_copy(self.device, self.slip).key)

    def list_all(self) -> None:
        self.open = None

    def catch_up(self) -> None:
        if self.open and self.open.device.is_behind:
            self.open_copy(self.open.device.copy.key)
        if self.open:
            self.open.catch_up()

    def _words(self, copy: HomeCopy) -> Child:
        t, slip, today = self.t, copy.slip, self.device.today()
        state = "done" if copy.finished else "late" if slip.due < today else "due"
        due = h("span.homework-due", t(f"class.menu.{state}", day=day_text(slip.due, today, t)))
        so_far = slip.goal > 1 and h("b", t("homework.so_far", done=copy.done, total=slip.goal))
        face = h("span", avatar(copy.face), role="img", aria_label=t(f"who.face.{copy.face}"))
        return face, h(
            "span.class-words", h("b", t(slip.activity.title)), h("small", so_far, " ", due)
        )

    def _for_another(self) -> Child:
        """The link for everyone may reach two children of one home."""
        if not self.slip or self.slip.origin.pupil:
            return None
        return button(self.t("homework.another_child"), tap(self.another_child), icon="plus")

    def _list(self) -> Node:
        t, own = self.t, self._of_slip()
        copies = [*own, *(copy for copy in copies_on(self.device) if copy not in own)]
        lines = (
            h(
                "button.btn.class-line",
                self._words(copy),
                on=tap(self.open_copy, copy.key),
                cls="done" if copy.finished else None,
            )
            for copy in copies
        )
        return h(
            "div.class-stack.class-narrow",
            prompt(t("homework.which" if copies else "homework.none"), t),
            h("div.class-lines", lines),
            self._for_another(),
            data_view="homeworks",
        )

    def scene(self) -> Node:
        if not self.open:
            return self._list()
        copy = self.open.device.copy
        others = button(self.t("homework.all"), tap(self.list_all), icon="people", quiet=True)
        bar = h("div.homework-bar", self._words(copy), self.open.tool(), others)
        below = self.open.handing_in and h("div.homework-more", self._for_another())
        body = bar, self.open.scene(), below
        return h("div.homework-body", body, key=copy.key, data_view=copy.key)
