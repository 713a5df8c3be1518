"""Choosing an activity and its level, to send it or to set it as work."""

from collections.abc import Sequence

from tachos_edu.core.kit import GAMES
from tachos_edu.core.options import Choice
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.hosts.classroom.teacher.own_sums import NumberRange, TypingSums
from tachos_edu.match import LEVELS
from tachos_edu.practice import SKILLS
from tachos_edu.render.controls import choices
from tachos_edu.render.scene import Child, Node, h
from tachos_edu.school.route import FADINGS, Route
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.setup import option_controls

# In place of a robot's level.
CLASSMATES = 0


class Chooser(Screen):
    def __init__(
        self, device: Device, kinds: Sequence[str], rivals: Sequence[int] = LEVELS
    ) -> None:
        super().__init__(device)
        self.kinds, self.rivals, self.rival = kinds, rivals, rivals[0]
        self.options: dict[str, Choice] = {}
        self.fading = ""
        self.sums: dict[str, TypingSums | NumberRange] = {
            "typed": TypingSums(device),
            "range": NumberRange(device),
        }
        self.choose_kind(kinds[0])

    @property
    def activity(self) -> Route | None:
        """None while the teacher's own sums cannot be read; `preview` says why."""
        if self.kind == "sums":
            return self.sums[self.subject].activity
        if self.kind == "game" and self.rival != CLASSMATES:
            return Route.against_robot(self.subject, self.rival, self.options)
        if self.kind == "practice" and self.fading:
            return Route(self.kind, f"{self.subject}:{self.fading}")
        return Route(self.kind, self.subject)

    def suggest(self, activity: Route) -> None:
        """A lesson, a skill, or a game against a robot."""
        self.kind, self.subject = activity.kind, activity.parts[0]
        if activity.kind == "robot":
            self.kind, self.rival = "game", int(activity.parts[1])

    def _subjects(self) -> dict[str, str]:
        t = self.t
        match self.kind:
            case "lesson":
                titles = {str(number): lesson.title for number, lesson in LESSONS.items()}
                return {n: t("class.numbered", number=n, name=name) for n, name in titles.items()}
            case "practice" | "question":
                return {slug: t(skill.name) for slug, skill in SKILLS.items()}
            case "sums":
                return {way: t(f"class.sums.{way}") for way in self.sums}
            case "placement":
                return {}
        return {slug: t(f"{slug}.title") for slug in GAMES}

    def choose_kind(self, kind: str) -> None:
        self.kind = kind
        self.subject = next(iter(self._subjects()), "")

    def choose_subject(self, subject: str) -> None:
        self.subject = subject

    def set_rival(self, rival: int) -> None:
        self.rival = rival

    def set_fading(self, fading: str) -> None:
        self.fading = fading

    def _game(self, slug: str) -> Child:
        t = self.t
        rivals = (
            (n, t("class.send.robot", level=n) if n else t("class.send.classmates"))
            for n in self.rivals
        )
        return [
            choices(t("class.send.rival"), rivals, self.rival, self.set_rival),
            option_controls(t, slug, GAMES[slug].options, self.options),
        ]

    def _practice(self) -> Child:
        t, title = self.t, self.t("class.send.fading")
        fixed = ((str(n), t(f"class.activity.fading.{n}").capitalize()) for n in FADINGS)
        levels = [("", t("class.send.own_fading")), *fixed]
        return choices(title, levels, self.fading, self.set_fading)

    def details(self) -> Child:
        match self.kind:
            case "game":
                return self._game(self.subject)
            case "practice":
                return self._practice()
            case "sums":
                return self.sums[self.subject].scene()
        return None

    def preview(self) -> Child:
        """It goes under the button, and keeps one height: a button that moved as a field is left
        for it would miss the click."""
        if self.kind != "sums":
            return None
        shown, label = self.sums[self.subject].preview(), self.t("class.list.preview")
        return h("div.class-stack.class-preview", shown, tabindex=0, role="group", aria_label=label)

    def scene(self) -> Node:
        t, subjects = self.t, self._subjects().items()
        kinds = ((kind, t(f"class.kind.{kind}")) for kind in self.kinds)
        which = t("class.send.which")
        return h(
            "div.class-stack",
            choices(t("class.send.what"), kinds, self.kind, self.choose_kind),
            bool(subjects) and choices(which, subjects, self.subject, self.choose_subject),
        )
