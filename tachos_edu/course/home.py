"""The home page: who I am, what is next for me, and the games. It needs no reading."""

from typing import Literal

from tachos_edu.core.kit import GAMES
from tachos_edu.course.doors import doors
from tachos_edu.course.homework.copies import copies_on
from tachos_edu.course.path import lesson_path
from tachos_edu.render.controls import button, link, prompt, sound_button
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who, portrait

Place = Literal["start", "path", "grown_ups"]
# Each page for grown-ups: its name in the catalogue, and its icon.
_FOR_GROWN_UPS = {
    "teacher": ("teacher", "pencil"),
    "print": ("print", "print"),
    "progress": ("progress", "star"),
    "book/contents": ("book", "book"),
    "explore": ("explore", "chart"),
    "puzzles": ("puzzles", "puzzle"),
}


class Home(Screen):
    """`class_page` is the address of the page that opens the class, where there is one."""

    def __init__(self, device: Device, class_page: str = "") -> None:
        super().__init__(device)
        self.class_page = class_page
        self.learners, self.who = Learners(device), Who(device)
        self.place: Place = "start"
        self.practice: Practice | None = None

    def visit(self, place: Place) -> None:
        self.place, self.practice = place, None

    def review(self, skill: str) -> None:
        self.practice = Practice(self.device, skill)

    def catch_up(self) -> None:
        if self.practice:
            self.practice.catch_up()

    def _start(self) -> Child:
        t = self.t
        grown_ups = button(t("home.grown_ups"), tap(self.visit, "grown_ups"), icon="door")
        kept = bool(copies_on(self.device)) and link(t("homework.door"), "homework", icon="pencil")
        return [
            h("div.greeting", self.who.scene(), prompt(t("home.prompt"), t), sound_button(t)),
            doors(self.device, tap(self.visit, "path"), kept, grown_ups),
        ]

    def _back(self, place: Place) -> Node:
        return button(self.t("home.back"), tap(self.visit, place), icon="back", key=f"to-{place}")

    def _path(self) -> Child:
        walker = portrait(self.learners, self.learners.active)
        ask, road = lesson_path(
            self.t, self.learners.record(), walker, lambda skill: tap(self.review, skill)
        )
        return [h("div.greeting", self._back("start"), ask, self.who.scene()), road]

    def _grown_ups(self) -> Child:
        t = self.t

        def line(page: str | None, sign: str, title: str, detail: str) -> Node:
            words = h("span.door-words", h("span", title), h("small", detail))
            address = None if page else f"{self.class_page}?lang={t.lang}"
            return h("a.btn.door", icon(sign), words, data_page=page, href=address)

        room = self.class_page and line(None, "people", t("home.more.class"), t("home.about.class"))
        pages = (
            line(page, sign, t(f"home.more.{name}"), t(f"home.about.{name}"))
            for page, (name, sign) in _FOR_GROWN_UPS.items()
        )
        rules = (
            line(f"{slug}-rules", "dice", t(f"{slug}.title"), t(f"{slug}.blurb")) for slug in GAMES
        )
        return [
            h("div.greeting", self._back("start"), prompt(t("home.for_grown_ups"), t)),
            h("div.directory", room, pages),
            h("h2", t("home.rules")),
            h("div.directory", rules),
        ]

    def scene(self) -> Node:
        if self.practice:
            return h("div.shelf", h("div.row", self._back("path")), self.practice.scene())
        draw = {"start": self._start, "path": self._path, "grown_ups": self._grown_ups}[self.place]
        return h("div.shelf", draw(), key=self.place)
