"""Choosing an activity, to send it or to set it as work."""

from collections.abc import Sequence

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.practice import SKILLS
from tachos_edu.render.controls import choices
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.route import Route
from tachos_edu.screens.screen import Device, Screen


class Chooser(Screen):
    def __init__(self, device: Device, kinds: Sequence[str]) -> None:
        super().__init__(device)
        self.kinds = kinds
        self.choose_kind(kinds[0])

    @property
    def activity(self) -> Route:
        return Route(self.kind, self.subject)

    def _subjects(self) -> dict[str, str]:
        t = self.t
        if self.kind == "lesson":
            titles = {str(number): lesson.title for number, lesson in LESSONS.items()}
            return {n: t("class.numbered", number=n, name=title) for n, title in titles.items()}
        if self.kind in ("practice", "question"):
            return {slug: t(skill.name) for slug, skill in SKILLS.items()}
        return {slug: t(f"{slug}.title") for slug in GAMES}

    def choose_kind(self, kind: str) -> None:
        self.kind = kind
        self.subject = next(iter(self._subjects()))

    def choose_subject(self, subject: str) -> None:
        self.subject = subject

    def scene(self) -> Node:
        t, subjects = self.t, self._subjects().items()
        kinds = ((kind, t(f"class.kind.{kind}")) for kind in self.kinds)
        return h(
            "div.class-stack",
            choices(t("class.send.what"), kinds, self.kind, lambda k: tap(self.choose_kind, k)),
            choices(
                t("class.send.which"), subjects, self.subject, lambda s: tap(self.choose_subject, s)
            ),
        )
