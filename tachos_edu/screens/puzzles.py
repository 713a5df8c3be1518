"""Puzzles: choose a game, a kind and a grade, then solve one after another."""

from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple

from tachos_edu.coach.puzzle import Verdict
from tachos_edu.coach.puzzles import GRADES, kinds_for, make_puzzle
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.kit import GAMES
from tachos_edu.render.controls import button, choices, prompt
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.render.still import cover
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.trial import Challenge, Trial

KEY = "puzzle"
VERSION = "1"


class Recipe(NamedTuple):
    """The arguments of `make_puzzle`."""

    slug: str
    kind: str
    grade: int
    seed: int

    @property
    def fact(self) -> str:
        return ":".join(map(str, ("puzzle", *self)))

    def challenge(self) -> Challenge:
        puzzle = make_puzzle(*self)

        def judge(moves: Sequence[Move], state: AnyGame) -> bool | None:
            verdict = puzzle.judge(moves)
            return None if verdict is Verdict.GOING else verdict is Verdict.SOLVED

        solution = tuple(map(str, puzzle.solution))
        return Challenge(
            puzzle.state, puzzle.goal, solution, judge, feedback=puzzle.feedback, hints=puzzle.hints
        )


class Puzzles(Screen):
    """With a `slug` it opens at once on a puzzle of that game."""

    def __init__(
        self,
        device: Device,
        slug: str | None = None,
        kind: str | None = None,
        grade: int = 1,
        seed: int | None = None,
    ) -> None:
        super().__init__(device)
        self.grade = grade
        self.seed = SystemRandom().randrange(1_000_000) if seed is None else seed
        self.trial: Trial | None = None
        if slug:
            self._set(slug, kind, grade, self.seed)

    def restore(self) -> None:
        if self.trial or not (stored := self.device.read(KEY)):
            return
        try:
            version, slug, kind, grade, seed = stored.split()
            if version == VERSION:
                self._set(slug, kind, int(grade), int(seed))
        except (ValueError, TachosError):
            # It only said which puzzle was open, so the list is a fine place to start.
            self.trial = None

    def _set(self, slug: str, kind: str | None, grade: int, seed: int) -> None:
        recipe = Recipe(slug, kinds_for(slug)[0] if kind is None else kind, grade, seed)
        challenge, self.fact = recipe.challenge(), recipe.fact
        self.slug, self.kind, self.grade, self.seed = recipe
        self.trial = Trial(
            self.device, challenge, self._tried, self._tools, adders="named children"
        )

    def _tried(self, move: Move, right: bool) -> None:
        aided = self.trial is not None and self.trial.aided
        self.device.note_puzzle(self.fact, str(move), right=right, aided=aided)

    def catch_up(self) -> None:
        if self.trial:
            self.trial.catch_up()
            self.trial.aided = self.device.keep_hint(self.fact, self.trial.aided)

    def choose(self, slug: str, kind: str) -> None:
        self._set(slug, kind, self.grade, self.seed + 1)
        self.device.write(KEY, f"{VERSION} {slug} {kind} {self.grade} {self.seed}")

    def set_grade(self, grade: int) -> None:
        self.grade = grade

    def leave(self) -> None:
        self.trial = None
        self.device.write(KEY, None)

    def _tools(self) -> Child:
        kind = "primary.wide" if self.trial and self.trial.verdict else ""
        another = tap(self.choose, self.slug, self.kind)
        return [
            button(self.t("puzzles.all"), tap(self.leave), icon="menu", quiet=True, key="all"),
            button(self.t("puzzles.another"), another, icon="next", kind=kind, key="another"),
        ]

    def _game(self, slug: str) -> Node:
        t = self.t
        kinds = (
            button(t(f"coach.puzzle.{kind}.title"), tap(self.choose, slug, kind), icon="puzzle")
            for kind in kinds_for(slug)
        )
        return h("li.game.card", cover(slug, t), h("h2", t(f"{slug}.title")), kinds)

    def scene(self) -> Node:
        if self.trial:
            title = h("h2.puzzle-game", self.t(f"{self.slug}.title"))
            return h("div", title, self.trial.scene(), data_view=f"{self.kind} {self.seed}")
        t = self.t
        grades = ((grade, t(f"puzzles.grade.{grade}")) for grade in GRADES)
        return h(
            "div.shelf",
            prompt(t("puzzles.prompt"), t),
            choices(t("puzzles.grades"), grades, self.grade, self.set_grade),
            h("ul.games", (self._game(slug) for slug, kit in GAMES.items() if kit.puzzles)),
        )
