"""The protocol that the games share."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar

from tachos_edu.core.errors import BadOption, IllegalMove, quoted
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message, Value

LONGEST_NOTATION = 200
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‐": "-", "×": "X", "→": ">"})


class Move:
    """A move; `str(move)` is its notation."""

    @property
    def reveals(self) -> bool:
        """Whether it shows something hidden, so that it cannot be taken back."""
        return False

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True)
class Option:
    """A constructor argument that a table may choose. The first choice is the default."""

    name: str
    choices: tuple[int | str | bool, ...]

    def check(self, value: object) -> None:
        # True == 1 == 1.0 in Python, but only one of them is a player count.
        if not any(type(value) is type(choice) and value == choice for choice in self.choices):
            choices = ", ".join(map(repr, self.choices))
            raise BadOption(
                Message("game.bad_option", name=self.name, value=quoted(value), choices=choices)
            )


M = TypeVar("M", bound=Move)
T = TypeVar("T", bound=Hashable)


class Game(ABC, Generic[M]):
    """One position of a game: an immutable, hashable value."""

    slug: ClassVar[str]
    # Its place in a list of games.
    SHELF: ClassVar[int] = 99
    OPTIONS: ClassVar[tuple[Option, ...]]
    # Arguments that every game on a screen is made with.
    ON_SCREEN: ClassVar[dict[str, bool]] = {}
    # A game with hidden hands is dealt from `seed`, and its turns may be timed.
    HIDDEN_HANDS: ClassVar[bool] = False

    turn: int

    @abstractmethod
    def legal_moves(self) -> list[M]:
        """Each move once; none when the game is over."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @classmethod
    @abstractmethod
    def _read(cls, text: str) -> M | None:
        """The move that upper-case notation names, whether legal or not."""

    @abstractmethod
    def _after(self, move: M) -> Self:
        """The next state of an unfinished game; raises IllegalMove."""

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        scores = self.scores
        best = self._best(scores)
        return tuple(player for player, score in enumerate(scores) if score == best)

    def _best(self, scores: tuple[int, ...]) -> int:
        return max(scores)

    @classmethod
    def read_move(cls, move: M | str) -> M:
        """The move that a move or its notation names, whether legal or not."""
        text = str(move) if isinstance(move, Move | str) else ""
        read = None
        if len(text) <= LONGEST_NOTATION:
            read = cls._read(unicodedata.normalize("NFKC", text).translate(_SIGNS).upper().strip())
        if read is None:
            refuse(f"{cls.slug}.refused.notation", text=quoted(move))
        # A move object may also say which of two equal numbers was meant.
        return move if not isinstance(move, str) and move == read else read

    def play(self, move: M | str) -> Self:
        """The state after a move or its notation. Raises IllegalMove with the reason."""
        read = self.read_move(move)
        if self.is_over:
            refuse("game.over")
        return self._after(read)

    def view(self, seat: int | None) -> Any:
        """What one seat may know; None is an onlooker. The paper games hide nothing."""
        return self

    def describe(self, lang: str = DEFAULT_LANGUAGE) -> str:
        """The position as plain text."""
        from tachos_edu.render.still import as_text

        return as_text(self, lang)

    def __str__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        from tachos_edu.render.still import as_html

        return as_html(self, DEFAULT_LANGUAGE)

    def _set(self, **fields: object) -> None:
        self.__dict__.update(fields)

    def _with(self, **changes: object) -> Self:
        state = object.__new__(type(self))
        state.__dict__.update(self.__dict__, **changes)
        return state

    def _check_options(self, **values: object) -> None:
        for option in self.OPTIONS:
            option.check(values[option.name])

    @property
    def _next(self) -> int:
        return (self.turn + 1) % self.players


AnyGame = Game[Any]


def refuse(key: str, /, **values: Value) -> NoReturn:
    raise IllegalMove(Message(key, **values))


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", text)]


def first_missing(wanted: Iterable[T], have: Iterable[T]) -> tuple[T, int] | None:
    """The first item that `have` has too few of, and how many it has."""
    counts = Counter(have)
    for item, needed in Counter(wanted).items():
        if counts[item] < needed:
            return item, counts[item]
    return None


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def checked_digits(numbers: Iterable[int], lowest: int = 0, copies: int = 20) -> tuple[int, ...]:
    """The numbers of a position set up by hand."""
    digits = tuple(numbers)
    if any(type(n) is not int or not lowest <= n <= 9 or digits.count(n) > copies for n in digits):
        raise BadOption(Message("game.bad_position", value=quoted(digits)))
    return digits


def checked_turn(turn: int, players: int) -> int:
    Option("turn", tuple(range(players))).check(turn)
    return turn
