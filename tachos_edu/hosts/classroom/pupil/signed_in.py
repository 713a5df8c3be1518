"""A pupil who has joined: the bar with their name, and the activity that they are at."""

import time

from tachos_edu.core.errors import TachosError
from tachos_edu.course.daily import DailyPuzzle
from tachos_edu.course.lesson import Lesson
from tachos_edu.course.placement import PlacementCheck
from tachos_edu.course.progress import Progress
from tachos_edu.course.workbench import Workbench, is_arrangement
from tachos_edu.hosts.classroom.frame import are_you, avatar, frame, sign_card, view
from tachos_edu.hosts.classroom.pupil import menus
from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.pupil.playing import SharedTable
from tachos_edu.hosts.classroom.pupil.questions import (
    SentPuzzle,
    SentQuestion,
    set_sums,
)
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen, links_as_taps
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.i18n.messages import Message
from tachos_edu.match import Match
from tachos_edu.render.controls import button, notice, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.roll import Pupil
from tachos_edu.school.roster.greeting import first_name
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.demonstration import Demonstration, is_new_to
from tachos_edu.screens.links import position_in
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.puzzles import GamePuzzles, Puzzles
from tachos_edu.screens.question import Question
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.set_sums import SetSums

_LOBBY = ("home", "game", "waiting")
# By the kind of the pupil's activity, which each reads for itself.
_OWN_SCREENS: dict[str, type[PupilScreen]] = {
    "lessons": menus.Lessons,
    "handin": menus.HandingIn,
    "game": menus.Opponents,
    "waiting": menus.Waiting,
    "ended": menus.Ended,
    "puzzle": SentPuzzle,
    "question": SentQuestion,
}


class SignedIn(PupilScreen):
    def __init__(self, device: PupilDevice, room: Room, visit: Visit, pupil: Pupil) -> None:
        super().__init__(device, room, pupil)
        self.visit = visit
        self.screen: Screen | None = None
        self.leaving = False
        self._made_for: object = None
        self._revision = -1
        # How long the child had been silent when a pause began.
        self._silent = 0.0
        self._trouble: Message | None = None
        # Why a link did not open, which is shown until the pupil goes elsewhere.
        self._bad_link: dict[Route, Message] = {}

    def _screen_for(self, activity: Route) -> Screen:
        device, subject = self.device, activity.subject
        match activity.kind:
            case "match" if is_new_to(device, slug := activity.parts[0]):
                return Demonstration(device, slug, self._start_afresh)
            case "lesson":
                return Lesson(device, int(subject))
            case "practice":
                return Practice(device, activity.parts[0] or None, activity.fading)
            case "sums" | "range":
                return set_sums(self, activity)
            case "placement":
                sent, _, after = self.school.roll.sent_to(self.pupil)
                begun = self.school.results.began_check(self.pupil.id, after)
                return PlacementCheck(device, afresh=sent == activity and not begun)
            case "progress":
                return Progress(device)
            case "puzzles":
                return GamePuzzles(device, subject) if subject else Puzzles(device)
            case "daily":
                return DailyPuzzle(device)
            case "things":
                return Workbench(device)
            case "rules":
                return Demonstration(device, subject, lambda: self.start_game(subject))
            case "match":
                match = self.school.games.match(activity)
                if match and self.pupil.id in match.pupils:
                    self.room.changed(set(match.people) - {self.pupil.id})
                    return SharedTable(self, match)
        return _OWN_SCREENS.get(activity.kind, menus.Menu)(device, self.room, self.pupil)

    def _start_afresh(self) -> None:
        self.screen = None

    def _open_link(self) -> None:
        """A shared position becomes a match of the class's, against robots."""
        if is_arrangement(self.device.link):
            Workbench(self.device).restore()
            self.go(Route("things"))
            return
        match = Match.from_position(position_in(self.device.take_link()))
        with self.school.db.transaction():
            self.school.take_seat(self.pupil, self.school.games.add_position(self.class_id, match))

    def _follow(self, sendings: int) -> Screen:
        """The screen for where the database says that this pupil is."""
        if self.device.link:
            try:
                self._open_link()
            except TachosError as error:
                self._bad_link = {self.pupil.activity: error.reason}
            self.pupil = self.school.roll.pupil(self.pupil.id)
        if self.pupil.activity.kind in ("position", "robot"):
            self.school.take_seat(self.pupil, self.pupil.activity)
            self.pupil = self.school.roll.pupil(self.pupil.id)
        if self.pupil.activity not in self._bad_link:
            self._bad_link = {}
        sent = self.school.roll.sent_to(self.pupil)
        wanted = (self.pupil.activity, sendings, sent, self.school.pupil_epochs[self.pupil.id])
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

    def _is_waiting(self) -> bool:
        """Whether the child has something to do, so that a long silence may mean trouble."""
        match self.screen:
            case SharedTable(match=match, seat=seat):
                return not match.state.is_over and match.state.turn == seat
            case SentPuzzle(solved=solved) | SentQuestion(question=Question(solved=solved)):
                return not solved
            case Practice(question=question) | SetSums(question=question):
                return question is not None
            case PlacementCheck(drill=drill):
                return drill is not None
            case Puzzles(trial=trial) | DailyPuzzle(trial=trial):
                return trial is not None and not trial.verdict
            case Lesson():
                return not self.school.results.lesson(self.pupil.id, self.pupil.activity).finished
        return False

    def _time_silence(self, paused: bool) -> None:
        visit, now = self.visit, time.monotonic()
        if visit.waiting_since is not None:
            self._silent = now - visit.waiting_since
        waiting = not self.leaving and self._is_waiting()
        if not waiting or self._revision != visit.session.revision:
            self._silent, self._revision = 0, visit.session.revision
        visit.waiting_since = now - self._silent if waiting and not paused else None

    def catch_up(self) -> None:
        own, self._trouble = self.school.roll.school_class(self.class_id), None
        try:
            screen = None if own.paused else self._follow(own.sendings)
            if screen is None or self.leaving:
                self.leave_table()
            else:
                screen.catch_up()
        except TachosError as error:
            self._trouble = error.reason
        self._time_silence(own.paused)
        at_menu = isinstance(self.screen, menus.Menu)
        self.visit.in_lobby = at_menu or self.pupil.activity.kind in _LOBBY

    def _body(self, paused: bool) -> Child:
        t = self.t
        if self.leaving:
            return are_you(t, self.pupil, tap(self.ask_to_leave), tap(self.sign_out))
        if paused:
            return sign_card(icon("pause"), prompt(t("class.paused"), t), key="paused")
        if self._trouble:
            return notice(t(self._trouble), "think")
        refusals = [notice(t(reason), "trouble") for reason in self._bad_link.values()]
        return [refusals, links_as_taps(self.screen.scene(), self) if self.screen else None]

    def scene(self) -> Node:
        t, pupil, own = self.t, self.pupil, self.school.roll.school_class(self.class_id)
        body, at_menu = self._body(own.paused), isinstance(self.screen, menus.Menu)
        home = button(t("class.desk.home"), tap(self.go, HOME), icon="home", kind="class-home")
        who = h(
            "button.btn.class-who",
            avatar(pupil),
            h("span", first_name(pupil.name)),
            on=tap(self.ask_to_leave),
            aria_label=t("class.desk.who", name=pupil.name),
            data_joined=True,
        )
        plain = own.paused or at_menu
        title = own.name if plain else t(pupil.activity.title)
        return frame(t, title, view(str(pupil.activity), body), not plain and home, who)
