"""A game's page: set-up, the table, files, and coming back after a reload."""

from dataclasses import replace

from tachos_edu.core.arguments import integer, refused
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, checked_game
from tachos_edu.core.kit import kit_named, kit_of
from tachos_edu.i18n.messages import Message
from tachos_edu.match import LEVELS, Match, RobotFunction, Seat, saved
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
        self, device: Device, game: str | AnyGame, against: int | RobotFunction | None = None
    ) -> None:
        """`game` is a slug, or a position to play from; `against` then seats the computer."""
        rival = _rival(against)
        super().__init__(device)
        self.kit = kit_named(game) if isinstance(game, str) else kit_of(checked_game(game, "game"))
        self.kit.forget()
        self.slug = self.kit.slug
        # A board made from a position in a cell leaves the page's own game alone.
        self._named = isinstance(game, str)
        self.table: Table | None = None
        # What covers the table, if anything.
        self.cover: Screen | None = None
        self.menu_open = False
        if isinstance(game, str):
            self.new_game()
        else:
            seats = [
                Seat(n) if n == game.turn else replace(rival, number=n) for n in range(game.players)
            ]
            self._sit(Match.from_position(game, seats))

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
        self.table = Table(self.device, match, on_change=self._keep, tools=self._table_tools)
        self.cover, self.menu_open = None, False

    def _keep(self) -> None:
        if self.table and (self._named or self.table.match.start is None):
            self.device.write(f"game.{self.slug}", saved.dumps(self.table.match))

    def begin(self, match: Match) -> None:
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
            table.commentary.marks_switch(),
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
            self.table.match.clock.run(False)
        elif self.table:
            self.table.catch_up()

    def scene(self) -> Node:
        if self.table and not self.cover:
            return self._menu(self.table) if self.menu_open else self.table.scene()
        return self.cover.scene() if self.cover else h("div")
