"""A pupil who has joined: the bar with their name, and the activity that they are at."""

import time

from tachos_edu.course.lesson import Lesson
from tachos_edu.course.progress import Progress
from tachos_edu.hosts.classroom.frame import avatar, frame, view
from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.pupil.menus import Lessons, Menu, Opponents, Waiting
from tachos_edu.hosts.classroom.pupil.playing import SharedTable
from tachos_edu.hosts.classroom.pupil.questions import FreePuzzles, SentPuzzle, SentQuestion
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen, links_as_taps
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.render.controls import button, notice, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.database import NotStored
from tachos_edu.school.roll import Pupil
from tachos_edu.school.roster.greeting import first_name
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.demonstration import Demonstration, is_new_to
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.screen import Screen

_LOBBY = ("home", "game", "waiting")
# Activities in which a long silence means that a child may need help.
_WORK = ("lesson", "practice", "puzzle", "puzzles", "question")


class SignedIn(PupilScreen):
    def __init__(self, device: PupilDevice, room: Room, visit: Visit, pupil: Pupil) -> None:
        super().__init__(device, room, pupil)
        self.visit = visit
        self.screen: Screen | None = None
        self.leaving = False
        self._made_for: object = None
        self._revision = -1

    def _screen_for(self, activity: Route) -> Screen:
        device, place, subject = self.device, (self.device, self.room, self.pupil), activity.subject
        match activity.kind:
            case "game" | "match" if is_new_to(device, slug := activity.parts[0]):
                return Demonstration(device, slug, self._start_afresh)
            case "lessons":
                return Lessons(*place)
            case "lesson":
                return Lesson(device, int(subject))
            case "practice":
                return Practice(device, subject or None)
            case "progress":
                return Progress(device)
            case "puzzles":
                return FreePuzzles(device, subject or None)
            case "puzzle":
                return SentPuzzle(*place, activity)
            case "question":
                return SentQuestion(*place, subject)
            case "game":
                return Opponents(*place, subject)
            case "waiting":
                return Waiting(*place, subject)
            case "rules":
                return Demonstration(device, subject, lambda: self.go(Route("game", subject)))
            case "match":
                match = self.school.games.match(activity)
                if match and self.pupil.id in match.pupils:
                    self.room.changed(set(match.people) - {self.pupil.id})
                    return SharedTable(self, match)
        return Menu(*place)

    def _start_afresh(self) -> None:
        self.screen = None

    def _follow(self, sent_at: float) -> Screen:
        """The screen for where the database says that this pupil is."""
        if self.pupil.activity.kind == "position":
            self.school.join_position(self.pupil, self.pupil.activity)
            self.pupil = self.school.roll.pupil(self.pupil.id)
        wanted = (self.pupil.activity, sent_at, self.school.games.epoch)
        if self.screen is None or wanted != self._made_for or self.device.behind:
            self.leave_table()
            self.screen, self.device.behind, self.leaving = None, False, False
            screen = self._screen_for(self.pupil.activity)
            screen.restore()
            self.screen, self._made_for, self._revision = screen, wanted, -1
        return self.screen

    def leave_table(self) -> None:
        """A turn's clock does not run while its player cannot see the board."""
        if isinstance(self.screen, SharedTable):
            self.screen.step_away()

    def ask_to_leave(self) -> None:
        self.leaving = not self.leaving

    def sign_out(self) -> None:
        self.room.free([self.pupil.id])

    def _paused(self) -> Node:
        sign = h("span.class-sign", icon("pause"))
        return h("div.class-card.card", sign, prompt(self.t("class.paused"), self.t), key="paused")

    def _leaving(self) -> Node:
        t, name = self.t, self.pupil.name
        stay = tap(self.ask_to_leave)
        return h(
            "div.class-card.card",
            h("span.class-sign", avatar(self.pupil)),
            prompt(t("class.desk.are_you", name=name), t),
            button(t("class.desk.stay"), stay, icon="check", kind="primary.big", data_focus=True),
            button(t("class.desk.leave"), tap(self.sign_out), icon="close"),
            key="leaving",
        )

    def _note_waiting(self, working: bool) -> None:
        visit, revision = self.visit, self.visit.session.revision
        if not working:
            visit.waiting_since = None
        elif visit.waiting_since is None or revision != self._revision:
            visit.waiting_since = time.monotonic()
        self._revision = revision

    def _activity(self, sent_at: float) -> tuple[Child, bool]:
        """Its scene, and whether it is waiting for the child."""
        try:
            screen = self._follow(sent_at)
            if self.leaving:
                self.leave_table()
                return self._leaving(), False
            screen.catch_up()
            scene = links_as_taps(screen.scene(), self.go)
        except NotStored as error:
            return notice(self.t(error.reason), "think"), False
        if isinstance(screen, SharedTable):
            return scene, screen.board.playable
        done = isinstance(screen, SentPuzzle | SentQuestion) and screen.solved
        return scene, self.pupil.activity.kind in _WORK and not done

    def scene_for(self, pupil: Pupil) -> Node:
        self.pupil = pupil
        return self.scene()

    def scene(self) -> Node:
        t, own = self.t, self.school.roll.school_class(self.class_id)
        if own.paused:
            self.leave_table()
        body, working = (self._paused(), False) if own.paused else self._activity(own.sent_at)
        self._note_waiting(working)
        pupil, at_menu = self.pupil, isinstance(self.screen, Menu)
        self.visit.in_lobby = at_menu or pupil.activity.kind in _LOBBY
        home = button(t("class.desk.home"), tap(self.go, HOME), icon="home", kind="class-home")
        who = h(
            "button.btn.class-who",
            avatar(pupil),
            h("span", first_name(pupil.name)),
            on=None if own.paused else tap(self.ask_to_leave),
            type="button",
            aria_label=t("class.desk.who", name=pupil.name),
            data_joined=True,
        )
        plain = own.paused or at_menu
        title = own.name if plain else t(pupil.activity.title)
        return frame(t, title, view(str(pupil.activity), body), not plain and home, who)
