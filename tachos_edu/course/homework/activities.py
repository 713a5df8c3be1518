"""The screen for each kind of set work, away from the class."""

from contextlib import suppress
from itertools import pairwise

from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.course.homework.copies import CopyDevice
from tachos_edu.course.lesson import Lesson
from tachos_edu.match import Match, Seat, saved
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, tap
from tachos_edu.school.route import Route
from tachos_edu.screens.demonstration import Demonstration, is_new_to
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.puzzles import GamePuzzles
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.set_sums import SetSums
from tachos_edu.screens.table import Table

_GAME = "game"


class HomeLesson(Lesson):
    device: CopyDevice

    def catch_up(self) -> None:
        super().catch_up()
        self.device.reach(*sorted(self.progress.done), ended=self.progress.finished)


class HomePuzzles(GamePuzzles):
    """They go through the game's kinds."""

    def another(self) -> None:
        kinds = list(GAMES[self.slug].puzzles)
        self.choose(self.slug, dict(pairwise(kinds)).get(self.kind, kinds[0]))

    def _tools(self) -> Child:
        kind = "primary.wide" if self.trial and self.trial.verdict else ""
        return button(self.t("puzzles.another"), tap(self.another), icon="next", kind=kind)


class HomeGame(Screen):
    """Against the robot that the teacher chose. As in a class, no move can be taken back."""

    device: CopyDevice

    def __init__(self, device: CopyDevice, activity: Route) -> None:
        super().__init__(device)
        slug, level = activity.parts[:2]
        match = Match(slug, [Seat(0), Seat(1, level=int(level))], activity.options)
        with suppress(TachosError):
            match = saved.loads(device.read(_GAME) or "")
        self.demonstration = Demonstration(device, slug, lambda: None)
        self._sit(match)

    def _sit(self, match: Match) -> None:
        person = [place for place, seat in enumerate(match.seats) if not seat.level]
        self.table = Table(self.device, match, person, on_change=self._keep, tools=self._tools)
        self._keep()

    def _keep(self) -> None:
        self.device.write(_GAME, saved.dumps(self.table.match))
        self.device.reach(ended=self.table.match.state.is_over)

    def rematch(self) -> None:
        self._sit(self.table.match.rematch())

    def _tools(self) -> Child:
        again = button(self.t("table.rematch"), tap(self.rematch), icon="again")
        return self.table.match.state.is_over and again

    @property
    def _shown(self) -> Screen:
        return self.demonstration if is_new_to(self.device, self.table.match.slug) else self.table

    def catch_up(self) -> None:
        self._shown.catch_up()

    def scene(self) -> Node:
        return self._shown.scene()


def is_spent(screen: Screen) -> bool:
    """Whether it has nothing left to ask."""
    match screen:
        case HomeLesson():
            return screen.progress.finished and screen.at == len(screen.ids)
        case SetSums():
            return screen.question is None
    return False


def screen_for(device: CopyDevice) -> Screen:
    activity = device.copy.slip.activity
    match activity.kind:
        case "lesson":
            return HomeLesson(device, int(activity.subject))
        case "practice":
            return Practice(device, activity.parts[0], activity.fading)
        case "puzzles":
            return HomePuzzles(device, activity.subject)
        case "robot":
            return HomeGame(device, activity)

    def solved() -> set[str]:
        return {attempt.fact for attempt in activity.counted(device.copy.back.attempts)}

    return SetSums(device, activity.questions, solved)
