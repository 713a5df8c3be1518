"""What a board needs to know besides the position: who plays, and what may be tapped."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tachos_edu.i18n import Words
from tachos_edu.match import Seat
from tachos_edu.render import bench, icons
from tachos_edu.render.controls import button
from tachos_edu.render.faces import FACES, face, robot_face
from tachos_edu.render.scene import Attribute, Child, Node, Tap, flags, h

VERDICTS = {1: "wins", 0: "draws", -1: "loses"}
_VERDICT_ICONS = {1: "star", 0: "equal", -1: "down"}


class Spot(NamedTuple):
    """A place to tap: a piece, or one of the turn's buttons in the zone "do"."""

    zone: str
    place: int | str | tuple[int, int] = 0

    def __str__(self) -> str:
        return f"{self.zone}:{self.place}".replace(" ", "")


PLAY = Spot("do", "play")


def verdict_badge(value: int) -> Node:
    return h(f"span.verdict.{VERDICTS[value]}", icons.icon(_VERDICT_ICONS[value]), key="verdict")


def seat_avatar(seat: Seat) -> Node:
    shown: Child = seat.name[:1].upper() or seat.number + 1
    if seat.level:
        shown = robot_face(seat.level)
    elif seat.picture in FACES:
        shown = face(seat.picture)
    return h(f"span.avatar.seated.ink-{seat.number}", shown, aria_hidden=True)


@dataclass
class BoardContext:
    t: Words
    seats: Sequence[Seat]
    tap_for: Callable[[Spot], Tap | None] = lambda spot: None
    picked: Sequence[Spot] = ()
    # Lit by a hint.
    lit: Collection[Spot] = ()
    # The best that can still be had by tapping there: 1, 0 or -1.
    verdicts: Mapping[Spot, int] = field(default_factory=dict)
    # Where a demonstration's hand points.
    pointer: Spot | None = None
    # The move being put together, where the picked spots do not tell it all.
    draft: Any = None
    # A picture, with no turn to take.
    still: bool = False
    # Whether it may show what the picked pieces add up to. If not, the child works that out.
    helping: bool = True
    # A sum that is being asked, shown in place of the move so far.
    asking: Node | None = None
    # What the pieces that have just come into the hand stand for.
    drawn: Collection[Hashable] = ()

    def name(self, player: int) -> str:
        return self.t(self.seats[player].label)

    def ink(self, player: int) -> str:
        return f"ink-{self.seats[player].number}"

    def avatar(self, player: int) -> Node:
        return seat_avatar(self.seats[player])

    def nameplate(self, player: int) -> Node:
        return h("span.nameplate", self.avatar(player), h("span.name", self.name(player)))

    def _badges(self, spot: Spot | None) -> list[Child]:
        return [
            spot is not None and spot in self.verdicts and verdict_badge(self.verdicts[spot]),
            spot is not None and spot == self.pointer and h("span.pointer", icons.icon("hand")),
        ]

    def _label(self, spot: Spot | None, label: str) -> str:
        if spot is not None and spot in self.verdicts:
            label = self.t(f"board.marked.{VERDICTS[self.verdicts[spot]]}", label=label)
        return self.t("board.marked.hinted", label=label) if spot in self.lit else label

    def piece(
        self, spot: Spot | None, kind: str, label: str, *face: Child, **attributes: Attribute
    ) -> Node:
        """A number or a tile. It is a button even when it cannot be tapped, so that it stays
        the same element, and keeps its focus and its pencil strokes, from turn to turn."""
        if self.still:
            return h(
                f"span.piece.{kind}", face, on=None, role="img", aria_label=label, **attributes
            )
        on = self.tap_for(spot) if spot else None
        picked = spot in self.picked
        return bench.piece(
            kind,
            self._label(spot, label),
            on,
            face,
            self._badges(spot),
            cls=flags(picked=picked, lit=spot in self.lit),
            aria_pressed=picked if on else None,
            **attributes,
        )

    def action(
        self,
        spot: Spot,
        label: str,
        icon: str,
        kind: str = "",
        quiet: bool = False,
        **more: Attribute,
    ) -> Node:
        """One of the turn's buttons."""
        more = {"key": str(spot), "cls": flags(lit=spot in self.lit), **more}
        if spot in self.verdicts:
            more["aria_label"] = self._label(spot, label)
        node = button(label, self.tap_for(spot), icon=icon, kind=kind, quiet=quiet, **more)
        node.children += [badge for badge in self._badges(spot) if isinstance(badge, Node)]
        return node
