"""What the games of this package share: notation that can name a wrong move, a reason for each
refusal, and any position as a line of text."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import ClassVar, Self, TypeVar

from tachos_edu.core.errors import BadOption, IllegalMove, quoted
from tachos_edu.core.game import Game, as_typed, moves_of, refuse, successor, unlisted
from tachos_edu.core.options import Option

_MOST_NUMBERS = 200


class TableMove:
    """A move that shows as its notation."""

    def __repr__(self) -> str:
        return f"<{self}>"


M = TypeVar("M", bound=TableMove)
T = TypeVar("T")


class TableGame(Game[M]):
    slug: ClassVar[str]
    _move_classes: ClassVar[tuple[type, ...]]
    # Whether a subclass has replaced `legal_moves`, which then has the last word.
    _own_moves: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "slug" in vars(cls):
            return
        if "__init__" not in vars(cls):
            # Or @dataclass would write one that asks for every field.
            cls.__init__ = cls.__init__  # type: ignore[method-assign]
        if "legal_moves" in vars(cls):
            cls._own_moves = True
            if "is_over" not in vars(cls):
                cls.is_over = Game.is_over  # type: ignore[method-assign]

    @classmethod
    def _read(cls, text: str) -> M | None:
        """The move that upper-case notation names, whether legal or not."""
        raise NotImplementedError

    def _check(self, move: M) -> None:
        """Raises IllegalMove with the reason, unless the move is legal."""
        raise NotImplementedError

    def _words(self) -> Iterable[object]:
        """The position, for `notation`."""
        raise NotImplementedError

    @classmethod
    def from_words(cls, words: Sequence[str]) -> Self:
        """The position that `_words` gave, in lower case. Raises ValueError."""
        raise NotImplementedError

    def notation(self) -> str:
        """The position as one line of text, which `from_notation` reads."""
        return " ".join([self.slug, *map(str, self._words())])

    @classmethod
    def parse_move(cls, move: M | str) -> M:
        """The move that a move or its notation names, whether legal or not."""
        if not isinstance(move, str) and isinstance(move, cls._move_classes):
            return move
        read = cls._read(as_typed(move)) if isinstance(move, str) else None
        if read is None:
            refuse(f"{cls.slug}.refused.notation", text=quoted(move))
        return read

    def read_move(self, move: M | str) -> M:
        try:
            return self.parse_move(move)
        except IllegalMove:
            if not self._own_moves:
                raise
            return super().read_move(move)

    def play(self, move: M | str) -> Self:
        read = self.read_move(move)
        if self.is_over:
            refuse("game.over")
        if not self._own_moves:
            self._check(read)
        elif read not in (moves := moves_of(self)):
            self._check(read)
            raise unlisted(str(read), moves)
        return successor(self, read)

    def _set(self, **fields: object) -> None:
        self.__dict__.update(fields)

    def _with(self, **changes: object) -> Self:
        state = object.__new__(type(self))
        state.__dict__.update(self.__dict__, **changes)
        return state


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]+", text)]


def digits_word(digits: Iterable[int]) -> str:
    return "".join(map(str, digits)) or "-"


def word_digits(word: str) -> list[int]:
    return [] if word == "-" else [int(letter) for letter in word]


def first_missing(wanted: Sequence[T], have: Sequence[T]) -> tuple[T, int] | None:
    """The first item that `have` has too few of, and how many it has."""
    for item in wanted:
        if (count := have.count(item)) < wanted.count(item):
            return item, count
    return None


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def checked_list(name: str, items: Iterable[T]) -> tuple[T, ...]:
    """An argument of a position set up by hand."""
    listed = tuple(islice(items, _MOST_NUMBERS + 1)) if isinstance(items, Iterable) else None
    if listed is None or len(listed) > _MOST_NUMBERS:
        raise BadOption("game.bad_list", name=name, value=quoted(items))
    return listed


def checked_digits(
    name: str, numbers: Iterable[int], lowest: int = 0, copies: int = 20
) -> tuple[int, ...]:
    digit = Option(name, tuple(range(lowest, 10)))
    digits = tuple(map(digit.check, checked_list(name, numbers)))
    if any(digits.count(n) > copies for n in digits):
        raise BadOption("game.bad_position", value=quoted(digits))
    return digits


def checked_turn(turn: int, players: int, name: str = "turn") -> int:
    if type(turn) is int and 0 <= turn < players:
        return turn
    return Option(name, tuple(range(players))).check(turn)
