"""One game between named seats, with every position that it went through."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import SystemRandom
from typing import Any, Self

from tachos_edu.core.errors import BadOption, TachosError, quoted
from tachos_edu.core.game import AnyGame, Move, Option
from tachos_edu.games import GAMES
from tachos_edu.i18n.messages import Message
from tachos_edu.match.clock import Clock

LEVELS = (1, 2, 3, 4)
LONGEST_NAME = 40
LONGEST_TURN = 3600
Options = Mapping[str, int | str | bool]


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

    @property
    def label(self) -> Message:
        if self.name:
            return Message("game.named", name=self.name)
        return Message("game.robot" if self.level else "game.player", number=self.number + 1)


def game_named(slug: object) -> type[AnyGame]:
    if not isinstance(slug, str) or slug not in GAMES:
        raise BadOption(Message("game.unknown", name=quoted(slug), choices=", ".join(GAMES)))
    return GAMES[slug]


class Match:
    """Seats are in playing order. `start` replaces the usual opening; such a match has no file."""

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
        game = game_named(slug)
        self.slug, self.seats, self.options = slug, tuple(seats), dict(options or {})
        self.seed = SystemRandom().getrandbits(52) if seed is None else seed
        self.start = start
        for name in self.options:
            Option("options", tuple(o.name for o in game.OPTIONS[1:])).check(name)
        arguments: dict[str, Any] = {"players": len(seats), **self.options, **game.ON_SCREEN}
        if game.HIDDEN_HANDS:
            arguments["seed"] = self.seed
        self.states: list[AnyGame] = [game(**arguments) if start is None else start]
        self.moves: list[Move] = []
        self.clock = Clock(seconds if game.HIDDEN_HANDS else 0)

    @property
    def state(self) -> AnyGame:
        return self.states[-1]

    @property
    def to_move(self) -> Seat:
        return self.seats[self.state.turn]

    def play(self, move: Move | str) -> None:
        """Raises IllegalMove, and then changes nothing."""
        before = self.state
        read = before.read_move(move)
        after = before.play(read)
        self._keep(read)
        self.moves.append(read)
        self.states.append(after)
        if after.turn != before.turn:
            self.clock.reset()

    def _keep(self, move: Move) -> None:
        """Called with a legal move before it counts, for a match that is stored as it goes."""

    def _undo_to(self) -> int | None:
        """A person's last move, unless something hidden was shown since."""
        for index in reversed(range(len(self.moves))):
            if self.moves[index].reveals:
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
            raise TachosError(Message("table.nothing_to_undo"))
        self.rewind(index)

    def rewind(self, moves: int) -> None:
        """Keep only the first moves."""
        del self.moves[moves:], self.states[moves + 1 :]
        self.clock.reset()

    def rematch(self) -> "Match":
        """A new game at the same table, started by the next player."""
        seats = (*self.seats[1:], self.seats[0])
        return Match(self.slug, seats, self.options, seconds=self.clock.seconds, start=self.start)

    @classmethod
    def from_position(cls, state: AnyGame, seats: Sequence[Seat] | None = None) -> Self:
        return cls(state.slug, seats or [Seat(n) for n in range(state.players)], start=state)
