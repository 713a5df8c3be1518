"""A match in play, as one device sees it."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from tachos_edu.coach.hints import Hint, hint_ladder
from tachos_edu.coach.opponents import choose_move
from tachos_edu.coach.robot import robot_move
from tachos_edu.core.errors import IllegalMove, TachosError
from tachos_edu.core.game import AnyGame, Move, View
from tachos_edu.match import Match
from tachos_edu.render import table as drawn
from tachos_edu.render.board_context import seat_avatar
from tachos_edu.render.controls import after, button, prompt, switch
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.adding import Adders, Adding
from tachos_edu.screens.animation import TAP_MS, MoveAnimation
from tachos_edu.screens.board import Board
from tachos_edu.screens.commentary import Commentary
from tachos_edu.screens.credit import Credit
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.notes import Notes
from tachos_edu.screens.replay import Replay
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.seats import children_in, with_faces
from tachos_edu.screens.turn_clock import TurnClock
from tachos_edu.solver import can_solve

_TIMEOUT = "timeout"


class Table(Screen):
    """By default this device plays every seat. With `here`, other devices share the match and
    this one plays only those seats (none for an onlooker), so nothing can be taken back.
    A table that is not `kept` stores nothing about its game."""

    def __init__(
        self,
        device: Device,
        match: Match,
        here: Collection[int] | None = None,
        *,
        on_change: Callable[[], None] = lambda: None,
        tools: Callable[[], Child] = lambda: None,
        adders: Adders = "everyone",
        kept: bool = True,
    ) -> None:
        super().__init__(device)
        self.match, self.on_change, self.tools = match, on_change, tools
        self.alone = here is None
        seats = range(len(match.seats)) if here is None else here
        self.people = [seat for seat in seats if match.seats[seat].level is None]
        self.onlooker = not seats
        self.learners = learners = Learners(device)
        owner = min(filter(None, children_in(learners, match.seats)), default=None)
        self.notes = Notes(device if kept else Device(), learners.key("notes", owner), match)
        self.credit = Credit(learners, match, self.notes)
        self.clock = TurnClock(match, self.notes)
        self.board = Board(device, match.seats, self._play_mine, self._hints)
        self.adding = Adding(self.board, self.credit, self.people, adders, self._show_again)
        self.commentary = Commentary(self.board, match, self.people, self._play_out, self._aided)
        self.commentary.marking = bool(self.notes.get("marks"))
        # A replay or a line being played out, shown instead of the game.
        self.detour: Screen | None = None
        # Another tab has the game: no robot or clock runs here until a tap takes it back.
        self.elsewhere = False
        self._shown: AnyGame | None = None
        self._revealed: int | None = None
        # A person whose turn has ended, and who has yet to pass the device on.
        self._leaving: int | None = None
        self._animation: MoveAnimation | None = None
        # Why a notebook's robot could not move in this position. It is not asked again.
        self._failure: TachosError | None = None
        self._follow()

    def _viewer(self) -> int | None:
        """Whose hand this device shows."""
        return self.people[0] if len(self.people) == 1 else self._revealed

    @property
    def _passing(self) -> bool:
        return self._leaving is not None and self.match.state.turn in self.people

    @property
    def _covered(self) -> bool:
        turn = self.match.state.turn
        return self.match.kit.hides_hands and turn in self.people and self._viewer() != turn

    @property
    def _timed_out(self) -> bool:
        return self.match.kit.timed and [*map(str, self.match.moves[-1:])] == [_TIMEOUT]

    def catch_up(self) -> None:
        if self.detour:
            self.pause()
            self.detour.catch_up()
            return
        self.elsewhere = (self.elsewhere or self.clock.taken_over) and not self.match.state.is_over
        self._follow()
        self.commentary.catch_up()
        board, sums = self.board, self.board.sums
        if self.elsewhere:
            self.match.clock.run(False)
        elif self.match.state.turn in self.people:
            reading = board.waiting or self.commentary.being_read or bool(sums and sums.asked)
            self.clock.run(board.playable and not (sums and sums.wrong), reading)

    def pause(self) -> None:
        """Something covers the table."""
        if not self.elsewhere:
            self.clock.run(False)

    def _show_again(self) -> None:
        self._shown = None

    def _follow(self) -> None:
        """Follow the match, whoever changed it."""
        match, state, board = self.match, self.match.state, self.board
        board.seats = with_faces(self.learners, match.seats)
        if state is self._shown:
            return
        if self._shown and self._shown.turn != state.turn:
            self.clock.reading.reset()
        self._shown, self._animation, self._failure = state, None, None
        if self._revealed not in (state.turn, self._leaving):
            self._revealed = None
        mine = state.turn in self.people and not (self._covered or self._passing)
        # The last move that used a piece says where to look.
        last = next(filter(match.kit.picker.parts, reversed(match.moves)), None)
        board.show(state.view(self._viewer()), last, playable=mine)
        if match.kit.hides_hands:
            board.drawn = self._drawn()
        self.adding.follow()
        self.commentary.follow(scored=self.adding.scoring is None)

    def _drawn(self) -> Collection[object]:
        """The pieces that the viewer's last move brought into their hand."""
        match, viewer = self.match, self._viewer()
        own = [n for n, state in enumerate(match.states[:-1]) if state.turn == viewer]
        if not own:
            return ()
        views = (state.view(viewer) for state in match.states[own[-1] : own[-1] + 2])
        before, now = (Counter(match.kit.picker(view).pieces().values()) for view in views)
        return now - before

    def toggle_marks(self) -> None:
        self.commentary.marking = not self.commentary.marking
        self.notes.set({"marks": int(self.commentary.marking)})
        self._aided()
        self.commentary.mark()

    def _aided(self) -> None:
        if not self.match.state.is_over:
            self.credit.aided()

    def _hints(self, view: View) -> Sequence[Hint]:
        self._aided()
        self.adding.helped()
        return hint_ladder(view)

    def _play(self, move: Move | str) -> None:
        match, mover = self.match, self.match.state.turn
        match.play(move)
        self.on_change()
        if match.state.is_over:
            self._leaving = None
            self.credit.ended()
        elif mover in self.people and len(self.people) > 1 and match.state.turn != mover:
            # Or the tap that ended this turn, made once more, would act on the next child's.
            one_tap = not match.kit.picker.parts(match.moves[-1])
            self._leaving = mover if match.kit.hides_hands or one_tap else None

    def _play_mine(self, move: Move) -> None:
        view, sums = self.board.view, self.board.sums
        self.credit.moving()
        self.adding.moving()
        try:
            self._play(move)
        except IllegalMove as error:
            self.credit.mistake(view, move, error, but=sums.answered if sums else ())
            raise
        self.credit.mistake(view, move, None)

    def pass_on(self) -> None:
        self._leaving = self._revealed = self._shown = None

    def reveal(self) -> None:
        self._revealed, self._shown = self.match.state.turn, None

    def play_here(self) -> None:
        self.elsewhere = False
        self.clock.take_over()

    def undo(self) -> None:
        self.match.undo()
        self._went_back()

    def _retry(self, moves: int) -> None:
        self.match.rewind(moves)
        self._went_back()

    def _went_back(self) -> None:
        self.detour = self._leaving = None
        self.on_change()
        self.notes.set({"unaided": 0, "star": 0})

    def think(self, moves: int) -> None:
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
            view, mine = self.board.view, self.board.playable
            self._play(_TIMEOUT)
            self._revealed = None
            if mine:
                self.credit.mistake(view, self.match.moves[-1], None)

    def replay(self) -> None:
        retry, seats = self._retry if self.alone else None, self.board.seats
        self.detour = Replay(
            self.device, self.match, self.come_back, retry, self._play_out, self.people, seats
        )

    def _play_out(self, match: Match) -> None:
        before = self.detour

        def come_back() -> None:
            self.detour = before

        def tools() -> Node:
            return button(self.t("table.come_back"), tap(come_back), icon="back", kind="accent")

        self.detour = Table(self.device, match, tools=tools, adders="nobody", kept=False)

    def come_back(self) -> None:
        self.detour = None

    def marks_switch(self) -> Child:
        on, solvable = tap(self.toggle_marks), can_solve(self.match.state)
        return solvable and switch(self.t("table.marks"), self.commentary.marking, on)

    def _countdown(self) -> list[Child]:
        match, clock, reading = self.match, self.match.clock, self.clock.reading
        if not clock.seconds or match.state.is_over or match.to_move.level:
            return []
        wait = (reading if reading.running else clock).left
        ticking = (clock.running or reading.running) and not self.onlooker
        timer = after(round(wait * 1000) + 50, tap(self.time_up))
        return [drawn.countdown(clock, self.t), ticking and timer]

    def _computer(self) -> Child:
        match = self.match
        if match.state.is_over or match.to_move.level is None or self.onlooker or self._failure:
            return None
        return (
            self._animation.timer()
            if self._animation
            else after(TAP_MS, tap(self.think, len(match.moves)))
        )

    def _prompt(self, place: int) -> str:
        t, name = self.t, self.board.seats[place].label
        if self.adding.place is not None:
            key = "table.your_score" if self.adding.starts_scoring else "table.your_turn"
            return t(key, name=name, ask=self.board.prompt())
        if self.match.state.is_over:
            return t("table.over")
        if self._failure:
            return t(self._failure.reason)
        if self._passing or self._covered:
            return t("table.late_pass_to" if self._timed_out else "table.pass_to", name=name)
        return t("table.playing", name=name)

    def _main(self) -> Child:
        board, state = self.board, self.match.state
        if state.is_over and board.sums:
            return h("div.board.scoring", board.scene(), board.sums.scene())
        if state.is_over:
            star, explain = bool(self.notes.get("star")), self.commentary.explain_score
            return drawn.finish(board.view, board.context(), lambda p: tap(explain, p), star)
        if self._passing:
            return drawn.time_is_up(self.t) if self._timed_out else board.scene()
        if self._covered:
            return drawn.hand_over(board.context(), state.turn, tap(self.reveal))
        return board.scene()

    def _buttons(self) -> list[Child]:
        t, match, first = self.t, self.match, self.adding.switch()
        if self.adding.scoring is not None:
            return [first]
        on_undo = tap(self.undo) if match.can_undo else None
        undo = self.alone and button(t("table.undo"), on_undo, icon="undo", key="undo")
        if match.state.is_over:
            replay = button(t("table.replay"), tap(self.replay), icon="look", key="replay")
            return [replay, undo, self.tools()]
        if self._passing:
            label = t("table.pass_on", name=self.board.seats[match.state.turn].label)
            first = button(
                label, tap(self.pass_on), icon="next", kind="primary.wide", data_focus=True
            )
        return [first, not self.onlooker and self.board.hint_button(), undo, self.tools()]

    def scene(self) -> Node:
        t, state = self.t, self.match.state
        if self.detour:
            return self.detour.scene()
        if self.elsewhere:
            here = button(t("table.play_here"), tap(self.play_here), icon="play", kind="primary")
            return h("div.menu.card", prompt(t("table.elsewhere"), t), here, key="elsewhere")
        place = state.turn if self.adding.scoring is None else self.adding.scoring
        playing = not state.is_over or self.adding.scoring is not None
        face = playing and seat_avatar(self.board.seats[place])
        top = prompt(self._prompt(place), t, face, self._countdown())
        robot = h("div", self._computer(), hidden=True)
        return drawn.frame(top, self._main(), self.commentary.scene(), self._buttons(), robot)
