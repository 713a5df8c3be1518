"""A game's page: set-up, the table, files, and coming back after a reload."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from tachos_edu.core.arguments import integer, refused
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move, checked_game
from tachos_edu.core.kit import kit_named
from tachos_edu.i18n.messages import Message
from tachos_edu.match import LEVELS, History, Match, RobotFunction, Seat, saved
from tachos_edu.render.controls import button, file_button, link, prompt
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.screens.demonstration import Demonstration, is_new_to
from tachos_edu.screens.screen import Device, Screen, read_upload
from tachos_edu.screens.setup import Setup
from tachos_edu.screens.table import Table


def _rival(against: int | RobotFunction | None) -> Seat:
    """The seat that `against` names: a person, a level, or a notebook's own robot."""
    if against is None or (level := integer(against)) in LEVELS:
        return Seat(1, level=integer(against))
    from tachos_edu.coach.robot import LevelRobot, name_of

    function = LevelRobot(0) if level == 0 else against
    if not callable(function):
        raise refused(against, "against", Message("robots.wanted.against"))
    if isinstance(function, LevelRobot) and function.level:
        return Seat(1, level=function.level)
    return Seat(1, name_of(function), LEVELS[0], function)


class Play(Screen):
    def __init__(
        self,
        device: Device,
        game: str | AnyGame | History,
        against: int | RobotFunction | None = None,
    ) -> None:
        """`game` is a slug, a position to play from, or a game to go on with. `against` gives the
        computer every seat but the one to move, and with a slug it skips the set-up."""
        self._rival = _rival(against)
        super().__init__(device)
        self.table: Table | None = None
        # What covers the table, if anything.
        self.cover: Screen | None = None
        self.menu_open = False
        if isinstance(game, History):
            match = game.resumed()
            if against is not None:
                match.seats = self._seated(match.seats, match.state.turn)
            self._sit_aside(match)
        elif not isinstance(game, str):
            self.set_position(checked_game(game, "game"))
        elif against is not None:
            kit, deal = kit_named(game), SystemRandom().getrandbits(52)
            self.set_position(kit.new_game(kit.players.default, {}, deal))
        else:
            self.kit, self._named = kit_named(game), True
            self.new_game()
        self.kit.forget()

    @property
    def slug(self) -> str:
        return self.kit.slug

    def _seated(self, seats: Sequence[Seat], turn: int) -> tuple[Seat, ...]:
        """A person is to move, and the rival takes the other seats."""
        mine = Seat(seats[turn].number) if seats[turn].level else seats[turn]
        return tuple(
            mine if place == turn else replace(self._rival, number=seat.number)
            for place, seat in enumerate(seats)
        )

    def _sit_aside(self, match: Match) -> None:
        """A board made in a cell leaves the page's own game alone."""
        self.kit, self._named = match.kit, False
        self._sit(match)

    def set_position(self, state: object) -> None:
        """Start again from a position, of this game or another."""
        position = checked_game(state)
        seats = self._seated([Seat(n) for n in range(position.players)], position.turn)
        self._sit_aside(Match.from_position(position, seats))

    def move(self, move: Move | str) -> None:
        """Play for whoever's turn it is. Raises IllegalMove, and then changes nothing."""
        if not self.table:
            match = Match.from_position(self.state)
            match.play(move)
            self._sit_aside(match)
            return
        self.table.match.play(move)
        self.table.come_back()
        self.resume()
        self._keep()

    @property
    def moves(self) -> list[Move]:
        return self.table.match.moves if self.table else []

    @property
    def state(self) -> AnyGame:
        """The position on the table; before the first game, an opening."""
        if self.table:
            return self.table.match.state
        opening: AnyGame = self.kit.new_game(self.kit.players.default, {}, 0)
        return opening

    def restore(self) -> None:
        if self.table:
            return
        if text := self.device.read(f"game.{self.slug}"):
            self._sit(self._load(text))
        elif is_new_to(self.device, self.slug):
            self.demonstrate()

    def _load(self, data: bytes | str) -> Match:
        match = saved.loads(data)
        if match.slug != self.slug:
            raise TachosError(Message("saved.other_game", title=Message(f"{match.slug}.title")))
        return match

    def _sit(self, match: Match) -> None:
        self.table = Table(
            self.device,
            match,
            on_change=self._keep,
            tools=self._table_tools,
            adders="named children" if self._named else "nobody",
            kept=self._named,
        )
        self.cover, self.menu_open = None, False

    def _keep(self) -> None:
        if self.table and self._named:
            self.device.write(f"game.{self.slug}", saved.dumps(self.table.match))

    def begin(self, match: Match) -> None:
        # A game set up on a cell's board becomes the page's own.
        self._named = self._named or match.start is None
        self._sit(match)
        self._keep()

    def rematch(self) -> None:
        if self.table:
            self.begin(self.table.match.rematch())

    def new_game(self) -> None:
        like = self.table.match if self.table else None
        self.cover = Setup(self.device, self.slug, self.begin, self._setup_tools, like)

    def demonstrate(self) -> None:
        before = self.cover

        def uncover() -> None:
            self.cover = before

        self.cover = Demonstration(self.device, self.slug, uncover)

    def resume(self) -> None:
        self.cover, self.menu_open = None, False

    def open_menu(self) -> None:
        self.menu_open = True

    def save(self) -> None:
        if self.table:
            text = saved.dumps(self.table.match)
            self.device.download(f"{self.slug}.tachos.json", text.encode(), "application/json")

    def open_file(self, upload: str) -> None:
        self.begin(self._load(read_upload(upload, saved.LARGEST_FILE)[1]))

    def _open_button(self) -> Node:
        return file_button(self.t("table.open"), entry(self.open_file), saved.LARGEST_FILE)

    def _rules_link(self) -> Node:
        return link(self.t("table.rules"), f"{self.slug}-rules", icon="book")

    def _setup_tools(self) -> Child:
        return [
            bool(self.table) and button(self.t("table.come_back"), tap(self.resume), icon="back"),
            self._rules_link(),
            button(self.t("table.demonstrate"), tap(self.demonstrate), icon="hand"),
            self._open_button(),
        ]

    def _table_tools(self) -> Child:
        rematch = button(
            self.t("table.rematch"), tap(self.rematch), icon="again", kind="primary.wide"
        )
        menu = button(
            self.t("table.menu"), tap(self.open_menu), icon="menu", quiet=True, key="menu"
        )
        return [menu, self.state.is_over and rematch]

    def _menu(self, table: Table) -> Node:
        t = self.t
        return h(
            "div.menu.card",
            prompt(t("table.paused"), t),
            button(t("table.come_back"), tap(self.resume), icon="play", kind="primary"),
            table.marks_switch(),
            [
                button(t("table.new_game"), tap(self.new_game), icon="people"),
                button(t("table.save"), tap(self.save), icon="save"),
                self._open_button(),
                self._rules_link(),
            ]
            if self.kit.is_listed
            else button(t("table.rematch"), tap(self.rematch), icon="again"),
            key="menu",
        )

    def catch_up(self) -> None:
        if self.table and (self.cover or self.menu_open):
            self.table.pause()
        elif self.table:
            self.table.catch_up()

    def scene(self) -> Node:
        if self.table and not self.cover:
            return self._menu(self.table) if self.menu_open else self.table.scene()
        return self.cover.scene() if self.cover else h("div")
