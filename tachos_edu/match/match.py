"""One game between named seats, with every position that it went through."""

import unicodedata
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Any, Self

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move, refuse
from tachos_edu.core.kit import kit_named, kit_of
from tachos_edu.core.options import Option, Options
from tachos_edu.i18n.messages import Message
from tachos_edu.match.clock import Clock

LEVELS = (1, 2, 3, 4)
LONGEST_NAME = 40
LONGEST_TURN = 3600
RobotFunction = Callable[[Any], Move]


def clean_name(name: str) -> str:
    words = " ".join(unicodedata.normalize("NFC", name[: LONGEST_NAME * 4]).split())
    return "".join(letter for letter in words if letter.isprintable())[:LONGEST_NAME].strip()


@dataclass(frozen=True)
class Seat:
    """A player. `number` is theirs whoever starts, and gives their colour and default name."""

    number: int
    name: str = ""
    # The computer's level; None is a person.
    level: int | None = None
    # A notebook's own function, which then plays in place of that level.
    robot: RobotFunction | None = field(default=None, compare=False)
    # A child's face, which the device supplies. It is not saved with the game.
    picture: str = field(default="", compare=False)

    @property
    def label(self) -> Message:
        if self.name:
            return Message("game.named", name=self.name)
        return Message("game.robot" if self.level else "game.player", number=self.number + 1)


class Match:
    """Seats are in playing order. `start` replaces the usual opening."""

    def __init__(
        self,
        slug: str,
        seats: Sequence[Seat],
        options: Options | None = None,
        *,
        seed: int | None = None,
        seconds: int = 0,
        start: AnyGame | None = None,
    ) -> None:
        self.kit = kit = kit_named(slug) if start is None else kit_of(start)
        self.slug, self.seats, self.options = slug, tuple(seats), dict(options or {})
        self.seed = SystemRandom().getrandbits(52) if seed is None else seed
        self.start = start
        for name in self.options:
            Option("options", tuple(o.name for o in kit.options)).check(name)
        opening = kit.new_game(len(seats), self.options, self.seed) if start is None else start
        self.states: list[AnyGame] = [opening]
        self.moves: list[Move] = []
        self.clock = Clock(seconds if kit.timed else 0)
        # What was left on the clock at each move, so that taking one back gains no time.
        self._left_at: dict[int, float] = {}

    @property
    def state(self) -> AnyGame:
        return self.states[-1]

    @property
    def to_move(self) -> Seat:
        return self.seats[self.state.turn]

    def play(self, move: Move) -> None:
        """Raises IllegalMove, and then changes nothing."""
        before = self.state
        if before.is_over:
            refuse("game.over")
        read = before.read_move(move)
        after = before.play(read)
        self._keep(read)
        self._left_at[len(self.moves)] = self.clock.left
        self.moves.append(read)
        self.states.append(after)
        if after.turn != before.turn:
            self.clock.reset()

    def _keep(self, move: Move) -> None:
        """Called with a legal move before it counts, for a match that is stored as it goes."""

    def _undo_to(self) -> int | None:
        """A person's last move, unless a move since cannot be taken back."""
        for index in reversed(range(len(self.moves))):
            if self.kit.is_final(self.moves[index]):
                return None
            if self.seats[self.states[index].turn].level is None:
                return index
        return None

    @property
    def can_undo(self) -> bool:
        return self._undo_to() is not None

    def undo(self) -> None:
        index = self._undo_to()
        if index is None:
            raise TachosError("table.nothing_to_undo")
        same_turn = len({state.turn for state in self.states[index:]}) == 1
        left = self.clock.left if same_turn else self._left_at[index]
        self.rewind(index)
        self.clock.reset(left)

    def rewind(self, moves: int) -> None:
        """Keep only the first moves."""
        del self.moves[moves:], self.states[moves + 1 :]
        self.clock.reset()

    def copy(self) -> "Match":
        twin = copy(self)
        twin.states, twin.moves = [*self.states], [*self.moves]
        twin.clock = Clock(self.clock.seconds)
        return twin

    def rematch(self) -> "Match":
        """A new game at the same table, started by the next player."""
        seats = (*self.seats[1:], self.seats[0])
        return Match(self.slug, seats, self.options, seconds=self.clock.seconds, start=self.start)

    @classmethod
    def from_position(cls, state: AnyGame, seats: Sequence[Seat] | None = None) -> Self:
        return cls(
            kit_of(state).slug, seats or [Seat(n) for n in range(state.players)], start=state
        )


class History:
    """A match that can only be read."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def state(self) -> AnyGame:
        """The last position."""
        return self._match.state

    @property
    def states(self) -> list[AnyGame]:
        """Every position, from the first to the last."""
        return [*self._match.states]

    @property
    def moves(self) -> list[Move]:
        return [*self._match.moves]

    def resumed(self) -> Match:
        return self._match.copy()
