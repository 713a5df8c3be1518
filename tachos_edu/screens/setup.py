"""Before a game: the ladder of robots, and behind one button who plays and with which options."""

from collections.abc import Callable, Iterable, Iterator
from random import SystemRandom

from tachos_edu.core.kit import kit_named
from tachos_edu.core.options import Choice, Option
from tachos_edu.i18n import Words
from tachos_edu.match import LEVELS, Match, Seat
from tachos_edu.render.board_context import seat_avatar
from tachos_edu.render.controls import big_button, button, choices, prompt, switch
from tachos_edu.render.faces import robot_face
from tachos_edu.render.ladder import ladder, next_level
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.credit import wins_of
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.seats import children_in, seat_for, with_robot_names
from tachos_edu.screens.who import Newcomer, Who, name_button
from tachos_edu.solver import can_solve

# A child's id, or a robot's level.
Sitter = str | int
CLOCKS = (0, 30, 60, 120)
BY_LOT = -1


def option_controls(
    t: Words, slug: str, options: Iterable[Option[Choice]], chosen: dict[str, Choice]
) -> Iterator[Node]:
    """A tap on one changes `chosen`."""

    def set_option(name: str, value: Choice) -> None:
        chosen[name] = value

    for option in options:
        key, value = f"{slug}.option.{option.name}", option.chosen(chosen)
        if isinstance(value, bool):
            yield switch(t(key), value, tap(set_option, option.name, not value))
        else:
            named = ((choice, t(f"{key}.{choice}")) for choice in option.choices)
            yield choices(t(f"{key}.title"), named, value, set_option, option.name)


def clock_control(t: Words, seconds: int, set_seconds: Callable[[int], None]) -> Node:
    clocks = ((s, t("setup.seconds", seconds=s) if s else t("setup.no_clock")) for s in CLOCKS)
    return choices(t("setup.clock"), clocks, seconds, set_seconds)


