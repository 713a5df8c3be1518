"""A game's page: set-up, the table, files, and coming back after a reload."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import SystemRandom

from tachos_edu.coach.robot import LevelRobot, name_of
from tachos_edu.core.arguments import integer, refused
from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move, checked_game
from tachos_edu.core.kit import kit_named
from tachos_edu.i18n.messages import Message
from tachos_edu.match import LEVELS, History, Match, RobotFunction, Seat, saved
from tachos_edu.render.controls import button, file_button, link, notice, prompt
from tachos_edu.render.scene import Child, Node, Tap, entry, h, tap
from tachos_edu.render.table import ask_first
from tachos_edu.screens.demonstration import Demonstration, is_new_to
from tachos_edu.screens.kept import adopt_old_game, key_of_game
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.links import START, position_in, share_position
from tachos_edu.screens.screen import Device, Screen, read_upload
from tachos_edu.screens.setup import Setup
from tachos_edu.screens.table import Table


def _rival(against: int | RobotFunction | None) -> Seat:
    """The seat that `against` names: a person, a level, or a notebook's own robot."""
    if against is None or (level := integer(against)) in LEVELS:
        return Seat(1, level=integer(against))

    function = LevelRobot(0) if level == 0 else against
    if not callable(function):
        raise refused(against, "against", "robots.wanted.against")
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
        self.learners = Learners(device)
        # Whose game it is, where it is stored, and what was there when this screen last looked.
        self._child, self._key = GUEST, ""
        self._kept: str | None = None
        self._unreadable: Message | None = None
        # The tap that would begin another game, while the child is asked whether to.
        self._asking: Tap | None = None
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
            self._take_up(key_of_game(self.learners, self.slug))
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
        self.table.credit.aided()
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
        if not self._named:
            return
        adopt_old_game(self.learners, self.slug)
        self._take_up(key_of_game(self.learners, self.slug))
        setup = self.cover
        if isinstance(setup, Setup) and not self._kept and is_new_to(self.device, self.slug):

            def open_options() -> None:
                self.cover = setup
                setup.open_options()

            self.cover = Demonstration(self.device, self.slug, setup.start, open_options)
        if self.device.link == START:
            self._start_at_once()
        elif self.device.link:
            self._open_link(self.device.link)

    def _start_at_once(self) -> None:
        """Against the next robot, unless there is a game to go on with or a first one to watch."""
        self.device.take_link()
        if self.table and self.state.is_over:
            self.new_game()
        if isinstance(self.cover, Setup) and not self._unreadable:
            self.cover.start()

    def _open_link(self, link: str) -> None:
        """A shared position is kept beside the child's own game. The link stays in the address,
        so that a reload comes back to it."""
        state = position_in(link, self.slug)
        self._take_up(self.learners.key(f"linked.game.{self.slug}"))
        if self.table and self.table.match.start == state:
            return

        def confirm() -> None:
            self._sit(Match.from_position(state))
            self._keep()

        self._replace(self._key, confirm)

    def _take_up(self, key: str) -> None:
        """Go on with what is stored there. What cannot be read is told, and left as it is."""
        self._child, self._key, self._kept = self.learners.active, key, self.device.read(key)
        self.table = self._unreadable = self._asking = None
        try:
            if self._kept:
                self._sit(self._load(self._kept))
        except TachosError as error:
            self._unreadable = error.reason
        if not self.table:
            self.new_game()

    def catch_up(self) -> None:
        if self._named and self.learners.active != self._child:
            # A child chosen on the ladder stays there, with a way back to their own game.
            choosing = isinstance(self.cover, Setup)
            self._take_up(key_of_game(self.learners, self.slug))
            if choosing:
                self.new_game()
        elif self._named and self.device.read(self._key) != self._kept:
            before, cover = self.table, self.cover
            self._take_up(self._key)
            self.cover = cover or self.cover
            if self.table:
                self.table.elsewhere = not (before and before.match.moves == self.moves)
        if self.cover:
            self.cover.catch_up()
        if self.table and (self.cover or self.menu_open or self._asking):
            self.table.pause()
        elif self.table:
            self.table.catch_up()

    def _load(self, data: bytes | str) -> Match:
        match = saved.loads(data)
        if match.slug != self.slug:
            raise TachosError("saved.other_game", title=Message(f"{match.slug}.title"))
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
        self.cover, self.menu_open, self._unreadable, self._asking = None, False, None, None

    def _keep(self) -> None:
        if self.table and self._named:
            self._kept = saved.dumps(self.table.match)
            self.device.write(self._key, self._kept)

    def _would_lose(self, key: str | None) -> bool:
        """Whether a game is under way at a key, or on a cell's board."""
        if not self._named and self.moves and not self.state.is_over:
            return True
        if not (text := key and self.device.read(key)):
            return False
        try:
            stored = self._load(text)
        except TachosError:
            return True
        return bool(stored.moves) and not stored.state.is_over

    def begin(self, match: Match, owner: str | None = None) -> None:
        """Sit at a new game, in place of that of `owner`, who becomes the active child."""
        owner = owner or self.learners.active
        # A game set up on a cell's board becomes the page's own.
        named = self._named or (match.start is None and match.kit.is_listed)
        key = self.learners.game_key(self.slug, owner)

        def confirm() -> None:
            if owner != self.learners.active:
                self.learners.choose(owner)
            self.device.take_link()
            self._named, self._child, self._key = named, self.learners.active, key
            self._sit(match)
            self._keep()

        self._replace(key if named else None, confirm)

    def _replace(self, key: str | None, confirm: Callable[[], None]) -> None:
        """Go ahead, asking first if a game under way would be lost."""
        if self._would_lose(key):
            self._asking = tap(confirm)
        else:
            confirm()

    def keep_game(self) -> None:
        self._asking = None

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
        t, under_way = self.t, self.table is not None and not self.state.is_over
        back = button(t("table.come_back"), tap(self.resume), icon="back", kind="accent")
        if isinstance(self.cover, Setup) and self.cover.options_open:
            return [self.table is not None and back, self._open_button()]
        watch = button(t("table.demonstrate"), tap(self.demonstrate), icon="hand")
        return [under_way and back, watch, self._rules_link()]

    def _table_tools(self) -> Child:
        t, over = self.t, self.state.is_over
        menu = button(t("table.menu"), tap(self.open_menu), icon="menu", quiet=True, key="menu")
        robots = button(t("setup.robots"), tap(self.new_game), icon="robot", kind="accent")
        rematch = button(t("table.rematch"), tap(self.rematch), icon="again", kind="primary")
        return [menu, over and h("div.row.onward-games", self._named and robots, rematch)]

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
                share_position(t, table.board.view),
                self._rules_link(),
            ]
            if self.kit.is_listed
            else button(t("table.rematch"), tap(self.rematch), icon="again"),
            key="menu",
            data_view="menu",
        )

    def scene(self) -> Node:
        t = self.t
        if self._asking:
            yes = button(t("table.replace_game"), self._asking, icon="play")
            return ask_first(t, t("table.lose_game"), yes, tap(self.keep_game))
        if self.table and not self.cover:
            return self._menu(self.table) if self.menu_open else self.table.scene()
        trouble = self._unreadable is not None and notice(t(self._unreadable), "trouble")
        return h("div", trouble, self.cover.scene() if self.cover else None)
