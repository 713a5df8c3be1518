"""The puzzle of the day: the same for everyone on a date, with a star for solving it unaided."""

from datetime import date

from tachos_edu.coach.puzzles import Recipe
from tachos_edu.core.kit import GAMES
from tachos_edu.i18n import Words
from tachos_edu.practice import Record
from tachos_edu.practice.log import Stamp
from tachos_edu.render.controls import confetti, link
from tachos_edu.render.emblems import emblem
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.puzzles import PuzzleTrial
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who

# A record's marks of the latest days on which a hint was seen or a try missed.
_HELPED = "helped"
DONE = ("star", "solved")


def recipe_for(day: date) -> Recipe:
    """The games take turns, and each goes through its kinds, easy and then medium."""
    slugs = [slug for slug, kit in GAMES.items() if kit.puzzles]
    turn, game = divmod(day.toordinal(), len(slugs))
    kinds = list(GAMES[slugs[game]].puzzles)
    lap, kind = divmod(turn, len(kinds))
    return Recipe(slugs[game], kinds[kind], 1 + lap % 2, day.toordinal())


def outcome(record: Record, day: date) -> str:
    """One of "star", "solved" (with no star), "helped" (not solved yet) and "open"."""
    unsolved = "helped" if str(day) in record.marked(_HELPED) else "open"
    return next((kind for kind in DONE if f"{kind}:{day}" in record.solved), unsolved)


def stars(record: Record) -> int:
    return sum(puzzle.startswith("star:") for puzzle in record.solved)


def star_count(t: Words, record: Record) -> Child:
    count = stars(record)
    label = t("home.daily.stars", count=count)
    return count > 0 and h("span.star-count", icon("star"), count, role="img", aria_label=label)


class DailyPuzzle(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.learners, self.who = Learners(device), Who(device)
        self._begin()

    def _begin(self) -> None:
        self.child, self.day = self.learners.active, self.device.today()
        self.trial = PuzzleTrial(self.device, recipe_for(self.day), self._tools, self._tried)
        self.won_star = False

    def _note_help(self) -> None:
        """It is stored, so that a reload does not make the next try a first one."""
        mark = {str(self.day): Stamp(self.day.toordinal())}
        if outcome(self.learners.record(self.child), self.day) == "open":
            self.learners.change(lambda record: record.mark(_HELPED, mark), self.child)

    def _note_solved(self, record: Record) -> None:
        if (before := outcome(record, self.day)) not in DONE:
            self.won_star = before == "open"
            record.solve(f"{'star' if self.won_star else 'solved'}:{self.day}", self.device.now())

    def _tried(self, right: bool) -> None:
        if right:
            self.learners.change(self._note_solved, self.child)
        else:
            self._note_help()

    def catch_up(self) -> None:
        if self.trial.aided:
            self._note_help()
        # Midnight does not take away a puzzle that has been begun.
        stale = self.day != self.device.today() and not self.trial.moves
        if stale or self.child != self.learners.active:
            self._begin()
        self.trial.catch_up()

    def _tools(self) -> Child:
        kind = "primary wide" if self.trial.verdict else ""
        return link(self.t("home.daily.more"), "puzzles", icon="puzzle", kind=kind)

    def scene(self) -> Node:
        t, record = self.t, self.learners.record(self.child)
        news = h("p", t(f"home.daily.{outcome(record, self.day)}"), data_speak=True)
        return h(
            "div.daily",
            h("div.greeting", emblem("sun"), news, star_count(t, record), self.who.scene()),
            self.trial.scene(),
            self.won_star and bool(self.trial.verdict) and confetti(),
        )
