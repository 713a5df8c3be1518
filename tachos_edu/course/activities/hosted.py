"""Steps that put another screen in a lesson: a small board, an explanation, an exercise, a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.course.shown import Shown, figures, moves_in_words
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.match import Match, Seat, saved
from tachos_edu.practice import exercise_for
from tachos_edu.render.controls import button, link, prompt
from tachos_edu.render.scene import Child, Node, flags, h, tap
from tachos_edu.screens import earlier
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.question import Question
from tachos_edu.screens.stepper import Stepper
from tachos_edu.screens.table import Table
from tachos_edu.screens.trial import Challenge, Trial

Judge = Callable[[Sequence[Move], AnyGame], bool | None]


@dataclass
class FindMove(LessonActivity):
    """A position with a goal. With no `judge`, only the moves of the solution meet it."""

    kind, usual_part = "try", "endgame"
    done = False
    state: AnyGame
    solution: tuple[str, ...]
    judge: Judge | None = None
    facts: Mapping[str, Value] = field(default_factory=dict)
    # Rewords a refusal, where the step asks for less than the rules allow.
    reword: Callable[[Message], Message] | None = None

    def meets_goal(self, moves: Sequence[Move], _state: AnyGame) -> bool:
        return list(moves) == [self.state.read_move(move) for move in self.solution]

    def start(self) -> None:
        judge = self.judge or self.meets_goal
        goal = Challenge(self.state, self.say("ask"), self.solution, judge, reword=self.reword)
        device = self.context.device
        aided = self.context.fact in earlier.hinted(device)
        self.trial = Trial(device, goal, self._tried, adders="everyone", aided=aided)

    def _tried(self, move: Move, right: bool) -> None:
        if not self.done:
            self.context.note(move, right, self.trial.aided)
        self.done |= right

    def answer(self) -> str:
        return self.t("lesson.try.answer", moves=self.worded(self.solution))

    def worded(self, moves: Iterable[Move]) -> str:
        return moves_in_words(kit_of(self.state), map(self.state.read_move, moves), self.t)

    def catch_up(self) -> None:
        if self.trial.aided and not self.done:
            self.context.note_hint()

    def scene(self) -> Node:
        # A verdict hides the board's buttons. A new element makes the page move the focus on.
        key = f"verdict-{self.trial.verdict}"
        # The board's own instructions wait for the first tap, so that the goal is read alone.
        untouched = not self.trial.board.picker.picked
        return h("div", self.trial.scene(), key=key, cls=flags(untouched=untouched))


def worked(name: str, *numbers: object) -> Callable[[], Iterable[Step]]:
    """`explain.explain_NAME(*numbers)`, put off so that opening a lesson needs no SymPy."""

    def steps() -> Iterable[Step]:
        from tachos_edu import explain

        found: Iterable[Step] = getattr(explain, f"explain_{name}")(*numbers)
        return found

    return steps


@dataclass
class Explain(LessonActivity):
    kind = usual_part = "explain"
    steps: Callable[[], Iterable[Step]]
    facts: Mapping[str, Value] = field(default_factory=dict)

    def start(self) -> None:
        self.stepper = Stepper(self.context.device, self.steps())

    def answer(self) -> str:
        return self.t("lesson.explain.answer")

    @property
    def done(self) -> bool:
        return self.stepper.finished

    def scene(self) -> Node:
        return h("div.explaining", prompt(self.question(), self.t), self.stepper.scene())


@dataclass
class Solve(LessonActivity):
    """The practice exercise that a fact names."""

    kind, usual_part = "solve", "practise"
    fact: str

    def question(self) -> str:
        exercise = exercise_for(self.fact)
        formula = exercise.formula if len(exercise.formula) > 1 else ()
        return " ".join([self.t(exercise.prompt), *formula])

    def answer(self) -> str:
        return self.t(exercise_for(self.fact).solution)

    def start(self) -> None:
        self.asking = Question(
            self.context.device, exercise_for(self.fact), source=self.context.lesson.page
        )

    @property
    def done(self) -> bool:
        return self.asking.solved

    def scene(self) -> Node:
        return self.asking.scene()


@dataclass
class WholeGame(LessonActivity):
    """The lesson's game against the robot, with no clock. Everyone gets the same first deal.
    A class runs out of time, so the way on opens with the child's first move."""

    kind = usual_part = "game"
    keeps_its_state = True
    shown: Sequence[Shown]
    level: int = 1
    seed: int = 1
    options: Mapping[str, int | str | bool] = field(default_factory=dict)

    @property
    def _key(self) -> str:
        lesson, step = self.context.lesson, self.context.step
        return Learners(self.context.device).key(f"lesson.{lesson.number}.{step}")

    def start(self) -> None:
        self.table: Table | None = None
        self._stored: str | None = None

    def catch_up(self) -> None:
        """Take up the stored game, which another tab may have played on."""
        if (text := self.context.device.read(self._key)) != self._stored:
            played_on, self.table, self._stored = self.table is not None, None, text
            # One that cannot be read is kept as it is until the child starts another.
            with suppress(TachosError):
                self.table = self._table(saved.loads(text or ""))
                self.table.elsewhere = played_on
        if self.table:
            self.table.catch_up()

    def forget(self) -> None:
        self.context.device.write(self._key, None)

    def _table(self, match: Match) -> Table:
        return Table(self.context.device, match, on_change=self._keep, tools=self._tools)

    def _sit(self, match: Match) -> None:
        self.table = self._table(match)
        self._keep()

    def _keep(self) -> None:
        if self.table:
            self._stored = saved.dumps(self.table.match)
            self.context.device.write(self._key, self._stored)

    def sit_down(self) -> None:
        seats = [Seat(0), Seat(1, level=self.level)]
        self._sit(Match(self.context.lesson.game, seats, self.options, seed=self.seed))

    def rematch(self) -> None:
        if self.table:
            self._sit(self.table.match.rematch())

    def _tools(self) -> Child:
        over = self.table is not None and self.table.match.state.is_over
        return over and button(self.t("table.rematch"), tap(self.rematch), icon="again")

    def answer(self) -> str:
        return self.t("lesson.game.answer", game=self.t(f"{self.context.lesson.game}.title"))

    @property
    def done(self) -> bool:
        return self.table is not None and bool(self.table.match.moves)

    @property
    def pressing(self) -> bool:
        return self.table is not None and self.table.match.state.is_over

    def scene(self) -> Node:
        if self.table:
            return self.table.scene()
        t, game = self.t, self.context.lesson.game
        play = t("lesson.game.play", game=t(f"{game}.title"))
        ways = h(
            "div.spread",
            button(play, tap(self.sit_down), icon="play", kind="primary.big"),
            link(t("table.rules"), f"{game}-rules", icon="book"),
        )
        bench = h("div.bench.card", figures(self.shown, t), ways)
        return h("div.hands-on", prompt(self.question(), t), bench)
