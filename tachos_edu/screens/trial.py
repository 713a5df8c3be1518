"""A small board with one thing to do on it: a rule to try, a puzzle, a lesson's position."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tachos_edu.coach.hints import Hint
from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import AnyGame, Move, View, refuse
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.match import Seat
from tachos_edu.render import table as drawn
from tachos_edu.render.controls import button, notice, prompt, switch
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.adding import Adders, adds
from tachos_edu.screens.board import Board
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.sums import Sums


@dataclass(frozen=True)
class Challenge:
    state: AnyGame
    goal: Message
    # One way to do it, in notation. The hint shows it, and a test plays it.
    solution: tuple[str, ...]
    # Given the moves so far and where they led: done, failed, or None to go on.
    judge: Callable[[Sequence[Move], AnyGame], bool | None] = lambda moves, state: True
    # The end of a refusal's key, when running into that rule is the point.
    refusal: str = ""
    # By default the last move is explained, and the score if the game is over.
    feedback: Callable[[Sequence[Move]], Iterable[Step]] | None = None
    hints: Callable[[Sequence[Move]], Sequence[Hint]] | None = None
    # Gives another reason for a refusal, one that fits the goal.
    reword: Callable[[Message], Message] | None = None


class Trial(Screen):
    """`on_try(move, right)` hears each try that ends or is refused; `tools` adds buttons.
    `adders` do the move's arithmetic, until they ask the board to."""

    def __init__(
        self,
        device: Device,
        challenge: Challenge,
        on_try: Callable[[Move, bool], None] = lambda move, right: None,
        tools: Callable[[], Child] = lambda: None,
        *,
        adders: Adders = "nobody",
        aided: bool = False,
    ) -> None:
        super().__init__(device)
        self.challenge, self.on_try, self.tools = challenge, on_try, tools
        self.player = challenge.state.turn
        seats = [
            Seat(n, self.t("board.you" if n == self.player else "board.rival"))
            for n in range(challenge.state.players)
        ]
        self.board = Board(device, seats, self._play, self._hints)
        self.aided = aided
        self.adders: Adders = adders if kit_of(challenge.state).sums else "nobody"
        self._helped = False
        self._welcome()
        self.start_over()

    def _welcome(self) -> None:
        self._child = Learners(self.device).active
        self._adding = adds(self.adders, self.device, self._child)

    def catch_up(self) -> None:
        if self._child != Learners(self.device).active:
            self.aided = self._helped = False
            self._welcome()
            self.start_over()

    def start_over(self) -> None:
        self.state = self.challenge.state
        self.moves: list[Move] = []
        self.verdict: bool | None = None
        self.board.panel = None
        self.board.show(self.state.view(self.player), playable=True)
        self._leave_the_sums()

    def _leave_the_sums(self) -> None:
        board = self.board
        board.sums = None
        if self._adding and board.playable:
            board.sums = Sums(self.device, self._child, board.go_on)
            board.sums.aided = self.aided or self._helped

    def toggle_help(self) -> None:
        self._helped |= self._adding or bool(self.board.picker.picked)
        self._adding = not self._adding
        self._leave_the_sums()
        self.board.go_on()

    def move(self, move: Move | str) -> None:
        """Play as a tap would. Raises IllegalMove."""
        if self.verdict is not None:
            refuse("game.over")
        self._play(self.state.read_move(move))

    def _play(self, move: Move) -> None:
        before, challenge = self.state, self.challenge
        try:
            self.state = before.play(move)
        except IllegalMove as error:
            found = bool(challenge.refusal) and error.reason.key.endswith(challenge.refusal)
            if found:
                self.verdict, self.board.playable = True, False
            self.on_try(move, found)
            if challenge.reword:
                raise IllegalMove(challenge.reword(error.reason)) from None
            raise
        self.moves.append(move)
        self.verdict = False if challenge.refusal else challenge.judge(self.moves, self.state)
        if self.verdict is None and (self.state.is_over or self.state.turn != self.player):
            self.verdict = False
        self.board.show(self.state.view(self.player), move, playable=self.verdict is None)
        self._leave_the_sums()
        self.board.explain(self._feedback(before, move), tone="good" if self.verdict else "plain")
        if self.verdict is not None:
            self.on_try(move, self.verdict)

    def _feedback(self, before: AnyGame, move: Move) -> Iterable[Step]:
        from tachos_edu.explain import explain_move, explain_result, explain_score

        if self.challenge.feedback and self.verdict is not None:
            return self.challenge.feedback(self.moves)
        if self.state.is_over:
            view = self.state.view(self.player)
            # The last step names the winner, which the verdict above it has already done.
            return [*explain_score(view, self.player), *explain_result(view)[:-1]]
        return explain_move(before.view(self.player), move)

    def _hints(self, view: View) -> Sequence[Hint]:
        self.aided = True
        if self.challenge.hints:
            return self.challenge.hints(self.moves)
        solution = [self.state.read_move(move) for move in self.challenge.solution]
        if solution[: len(self.moves)] != self.moves or len(solution) == len(self.moves):
            return [Hint(Step(Message("board.hint_start_over")), None, 0)]
        move = solution[len(self.moves)]
        return [
            Hint(Step(Message("board.hint_first")), move, 1),
            Hint(Step(Message("board.hint_all")), move, len(self.board.picker.parts(move))),
        ]

    def scene(self) -> Node:
        t, board, verdict = self.t, self.board, self.verdict
        if verdict is None:
            side = (
                board.shown_panel.scene()
                if board.shown_panel
                else h("p.goal.card", t(board.prompt()), data_speak=True)
            )
        else:
            side = board.panel.scene() if board.panel else h("div")
        said, tone = ("board.solved", "good") if verdict else ("board.not_yet", "think")
        result = verdict is not None and notice(t(said), tone)
        again = tap(self.start_over) if self.moves or verdict is not None else None
        tools = [
            verdict is None
            and self.adders != "nobody"
            and switch(t("table.helping"), not self._adding, tap(self.toggle_help)),
            verdict is None and board.hint_button(),
            button(
                t("board.again"),
                again,
                icon="again",
                kind="primary" if verdict is False else "",
                key="again",
            ),
            self.tools(),
        ]
        top = prompt(t(self.challenge.goal), t)
        kind = "small" if verdict is None or board.waiting else "small watching"
        return drawn.frame(top, board.scene(), h("div.commentary", result, side), tools, kind=kind)
