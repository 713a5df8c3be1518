"""Who is using a shared device: a chip with their picture, which opens a chooser."""

from collections.abc import Callable
from typing import Literal

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.match.match import LONGEST_NAME
from tachos_edu.render.controls import button, notice, submit, text_field, voice_button
from tachos_edu.render.faces import FACES, avatar
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Attribute, Child, Node, Tap, entry, h, tap
from tachos_edu.screens.learners import GUEST, Learner, Learners
from tachos_edu.screens.screen import Device, Screen

Stage = Literal["closed", "choosing", "new", "editing", "claiming"]


def portrait(learners: Learners, who: str) -> Node:
    child = learners.child(who)
    return avatar(child.picture, child.name, sum(who.encode("utf-8", "replace")))


def name_button(learners: Learners, who: str, on: Tap, **attributes: Attribute) -> Node:
    label = h("span.name", learners.child(who).label(learners.device.t))
    face = portrait(learners, who)
    return h("button.btn.somebody", face, label, on=on, key=f"child-{who}", **attributes)


class Who(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.learners = Learners(device)
        self.stage: Stage = "closed"
        # The child who is being edited, or asked about the unnamed work.
        self.subject = GUEST
        self.picture = ""
        self.trouble: Message | None = None
        # The child who has just been chosen here.
        self.welcomed: str | None = None

    def _open(self, stage: Stage, subject: str = GUEST) -> None:
        self.stage, self.subject, self.trouble = stage, subject, None
        self.picture = self.learners.child(subject).picture

    def toggle_who(self) -> None:
        first: Stage = "choosing" if self.learners.children else "new"
        self._open(first if self.stage == "closed" else "closed")

    def new_learner(self) -> None:
        self._open("new")

    def edit_learner(self) -> None:
        self._open("editing", self.learners.active)

    def pick_face(self, picture: str) -> None:
        self.picture, self.trouble = picture, None

    def add_learner(self, name: str) -> None:
        try:
            self.choose_learner(self.learners.create(name, self.picture))
        except TachosError as error:
            self.trouble = error.reason

    def rename_learner(self, name: str) -> None:
        try:
            if self.subject in self.learners.children:
                self.learners.describe(self.subject, name, self.picture)
            self._open("closed")
        except TachosError as error:
            self.trouble = error.reason

    def choose_learner(self, who: str) -> None:
        if who != GUEST == self.learners.active and self.learners.record().has_work:
            self._open("claiming", who)
        else:
            self.enter_as(who)

    def claim_work(self, who: str) -> None:
        self.learners.claim(who)
        self.enter_as(who)

    def enter_as(self, who: str) -> None:
        self.learners.choose(who)
        self.welcomed = who
        self._open("closed")

    def scene(self) -> Node:
        if not self.device.shared:
            return h("span", hidden=True)
        t, active = self.t, self.learners.active
        chip = h(
            "button.btn.who-chip",
            portrait(self.learners, active),
            h("span.name", self.learners.names.get(active) or t("who.ask")),
            on=tap(self.toggle_who),
            aria_expanded=self.stage != "closed",
            title=t("who.change"),
        )
        hello = t("who.hello", name=self.learners.child().label(t))
        told = self.welcomed == active != GUEST and h("p.unseen", hello, data_speak=True)
        return h("div.who-is", chip, told if self.stage == "closed" else self._panel(), key="who")

    def _panel(self) -> Node:
        t, title = self.t, self.t(f"who.title.{self.stage}")
        body = {"choosing": self._children, "claiming": self._claim}.get(self.stage, self._form)
        heading = h("div.who-title", h("p", title, data_speak=True), voice_button(t))
        return h(
            "div.who-chooser.card", heading, body(), role="group", aria_label=title, key=self.stage
        )

    def _children(self) -> Child:
        t, learners, active = self.t, self.learners, self.learners.active
        children = (
            name_button(learners, who, tap(self.choose_learner, who), aria_pressed=who == active)
            for who in [*learners.in_order(), GUEST]
        )
        new = h(
            "button.btn.somebody.newcomer",
            h("span.avatar", icon("plus"), aria_hidden=True),
            h("span.name", t("who.new")),
            on=tap(self.new_learner),
        )
        edit = active != GUEST and button(t("who.edit"), tap(self.edit_learner), icon="pencil")
        return [h("div.who-grid", children, new), edit]

    def _form(self) -> Child:
        t, children = self.t, self.learners.children
        # While some are free, a picture is one child's: it is all that a non-reader has to go by.
        used = {child.picture for who, child in children.items() if who != self.subject}
        faces = (
            h(
                "button.btn.face-choice",
                avatar(picture),
                on=tap(self.pick_face, picture),
                aria_label=Learner("", picture).label(t),
                aria_pressed=picture == self.picture,
                data_focus=not place,
            )
            for place, picture in enumerate([each for each in FACES if each not in used] or FACES)
        )
        name, label = self.learners.child(self.subject).name, t("who.name")
        said = Learner("", self.picture).label(t) if self.picture else ""
        return [
            h("div.who-faces", faces),
            said and h("p.unseen", said, data_speak=True),
            h(
                "form",
                text_field(label, name, None, placeholder=label, maxlength=LONGEST_NAME),
                submit(t("who.done"), "check"),
                on=entry(self.add_learner if self.stage == "new" else self.rename_learner),
            ),
            self.trouble is not None and notice(t(self.trouble), "think"),
        ]

    def _claim(self) -> Child:
        t, who = self.t, self.subject
        pair = portrait(self.learners, GUEST), icon("next"), portrait(self.learners, who)
        yes = tap(self.claim_work, who) if who in self.learners.children else None
        return [
            h("div.who-claim", pair),
            h(
                "div.row",
                button(t("who.mine"), yes, icon="check", kind="primary", data_focus=True),
                button(t("who.not_mine"), tap(self.enter_as, who), icon="close"),
            ),
        ]


class Newcomer(Who):
    """Adds a child, for `on_added`, and leaves the active one as they are."""

    def __init__(self, device: Device, on_added: Callable[[str], None]) -> None:
        super().__init__(device)
        self.on_added = on_added
        self._open("new")

    def choose_learner(self, who: str) -> None:
        self.on_added(who)

    def scene(self) -> Node:
        back = button(self.t("who.back"), tap(self.toggle_who), icon="back")
        return h("div.newcomer-form", self._panel(), back, data_view="newcomer")
