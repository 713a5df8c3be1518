"""Before a game: who plays, with which options, and who starts."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from tachos_edu.core.kit import kit_named
from tachos_edu.core.options import Choice, Option, Options
from tachos_edu.i18n import Words
from tachos_edu.match import LEVELS, Match, Seat, clean_name
from tachos_edu.match.match import LONGEST_NAME
from tachos_edu.render.board_context import BoardContext
from tachos_edu.render.controls import button, choices, prompt, switch, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.solver import can_solve

CLOCKS = (0, 30, 60, 120)
BY_LOT = -1


def option_control(
    t: Words,
    slug: str,
    option: Option[Choice],
    chosen: Options,
    set_option: Callable[[str, Choice], None],
) -> Node:
    key, value = f"{slug}.option.{option.name}", option.chosen(chosen)
    if isinstance(value, bool):
        return switch(t(key), value, tap(set_option, option.name, not value))
    named = ((choice, t(f"{key}.{choice}")) for choice in option.choices)
    return choices(t(f"{key}.title"), named, value, lambda v: tap(set_option, option.name, v))


class Setup(Screen):
    def __init__(
        self,
        device: Device,
        slug: str,
        begin: Callable[[Match], None],
        tools: Callable[[], Child] = lambda: None,
        like: Match | None = None,
    ) -> None:
        super().__init__(device)
        self.slug, self.kit, self.begin, self.tools = slug, kit_named(slug), begin, tools
        self.seats = (
            sorted(like.seats, key=lambda s: s.number) if like else [Seat(0), Seat(1, level=1)]
        )
        self.options = {option.name: option.default for option in self.kit.options}
        self.options.update(like.options if like else {})
        self.seconds = like.clock.seconds if like else 60
        self.starter = 0

    def set_players(self, count: int) -> None:
        self.seats = [*self.seats[:count], *(Seat(n) for n in range(len(self.seats), count))]
        if self.starter >= count:
            self.starter = 0

    def rename(self, name: str, number: int) -> None:
        self.seats[number] = replace(self.seats[number], name=clean_name(name))

    def set_level(self, number: int, level: int | None) -> None:
        self.seats[number] = replace(self.seats[number], level=level)

    def set_option(self, name: str, value: Choice) -> None:
        self.options[name] = value

    def set_seconds(self, seconds: int) -> None:
        self.seconds = seconds

    def set_starter(self, number: int) -> None:
        self.starter = number

    def _match(self, first: int) -> Match:
        seats = [*self.seats[first:], *self.seats[:first]]
        return Match(self.slug, seats, self.options, seconds=self.seconds)

    def start(self) -> None:
        by_lot = SystemRandom().randrange(len(self.seats))
        self.begin(self._match(by_lot if self.starter == BY_LOT else self.starter))

    def _seat(self, seat: Seat, perfect: bool) -> Node:
        t, n = self.t, seat.number
        name = text_field(
            t("setup.name_of", number=n + 1),
            seat.name,
            entry(self.rename, n),
            placeholder=t(replace(seat, name="").label),
            maxlength=LONGEST_NAME,
        )
        person = tap(self.set_level, n, None)
        robot = tap(self.set_level, n, seat.level or LEVELS[0])
        names = [
            f"setup.level.{'perfect' if perfect and level == LEVELS[-1] else level}"
            for level in LEVELS
        ]
        levels = (
            button(
                t(key),
                tap(self.set_level, n, level),
                kind="choice",
                aria_pressed=level == seat.level,
            )
            for level, key in zip(LEVELS, names, strict=True)
        )
        return h(
            "div.seat.card",
            h(
                "div.who",
                BoardContext(t, self.seats).avatar(n),
                name,
                button(
                    t("setup.person"),
                    person,
                    icon="person",
                    kind="choice",
                    quiet=True,
                    aria_pressed=not seat.level,
                ),
                button(
                    t("setup.robot"),
                    robot,
                    icon="robot",
                    kind="choice",
                    quiet=True,
                    aria_pressed=bool(seat.level),
                ),
            ),
            bool(seat.level) and h("div.row.levels", levels),
            role="group",
            aria_label=t("game.player", number=n + 1),
        )

    def scene(self) -> Node:
        t, counts = self.t, self.kit.players.choices
        perfect = can_solve(self._match(0).state)
        starters = [
            *((seat.number, t(seat.label)) for seat in self.seats),
            (BY_LOT, t("setup.by_lot")),
        ]
        clocks = ((s, t("setup.seconds", seconds=s) if s else t("setup.no_clock")) for s in CLOCKS)
        return h(
            "div.setup",
            prompt(t("setup.prompt"), t),
            h(
                "div.seats",
                len(counts) > 1
                and choices(
                    t("setup.players"),
                    ((n, str(n)) for n in counts),
                    len(self.seats),
                    lambda n: tap(self.set_players, n),
                ),
                (self._seat(seat, perfect) for seat in self.seats),
            ),
            h(
                "div.options.card",
                choices(
                    t("setup.starter"), starters, self.starter, lambda n: tap(self.set_starter, n)
                ),
                self.kit.timed
                and choices(
                    t("setup.clock"), clocks, self.seconds, lambda s: tap(self.set_seconds, s)
                ),
                (
                    option_control(t, self.slug, o, self.options, self.set_option)
                    for o in self.kit.options
                ),
            ),
            h(
                "div.go",
                button(
                    t("setup.start"),
                    tap(self.start),
                    icon="play",
                    kind="primary.big",
                    data_focus=True,
                ),
                h("div.row", self.tools()),
            ),
            key="setup",
        )
