"""Puzzles: choose a game, a kind and a grade, then solve one after another."""

from collections.abc import Callable
from functools import lru_cache
from random import SystemRandom

from tachos_edu.coach.puzzle import Verdict
from tachos_edu.coach.puzzles import GRADES, Recipe, kinds_for, make_puzzle
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import Move
from tachos_edu.core.kit import GAMES
from tachos_edu.practice.attempt import LONGEST_ANSWER, PUZZLE, Attempt
from tachos_edu.render.controls import button, choices, prompt
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.render.still import cover
from tachos_edu.screens import earlier
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.trial import Challenge, Trial

KEY = "puzzle"
VERSION = "1"
_OUTCOMES = {Verdict.SOLVED: True, Verdict.FAILED: False, Verdict.GOING: None}


@lru_cache(maxsize=8)
def challenge_of(recipe: Recipe) -> Challenge:
    """Made once for a whole class."""
    puzzle = make_puzzle(*recipe)
    solution = tuple(map(str, puzzle.solution))
    return Challenge(
        puzzle.state,
        puzzle.goal,
        solution,
        lambda moves, state: _OUTCOMES[puzzle.judge(moves)],
        feedback=puzzle.feedback,
        hints=puzzle.hints,
    )


class PuzzleTrial(Trial):
    """The device and `on_verdict` hear of each try, and a reload does not forget a hint."""

    def __init__(
        self,
        device: Device,
        recipe: Recipe,
        tools: Callable[[], Child],
        on_verdict: Callable[[bool], None] = lambda right: None,
    ) -> None:
        super().__init__(device, challenge_of(recipe), self._note, tools, adders="named children")
        self.recipe, self.on_verdict = recipe, on_verdict

    def _note(self, move: Move, right: bool) -> None:
        # A refused move is not among the trial's moves.
        moves = [move] if self.verdict is None else self.moves
        answer, now = "; ".join(map(str, moves))[:LONGEST_ANSWER], self.device.now()
        tried = Attempt("", self.recipe.fact, answer, right, self.aided, source=PUZZLE, time=now)
        self.on_verdict(right)
        self.device.note_puzzle(tried)

    def catch_up(self) -> None:
        super().catch_up()
        self.aided = self.aided or self.recipe.fact in earlier.hinted(self.device)
        if self.aided:
            earlier.note_hint(self.device, self.recipe.fact)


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
        self.trial: PuzzleTrial | None = None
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
        self.trial = PuzzleTrial(self.device, recipe, self._tools)
        self.slug, self.kind, self.grade, self.seed = recipe

    def catch_up(self) -> None:
        if self.trial:
            self.trial.catch_up()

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


class GamePuzzles(Puzzles):
    """Opens on a puzzle of one game: the one that was left, if it is of that game."""

    def __init__(self, device: Device, slug: str) -> None:
        super().__init__(device)
        self.wanted = slug

    def restore(self) -> None:
        super().restore()
        if not (self.trial and self.slug == self.wanted):
            self.choose(self.wanted, kinds_for(self.wanted)[0])
