"""A match in play, as one device sees it."""

from collections.abc import Callable, Collection

from tachos_edu.core.errors import IllegalMove, TachosError
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.match import Match
from tachos_edu.render import table as drawn
from tachos_edu.render.controls import after, button, prompt
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens import mistakes
from tachos_edu.screens.animation import TAP_MS, MoveAnimation
from tachos_edu.screens.board import Board
from tachos_edu.screens.commentary import Commentary
from tachos_edu.screens.replay import Replay
from tachos_edu.screens.screen import Device, Screen


class Table(Screen):
    """By default this device plays every seat. With `here`, other devices share the match and
    this one plays only those seats (none for an onlooker), so nothing can be taken back."""

    def __init__(
        self,
        device: Device,
        match: Match,
        here: Collection[int] | None = None,
        *,
        on_change: Callable[[], None] = lambda: None,
        tools: Callable[[], Child] = lambda: None,
    ) -> None:
        super().__init__(device)
        self.match, self.on_change, self.tools = match, on_change, tools
        self.alone = here is None
        seats = range(len(match.seats)) if here is None else here
        self.people = [seat for seat in seats if match.seats[seat].level is None]
        self.onlooker = not seats
        self.board = Board(device, match.seats, self._play_mine)
        self.commentary = Commentary(self.board, match, self.people, self._play_out)
        # A replay or a line being played out, shown instead of the game.
        self.detour: Screen | None = None
        self._shown: AnyGame | None = None
        self._revealed: int | None = None
        self._animation: MoveAnimation | None = None
        # Why a notebook's robot could not move in this position. It is not asked again.
        self._failure: TachosError | None = None
        self._follow()

    def _viewer(self) -> int | None:
        """Whose hand this device shows."""
        return self.people[0] if len(self.people) == 1 else self._revealed

    @property
    def _handing_over(self) -> bool:
        state = self.match.state
        return (
            self.match.kit.hides_hands
            and state.turn in self.people
            and self._viewer() != state.turn
        )

    def catch_up(self) -> None:
        if self.detour:
            self.detour.catch_up()
            return
        self._follow()
        self.commentary.catch_up()
        match = self.match
        if match.state.turn in self.people and not match.state.is_over:
            reading = self.board.waiting or self.commentary.being_read
            match.clock.run(not (self._handing_over or reading))

    def _follow(self) -> None:
        """Follow the match, whoever changed it."""
        match, state = self.match, self.match.state
        if state is self._shown:
            return
        self._shown, self._animation, self._failure = state, None, None
        if self._revealed != state.turn:
            self._revealed = None
        mine = state.turn in self.people and not self._handing_over
        view = state.view(self._viewer())
        # The last move that used a piece says where to look.
        last = next(filter(match.kit.picker.parts, reversed(match.moves)), None)
        self.board.show(view, last, playable=mine)
        self.commentary.follow()

    def _play(self, move: Move | str) -> None:
        self.match.play(move)
        self.on_change()

    def _play_mine(self, move: Move) -> None:
        view, seat = self.board.view, self.match.to_move
        only = len(self.people) == 1
        try:
            self._play(move)
        except IllegalMove as error:
            mistakes.note_refusal(self.device, seat, only, view, move, error)
            raise
        mistakes.note_missed(self.device, seat, only, view, move)

    def reveal(self) -> None:
        self._revealed, self._shown = self.match.state.turn, None

    def undo(self) -> None:
        self.match.undo()
        self.on_change()

    def think(self, moves: int) -> None:
        from tachos_edu.coach.opponents import choose_move
        from tachos_edu.coach.robot import robot_move

        state, seat = self.match.state, self.match.to_move
        if seat.level and moves == len(self.match.moves):
            view, seed = state.view(state.turn), self.match.seed % 1_000_003 * 10_000 + moves
            if seat.robot:
                try:
                    move, _ = robot_move(seat.name, seat.robot, state)
                except TachosError as error:
                    self._failure = error
                    return
            else:
                move = choose_move(view, seat.level, seed)
            self._animation = MoveAnimation(self.board, view, move, self._play)

    def time_up(self) -> None:
        if self.match.clock.expired:
            view, seat, mine = self.board.view, self.match.to_move, self.board.playable
            self._play("timeout")
            if mine:
                only = len(self.people) == 1
                mistakes.note_missed(self.device, seat, only, view, self.match.moves[-1])

    def replay(self) -> None:
        retry = self._retry if self.alone else None
        self.detour = Replay(self.device, self.match, self.come_back, retry, self._play_out)

    def _retry(self, moves: int) -> None:
        self.match.rewind(moves)
        self.detour = None
        self.on_change()

    def _play_out(self, match: Match) -> None:
        before = self.detour

        def come_back() -> None:
            self.detour = before

        def tools() -> Node:
            return button(self.t("table.come_back"), tap(come_back), icon="back", kind="accent")

        self.detour = Table(self.device, match, tools=tools)

    def come_back(self) -> None:
        self.detour = None

    def _clock(self) -> list[Child]:
        match, clock = self.match, self.match.clock
        if not clock.seconds or match.state.is_over or match.to_move.level:
            return []
        timer = after(round(clock.left * 1000) + 50, tap(self.time_up))
        return [drawn.countdown(clock, self.t), clock.running and not self.onlooker and timer]

    def _computer(self) -> Child:
        match = self.match
        if match.state.is_over or match.to_move.level is None or self.onlooker or self._failure:
            return None
        return (
            self._animation.timer()
            if self._animation
            else after(TAP_MS, tap(self.think, len(match.moves)))
        )

    def _asking(self) -> str:
        name = self.match.to_move.label
        if self.match.state.is_over:
            return self.t("table.over")
        if self._failure:
            return self.t(self._failure.reason)
        if self._handing_over:
            return self.t("table.pass_to", name=name)
        if self.board.playable:
            return self.t("table.your_turn", name=name, ask=self.board.picker.prompt())
        return self.t("table.playing", name=name)

    def scene(self) -> Node:
        if self.detour:
            return self.detour.scene()
        t, match, state, context = self.t, self.match, self.match.state, self.board.context()
        main: Node
        if state.is_over:
            main = drawn.finish(
                self.board.view, context, lambda p: tap(self.commentary.explain_score, p)
            )
        elif self._handing_over:
            main = drawn.hand_over(context, state.turn, tap(self.reveal))
        else:
            main = self.board.scene()
        undo = button(
            t("table.undo"), tap(self.undo) if match.can_undo else None, icon="undo", key="undo"
        )
        tools: list[Child] = [
            button(t("table.replay"), tap(self.replay), icon="look", key="replay")
            if state.is_over
            else not self.onlooker and self.board.hint_button(),
            self.alone and undo,
            self.tools(),
        ]
        top = prompt(
            self._asking(), t, not state.is_over and context.avatar(state.turn), self._clock()
        )
        return drawn.frame(
            top, main, self.commentary.scene(), tools, h("div", self._computer(), hidden=True)
        )
