"""What is said beside a match: its moves explained, the coach's verdicts, and the scores."""

from collections.abc import Callable, Collection

from tachos_edu.match import Match
from tachos_edu.render import table as drawn
from tachos_edu.render.board_context import VERDICTS
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.board import Board
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.telling import against_best_reply, can_play_out, told
from tachos_edu.solver import can_solve, solution_of

RECENT_MOVES = 2


class Commentary(Screen):
    """`on_aid` hears that the coach has been asked for help."""

    def __init__(
        self,
        board: Board,
        match: Match,
        people: Collection[int],
        play_out: Callable[[Match], None],
        on_aid: Callable[[], None],
    ) -> None:
        super().__init__(board.device)
        self.board, self.match, self.people, self._play_out = board, match, people, play_out
        self.on_aid, self.marking = on_aid, False
        self._followed = self._opened_at = len(match.moves)
        # The move in the panel, and whether its reason is too deep to tell.
        self._about: int | None = None
        self._deep: bool | None = None
        self._panel = board.panel
        # The move whose explanation waits until the device can give it.
        self._owed: int | None = None
        # The step that the panel stood at when the child last touched the board.
        self._left_at: tuple[object, ...] = ()

    def catch_up(self) -> None:
        self._tell_owed()
        panel = self.board.panel
        picked = (self.board.picker, *self.board.picker.picked)
        if picked != self._left_at[2:]:
            self._left_at = (panel, panel and panel.at, *picked)

    @property
    def being_read(self) -> bool:
        """Whether the last tap turned a page of an explanation."""
        panel = self.board.panel
        return (panel, panel and panel.at) != self._left_at[:2]

    def follow(self, *, scored: bool) -> None:
        """The match has moved on, or back. Until it is `scored`, its result is not told."""
        match, moves = self.match, len(self.match.moves)
        new, self._followed = moves - self._followed, moves
        if match.state.is_over and scored:
            self.board.explain_result()
            self._put(None)
        elif match.state.is_over or new < 0 or (self._panel and self._about is None):
            self.board.panel = None
            self._put(None)
        elif new and self._takes_the_panel(moves - 1):
            self._owed = moves - 1
            self._tell_owed()
        self.mark()

    def _tell_owed(self) -> None:
        if (index := self._owed) is not None and self.device.can_explain:
            self.explain_move(index)
            if self.marking and can_solve(self.match.states[index]):
                self.ask_why()

    def _takes_the_panel(self, index: int) -> bool:
        """A rival's move, or one with no sum in it, must not snatch away what is being read."""
        own = self.match.states[index].turn in self.people or not self.people
        return own and bool(self.board.picker.parts(self.match.moves[index]))

    def mark(self) -> None:
        board, view = self.board, self.board.view
        board.values = {}
        if self.marking and board.playable and can_solve(view):
            board.values = solution_of(view).move_values

    def _put(self, about: int | None, deep: bool | None = None) -> None:
        self._about, self._deep, self._panel = about, deep, self.board.panel
        self._owed = None

    def explain_move(self, index: int) -> None:
        self.board.explain_move(self.match.states[index].view(None), self.match.moves[index])
        self._put(index)

    def ask_why(self) -> None:
        from tachos_edu.coach.reasons import why

        if (index := self._about) is not None:
            self.on_aid()
            before, seats = self.match.states[index], self.board.seats
            reason, mover = why(before, self.match.moves[index]), before.turn
            names = {"name": seats[mover].label, "other": seats[1 - mover].label}
            title = self.t(f"table.verdict.{VERDICTS[reason.value]}", **names)
            self.board.explain(told(reason.steps, mover, seats, self.people), title)
            self._put(index, reason.deep)

    def play_out(self) -> None:
        if self._about is not None:
            self._play_out(against_best_reply(self.match, self._about, self.board.seats))

    def explain_score(self, player: int) -> None:
        from tachos_edu.explain import explain_score

        title = self.t("table.score_of", name=self.board.seats[player].label)
        self.board.explain(explain_score(self.board.view, player), title)
        self._put(None)

    def _follow_up(self) -> Child:
        index = self._about
        if index is None or self.board.shown_panel is not self._panel:
            return None
        if self._deep and can_play_out(self.match, index, self.people):
            return button(self.t("table.play_out"), tap(self.play_out), icon="play", key="why")
        if self._deep is None and can_solve(self.match.states[index]):
            return button(self.t("table.why"), tap(self.ask_why), icon="star", key="why")
        return None

    def scene(self) -> Node:
        match, context, moves = self.match, self.board.context(), len(self.match.moves)
        # Said only at first, though it comes back whenever a reason or a hint has gone.
        opening = moves == self._opened_at and not self.board.picker.picked
        goal = h(
            "div.goal.card",
            h("p.caption", self.t("table.goal")),
            h("p", self.t(match.kit.goal(self.board.view)), data_speak=opening),
        )
        recent = (
            drawn.move_line(
                context,
                match.kit,
                match.states[index].turn,
                match.moves[index],
                tap(self.explain_move, index),
                newest=index == moves - 1,
            )
            for index in range(max(0, moves - RECENT_MOVES), moves)
        )
        panel = self.board.shown_panel
        return h(
            "div.commentary",
            panel.scene() if panel else goal,
            self._follow_up(),
            self.marking and drawn.legend(self.t),
            h("div.recent", recent),
        )
