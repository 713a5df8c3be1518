"""A move being put together, one tap at a time."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import PLAY, Spot

V = TypeVar("V")
M = TypeVar("M", bound=Move)


class Picker(ABC, Generic[V, M]):
    """It knows the order of the taps and no rule: the game judges what it makes."""

    # A position and a move that show what a turn is like.
    demonstration: ClassVar[tuple[AnyGame, str] | None] = None

    def __init__(self, view: V, last: M | None = None) -> None:
        self.view = view
        self.picked: list[Spot] = []
        # A second move that the last tap also asked for.
        self.then: M | None = None

    @abstractmethod
    def pieces(self) -> Mapping[Spot, Hashable]:
        """The pieces that can be picked, and what each stands for."""

    @staticmethod
    @abstractmethod
    def parts(move: M) -> Sequence[Hashable]:
        """What a move's pieces stand for, in the order in which they are tapped."""

    @abstractmethod
    def touch(self, spot: Spot) -> M | None:
        """Take a tap. Returns the move, legal or not, once it is whole."""

    @abstractmethod
    def prompt(self) -> Message: ...

    def buttons(self) -> list[Spot]:
        """The other spots that answer a tap now."""
        return []

    def viewpoints(self) -> list[Spot]:
        """Spots that only change what is in sight, and so answer out of turn too."""
        return []

    def draft(self) -> Any:
        return None

    def spots_of(self, move: M) -> list[Spot]:
        """A move's pieces."""
        free, spots = dict(self.pieces()), []
        for part in self.parts(move):
            spots.append(next(spot for spot in free if free[spot] == part))
            del free[spots[-1]]
        return spots

    def route(self, move: M) -> list[Spot]:
        """The taps that make a move, from nothing picked."""
        return self.spots_of(move)

    def verdicts(self, values: Mapping[M, int]) -> dict[Spot, int]:
        """For each next tap, the value of the best move that it can lead to."""
        pieces = self.pieces()
        chosen = [pieces[spot] for spot in self.picked]
        best: dict[Hashable, int] = {}
        found: dict[Spot, int] = {}
        for move, value in values.items():
            rest = list(self.parts(move))
            if all(rest.count(part) >= chosen.count(part) for part in chosen):
                for part in chosen:
                    rest.remove(part)
                if not rest:
                    found[self.route(move)[-1] if not chosen else PLAY] = value
                for part in rest:
                    best[part] = max(value, best.get(part, value))
        for spot, part in pieces.items():
            if part in best and spot not in self.picked:
                found[spot] = best[part]
        return found

    def in_zone(self, zone: str) -> list[Spot]:
        return [spot for spot in self.picked if spot.zone == zone]

    def places(self, zone: str) -> tuple[int, ...]:
        return tuple(spot.place for spot in self.in_zone(zone) if isinstance(spot.place, int))

    def toggle(self, spot: Spot, most: int) -> None:
        """Pick or put back a piece. One too many takes the place of the last one picked."""
        if spot in self.picked:
            self.picked.remove(spot)
            return
        if len(same := self.in_zone(spot.zone)) >= most:
            self.picked.remove(same[-1])
        self.picked.append(spot)
