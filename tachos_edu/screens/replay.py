"""A finished game, move by move, with the moments at which it could have gone better."""

from collections.abc import Callable, Collection, Sequence

from tachos_edu.coach.review import review
from tachos_edu.match import Match, Seat
from tachos_edu.render import table as drawn
from tachos_edu.render.controls import button, prompt
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.board import Board
from tachos_edu.screens.links import share_position
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.telling import against_best_reply, can_play_out, told
from tachos_edu.solver import can_solve


class Replay(Screen):
    """Shows the position before move `at` with that move lit, or at a moment the better one.
    The moments are those of `people`, the seats played at this screen; with none, everyone's."""

    def __init__(
        self,
        device: Device,
        match: Match,
        leave: Callable[[], None] | None = None,
        retry: Callable[[int], None] | None = None,
        play_out: Callable[[Match], None] | None = None,
        people: Collection[int] = (),
        seats: Sequence[Seat] = (),
    ) -> None:
        super().__init__(device)
        self.match, self.leave, self._retry, self._play_out = match, leave, retry, play_out
        found = review(match.states, match.moves)
        self.people = people
        self.moments = {each.index: each for each in found if not people or each.player in people}
        self.board = Board(device, seats or match.seats)
        self.go_to(0)

    def go_to(self, at: int) -> None:
        self.at, state, seats = at, self.match.states[at], self.board.seats
        self.confirming = False
        # The game is over, so the mover's hand is no secret now.
        view = state.view(state.turn)
        self.board.show(view)
        if at == len(self.match.moves):
            self.board.explain_result()
        elif moment := self.moments.get(at):
            self.board.light(moment.played if moment.better is None else moment.better)
            steps = told(moment.steps, moment.player, seats, self.people)
            self.board.explain(steps, self.t("replay.moment"), "hint")
        else:
            self.board.light(self.match.moves[at])
            self.board.explain_move(view, self.match.moves[at])

    def next_moment(self) -> None:
        self.go_to(min((at for at in self.moments if at > self.at), default=min(self.moments)))

    def retry(self) -> None:
        self.confirming = True

    def confirm(self) -> None:
        if self._retry:
            self._retry(self.at)

    def play_out(self) -> None:
        if self._play_out:
            self._play_out(against_best_reply(self.match, self.at, self.board.seats))

    def _to(self, way: str, at: int, kind: str = "") -> Node:
        """The button to the "first", "back", "next" or "last" move."""
        on = tap(self.go_to, at) if 0 <= at <= len(self.match.moves) and at != self.at else None
        label, repeats = self.t(f"replay.{way}"), way in ("back", "next")
        return button(label, on, icon=way, kind=kind, quiet=True, data_repeat=repeats)

    def _side(self) -> list[Child]:
        t, match, at = self.t, self.match, self.at
        playing = at < len(match.moves)
        summary = (
            t("replay.moments", count=len(self.moments)) if self.moments else t("replay.no_moments")
        )
        return [
            self.board.panel is not None and self.board.panel.scene(),
            playing
            and drawn.move_line(
                self.board.context(), match.kit, match.states[at].turn, match.moves[at], None, True
            ),
            button(summary, tap(self.next_moment), icon="star", kind="accent", key="moments")
            if self.moments
            else h("p.caption", summary),
            playing
            and self._retry
            and button(t("replay.retry"), tap(self.retry), icon="again", key="retry"),
            at in self.moments
            and self._play_out is not None
            and can_solve(match.states[at])
            and can_play_out(match, at, self.people)
            and button(t("table.play_out"), tap(self.play_out), icon="play", key="play-out"),
        ]

    def scene(self) -> Node:
        t, last = self.t, len(self.match.moves)
        if self.confirming:
            question = t("replay.lose_moves", count=last - self.at)
            yes = button(t("replay.retry"), tap(self.confirm), icon="again")
            return drawn.ask_first(t, question, yes, tap(self.go_to, self.at))
        where = (
            t("replay.move", number=self.at + 1, total=last) if self.at < last else t("replay.end")
        )
        tools = [
            self._to("first", 0),
            self._to("back", self.at - 1),
            self._to("next", self.at + 1, "primary"),
            self._to("last", last),
            self.leave is not None and button(t("replay.leave"), tap(self.leave), icon="close"),
            # A game that replays itself in a cell has no page for a link to open.
            self.leave is not None and share_position(t, self.board.view),
        ]
        side = h("div.commentary", self._side())
        return drawn.frame(prompt(where, t), self.board.scene(), side, tools, kind="watching")