class Setup(Screen):
    """`begin` gets the match and the child whose game it is. It starts out `like` the last one."""

    def __init__(
        self,
        device: Device,
        slug: str,
        begin: Callable[[Match, str], None],
        tools: Callable[[], Child] = lambda: None,
        like: Match | None = None,
    ) -> None:
        super().__init__(device)
        self.slug, self.kit, self.begin, self.tools = slug, kit_named(slug), begin, tools
        self.learners, self.who = Learners(device), Who(device)
        self.sitters: list[Sitter] = [self.learners.active, next_level(self._wins)]
        self.options = {option.name: option.default for option in self.kit.options}
        self.options.update(like.options if like else self.kit.first_options)
        if like:
            seats = sorted(like.seats, key=lambda seat: seat.number)
            seated = zip(seats, children_in(self.learners, seats), strict=True)
            self.sitters = [seat.level or who or GUEST for seat, who in seated]
        self.seconds = like.clock.seconds if like else 0
        self.starter = 0
        self.options_open = False
        self.newcomer: Newcomer | None = None

    @property
    def _wins(self) -> dict[int, int]:
        return wins_of(self.learners.record(), self.slug)

    def catch_up(self) -> None:
        """Another tab may have erased a child."""
        known = (*LEVELS, *self.learners.children)
        self.sitters = [who if who in known else GUEST for who in self.sitters]

    def open_options(self) -> None:
        self.options_open = True

    def close_options(self) -> None:
        self.options_open, self.newcomer = False, None

    def set_players(self, count: int) -> None:
        self.sitters = [*self.sitters, *[GUEST] * count][:count]
        self.newcomer = None
        if self.starter >= count:
            self.starter = 0

    def seat_child(self, number: int, who: str) -> None:
        """A child who has a seat already swaps with whoever is in this one."""
        if who != GUEST and who in self.sitters:
            self.sitters[self.sitters.index(who)] = self.sitters[number]
        self.sitters[number], self.newcomer = who, None

    def new_child(self, number: int) -> None:
        self.newcomer = Newcomer(self.device, lambda who: self.seat_child(number, who))

    def set_level(self, number: int, level: int | None) -> None:
        free = (who for who in self.learners.in_order() if who not in self.sitters)
        if level or self.sitters[number] in LEVELS:
            self.sitters[number] = level or next(free, GUEST)

    def set_seconds(self, seconds: int) -> None:
        self.seconds = seconds

    def set_starter(self, number: int) -> None:
        self.starter = number

    def _seats(self, sitters: list[Sitter]) -> list[Seat]:
        return [
            Seat(n, level=who) if isinstance(who, int) else seat_for(self.learners, who, Seat(n))
            for n, who in enumerate(sitters)
        ]

    def _begin(self, sitters: list[Sitter], first: int) -> None:
        seats, active = self._seats(sitters), self.learners.active
        children = [who for who in sitters if isinstance(who, str)]
        owner = children[0] if children and active not in children else active
        seats = [*seats[first:], *seats[:first]]
        self.begin(Match(self.slug, seats, self.options, seconds=self.seconds), owner)

    def play_robot(self, level: int) -> None:
        rivals = [level] * (self.kit.players.choices[0] - 1)
        self._begin([self.learners.active, *rivals], 0)

    def start(self) -> None:
        if self.options_open:
            by_lot = SystemRandom().randrange(len(self.sitters))
            self._begin(self.sitters, by_lot if self.starter == BY_LOT else self.starter)
        else:
            self.play_robot(next_level(self._wins))

    def _children(self, number: int) -> Node:
        learners, seated = self.learners, self.sitters[number]
        children = (
            name_button(
                learners, who, tap(self.seat_child, number, who), aria_pressed=who == seated
            )
            for who in [*learners.in_order(), GUEST]
        )
        new = button(self.t("who.new"), tap(self.new_child, number), icon="plus", kind="somebody")
        return h("div.row.sitters", children, new)

    def _levels(self, seat: Seat, perfect: bool) -> Node:
        names = {level: "perfect" if perfect and level == LEVELS[-1] else level for level in LEVELS}
        robots = (
            h(
                "button.btn.choice",
                h("span.avatar", robot_face(level), aria_hidden=True),
                self.t(f"setup.level.{name}"),
                on=tap(self.set_level, seat.number, level),
                aria_pressed=level == seat.level,
            )
            for level, name in names.items()
        )
        return h("div.row.levels", robots)

    def _seat(self, seat: Seat, perfect: bool) -> Node:
        t, n = self.t, seat.number
        kinds = (
            button(
                t(f"setup.{kind}"),
                tap(self.set_level, n, level),
                icon=kind,
                kind="choice",
                quiet=True,
                aria_pressed=level == seat.level,
            )
            for kind, level in (("person", None), ("robot", seat.level or LEVELS[0]))
        )
        plate = h("span.nameplate", seat_avatar(seat), h("span.name", t(seat.label)))
        return h(
            "div.seat.card",
            h("div.who", plate, kinds),
            self._levels(seat, perfect) if seat.level else self._children(n),
            role="group",
            aria_label=t("game.player", number=n + 1),
        )

    def _go(self, other: Node) -> Node:
        start = big_button(self.t("setup.start"), tap(self.start), "play")
        return h("div.go", start, h("div.row", other, self.tools()))

    def _ladder(self) -> Node:
        t = self.t
        options = button(t("setup.options"), tap(self.open_options), icon="people")
        return h(
            "div.robots",
            h("div.robots-top", prompt(t("setup.which_robot"), t), self.who.scene()),
            ladder(t, self._wins, lambda level: tap(self.play_robot, level)),
            self._go(options),
            data_view="ladder",
        )

    def scene(self) -> Node:
        if not self.options_open:
            return self._ladder()
        if self.newcomer and self.newcomer.stage != "closed":
            return self.newcomer.scene()
        t, counts = self.t, self.kit.players.choices
        seats = with_robot_names(self._seats(self.sitters), t)
        perfect = can_solve(Match(self.slug, seats, self.options).state)
        starters = [*((seat.number, t(seat.label)) for seat in seats), (BY_LOT, t("setup.by_lot"))]
        back = button(t("setup.robots"), tap(self.close_options), icon="back")
        return h(
            "div.setup",
            prompt(t("setup.prompt"), t),
            h(
                "div.seats",
                len(counts) > 1
                and choices(
                    t("setup.players"), ((n, str(n)) for n in counts), len(seats), self.set_players
                ),
                (self._seat(seat, perfect) for seat in seats),
            ),
            h(
                "div.options.card",
                choices(t("setup.starter"), starters, self.starter, self.set_starter),
                self.kit.timed and clock_control(t, self.seconds, self.set_seconds),
                option_controls(t, self.slug, self.kit.options, self.options),
            ),
            self._go(back),
            key="setup",
            data_view="setup",
        )
