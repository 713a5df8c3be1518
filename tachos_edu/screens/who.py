"""Who is using a shared device: a chip with their name, which opens a chooser."""

from collections.abc import Callable

from tachos_edu.i18n import Words
from tachos_edu.render.controls import button, text_field
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, Tap, entry, h, tap
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.screen import Device, Screen


def avatar(who: str, name: str) -> Node:
    """An initial on a colour of the child's own, for those who do not read yet."""
    ink = sum(who.encode("utf-8", "replace")) % 6
    return h(f"span.avatar.ink-{ink}", name[:1].upper() or icon("person"), aria_hidden=True)


def name_button(who: str, name: str, t: Words, on: Tap, *, pressed: bool, key: str) -> Node:
    label = h("span.name", name or t("who.guest"))
    return h(
        "button.btn", avatar(who, name), label, on=on, type="button", aria_pressed=pressed, key=key
    )


class Who(Screen):
    """`on_change` is called when a tap here has made another child the active one."""

    def __init__(self, device: Device, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__(device)
        self.on_change = on_change
        self.learners = Learners(device)
        self.is_open = False

    def toggle_who(self) -> None:
        self.is_open = not self.is_open

    def choose_learner(self, who: str) -> None:
        self._switch(lambda: self.learners.choose(who))

    def add_learner(self, name: str) -> None:
        self._switch(lambda: self.learners.add(name))

    def _switch(self, change: Callable[[], object]) -> None:
        before = self.learners.active
        change()
        self.is_open = False
        if self.learners.active != before:
            self.on_change()

    def scene(self) -> Node:
        if not self.device.shared:
            return h("span", hidden=True)
        t, active = self.t, self.learners.active
        name = self.learners.names.get(active, "")
        chip = h(
            "button.btn.who-chip",
            avatar(active, name),
            h("span.name", name or t("who.ask")),
            on=tap(self.toggle_who),
            type="button",
            aria_expanded=self.is_open,
            title=t("who.change"),
        )
        return h("div.who-is", chip, self.is_open and self._chooser(active), key="who")

    def _chooser(self, active: str) -> Node:
        t = self.t
        names = sorted(self.learners.names.items(), key=lambda item: item[1].casefold())
        children = [
            name_button(
                who,
                name,
                t,
                tap(self.choose_learner, who),
                pressed=who == active,
                key=f"learner-{who}",
            )
            for who, name in [*names, (GUEST, "")]
        ]
        label = t("who.new")
        form = h(
            "form",
            text_field(label, "", None, placeholder=label, maxlength=40),
            button(t("who.add"), None, icon="plus", type="submit", aria_disabled=None),
            on=entry(self.add_learner),
        )
        title = t("who.tap" if names else "who.write")
        return h(
            "div.who-chooser.card",
            h("p.caption", title, data_speak=True),
            bool(names) and h("div.row", children),
            form,
            role="group",
            aria_label=title,
        )
