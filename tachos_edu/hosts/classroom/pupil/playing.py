"""One seat at a match that other devices share."""

from tachos_edu.core.game import Move
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen
from tachos_edu.render.controls import button, notice
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.database import NotStored
from tachos_edu.school.games import Player, Robot, StoredMatch, new_match
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.links import share_position
from tachos_edu.screens.replay import Replay
from tachos_edu.screens.table import Table


class OwnHandReplay(Replay):
    """Even a finished game keeps the other hands hidden: the next table may have the same deal."""

    def __init__(self, table: Table, seat: int) -> None:
        self.seat = seat
        super().__init__(table.device, table.match, table.come_back, people=[seat])

    def go_to(self, at: int) -> None:
        match, state = self.match, self.match.states[at]
        if state.turn == self.seat or at == len(match.moves):
            super().go_to(at)
        else:
            self.at = at
            self.board.explain_move(state.view(None), match.moves[at])
        if state.turn != self.seat:
            panel = self.board.panel
            self.board.show(state.view(self.seat))
            self.board.panel = panel


class SharedTable(Table):
    match: StoredMatch

    def __init__(self, place: PupilScreen, match: StoredMatch) -> None:
        self.place, self.room = place, place.room
        self.seat = match.pupils.index(place.pupil.id)
        self.others = set(match.people) - {place.pupil.id}
        self._away = False
        super().__init__(place.device, match, {self.seat}, on_change=self._tell, tools=self._tools)

    def _tell(self) -> None:
        self.room.changed(self.others)

    def _play(self, move: Move | str) -> None:
        mine = self.match.state.turn == self.seat
        try:
            super()._play(move)
        except NotStored:
            # Put the pieces back, so that the move is made again in the usual way.
            self._shown = None
            raise
        school = self.room.school
        pupil = school.roll.pupil(self.place.pupil.id)
        # A move that stands ends a run of refused ones, even if the board did its sum.
        if mine and move != "timeout" and school.results.is_stuck(pupil):
            school.roll.move([pupil.id], pupil.activity)

    def step_away(self) -> None:
        if self.match.state.turn == self.seat:
            self.match.clock.run(False)
        if not self._away:
            self._away = True
            self._tell()

    def replay(self) -> None:
        if self.match.kit.hides_hands:
            self.detour = OwnHandReplay(self, self.seat)
        else:
            super().replay()

    def _absent(self) -> set[int]:
        online, roll = self.room.online(), self.room.school.roll
        here = self.match.activity
        return {p for p in self.others if p not in online or roll.pupil(p).activity != here}

    def rematch(self) -> None:
        match = self.match
        seats = zip(match.seats, match.pupils, strict=True)
        players: list[Player] = [pupil or Robot(seat.level or 1) for seat, pupil in seats]
        opening = new_match(match.slug, len(players), match.options, match.clock.seconds)
        self.room.school.start(self.place.class_id, opening, [*players[1:], players[0]])
        self._tell()

    def _tools(self) -> Child:
        t, rivals = self.t, tap(self.place.go, Route("game", self.match.slug))
        if not self.match.state.is_over:
            options = button(t("setup.options"), rivals, icon="people", key="options")
            return [share_position(t, self.board.view), not self.others and options]
        # A rematch takes everyone along, so it needs them all to be still here.
        if self._absent():
            home = tap(self.place.go, HOME)
            return button(t("class.desk.home"), home, icon="home", kind="primary.wide")
        robots = not self.others and button(t("setup.robots"), rivals, icon="robot", kind="accent")
        rematch = button(t("table.rematch"), tap(self.rematch), icon="again", kind="primary")
        return h("div.row.onward-games", robots, rematch)

    def catch_up(self) -> None:
        was_running, self._away = self.match.clock.running, False
        super().catch_up()
        if self.match.clock.running != was_running:
            self._tell()

    def scene(self) -> Node:
        match, scene = self.match, super().scene()
        missed = not match.state.is_over and match.pupils[match.state.turn] in self._absent()
        waiting = missed and notice(self.t("class.desk.absent", name=match.to_move.label))
        return h("div.class-table", waiting, scene)
