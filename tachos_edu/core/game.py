"""What a game is: four members that its author writes, and all that follows from them."""

import unicodedata
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Protocol, Self, TypeAlias, TypeVar

from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import IllegalMove, TachosError, quoted
from tachos_edu.core.kit import kit_of
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Value

# Any hashable value; `str(move)` is its notation.
Move: TypeAlias = Hashable
M = TypeVar("M", bound=Move)

LONGEST_NOTATION = 200
_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‐": "-", "×": "X", "→": ">"})


class View(Protocol):
    """What one seat knows. Where nothing is hidden, that is the state itself."""

    @property
    def turn(self) -> int: ...
    @property
    def players(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def winners(self) -> tuple[int, ...]: ...
    def legal_moves(self) -> Iterable[Move]: ...


class Game(Generic[M]):
    """One position of a game: an immutable, hashable value.

    A game of your own is a frozen dataclass with `turn`, `legal_moves`, `after` and `scores`.
    It can then be played, solved, hinted and reviewed.

    >>> from dataclasses import dataclass
    >>> @dataclass(frozen=True)
    ... class RaceTo10(Game):
    ...     total: int = 0
    ...     turn: int = 0
    ...     def legal_moves(self):
    ...         return [n for n in (1, 2) if self.total + n <= 10]
    ...     def after(self, move):
    ...         return RaceTo10(self.total + move, 1 - self.turn)
    ...     @property
    ...     def scores(self):
    ...         return tuple(int(self.total == 10 and p != self.turn) for p in (0, 1))
    >>> RaceTo10(8).play(2).winners
    (0,)
    """

    # Declared for the type checker alone, so that each may be a field or a property.
    if TYPE_CHECKING:
        turn: int

        @property
        def scores(self) -> tuple[int, ...]: ...

    def legal_moves(self) -> Iterable[M]:
        """Each move once. When none is left, the game is over."""
        raise bad_game(self, "missing", member="legal_moves")

    def after(self, move: M) -> Self:
        """The state after one of `legal_moves()`. It trusts the move; `play` checks it."""
        raise bad_game(self, "missing", member="after")

    @property
    def players(self) -> int:
        """How many play."""
        return len(_scores(self))

    @property
    def is_over(self) -> bool:
        """Whether no move is left."""
        return not moves_of(self)

    @property
    def winners(self) -> tuple[int, ...]:
        """The players with the highest score; empty until the game is over."""
        return leaders(_scores(self)) if self.is_over else ()

    def read_move(self, move: M | str) -> M:
        """The move that a move or its notation names. Raises IllegalMove."""
        moves = moves_of(self)
        if isinstance(move, Hashable) and move in moves:
            return moves[moves.index(move)]
        if isinstance(move, str):
            exact = [listed for listed in moves if str(listed) == move]
            typed = "".join(as_typed(move).split())
            alike = exact or [m for m in moves if "".join(as_typed(str(m)).split()) == typed]
            if len(alike) == 1:
                return alike[0]
        raise unlisted(move, moves)

    def play(self, move: M | str) -> Self:
        """The state after a move or its notation. Raises IllegalMove with the reason."""
        if self.is_over:
            refuse("game.over")
        return successor(self, self.read_move(move))

    def view(self, seat: int | None) -> View:
        """What one seat may know; None is an onlooker."""
        return self

    def describe(self, lang: str = DEFAULT_LANGUAGE) -> str:
        """The position as plain text."""
        _member(self, "turn")
        return kit_of(self).as_text(self, lang)

    def __str__(self) -> str:
        return self.describe()

    def _repr_html_(self) -> str:
        return kit_of(self).as_html(self, DEFAULT_LANGUAGE)


AnyGame = Game[Any]
G = TypeVar("G", bound=AnyGame)


def refuse(key: str, /, **values: Value) -> NoReturn:
    raise IllegalMove(key, **values)


def unlisted(move: object, moves: Iterable[Move]) -> IllegalMove:
    listed = ", ".join(map(str, moves))
    choices = listed if len(listed) <= 80 else listed[:80].rpartition(", ")[0] + ", …"
    return IllegalMove("game.unlisted", move=quoted(move), choices=choices)


def as_typed(text: str) -> str:
    """Notation in upper case and plain signs. What is too long to be any becomes empty."""
    if len(text) > LONGEST_NOTATION:
        return ""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).upper().strip()


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    best = max(scores)
    return tuple([player for player, score in enumerate(scores) if score == best])


def bad_game(state: object, why: str, **values: Value) -> TachosError:
    return TachosError(f"game.own.{why}", game=type(state).__name__, **values)


def moves_of(state: Game[M]) -> list[M]:
    """The legal moves as a list, whatever collection the game's author chose."""
    moves = state.legal_moves()
    if not isinstance(moves, Iterable):
        raise bad_game(state, "moves", value=quoted(moves))
    return list(moves)


def successor(state: G, move: Move) -> G:
    """`state.after(move)`, with the slips that a new author makes named."""
    after = state.after(move)
    if after is None or not isinstance(after, Game):
        raise bad_game(state, "after", value=quoted(after))
    return after


def advance(state: G, move: Move) -> G:
    """The state after a move that is known to be legal. A rule may also be changed by replacing
    `play`, which is then asked."""
    usual = type(state).play.__module__.startswith("tachos_edu.")
    return successor(state, move) if usual else state.play(move)


def played_out(state: G, dice: Dice) -> list[G]:
    """Every position of a game of random moves, from `state` to its end."""
    states = [state]
    while not states[-1].is_over:
        states.append(states[-1].play(dice.pick(moves_of(states[-1]))))
    return states


def _scores(state: AnyGame) -> tuple[int, ...]:
    scores = _member(state, "scores")
    if not isinstance(scores, tuple | list) or not scores:
        raise bad_game(state, "scores", value=quoted(scores))
    return tuple(scores)


def _member(state: AnyGame, name: str) -> object:
    # Not hasattr on the state, which would hide an AttributeError inside the author's property.
    if name not in dir(type(state)) and name not in vars(state):
        raise bad_game(state, "missing", member=name)
    if callable(value := getattr(state, name)):
        raise bad_game(state, "method", member=name)
    return value


def checked_view(view: View, argument: str) -> View:
    """A position, or one seat's view of a listed game."""
    return view if kit_of(view).is_listed else checked_game(view, argument)


def checked_game(state: object, argument: str = "state") -> AnyGame:
    """A position that a notebook handed over, or a TachosError that says what it lacks."""
    if isinstance(state, type) and issubclass(state, Game):
        raise TachosError("game.own.class", game=state.__name__)
    if not isinstance(state, Game):
        raise TachosError("game.not_a_position", name=argument, value=quoted(state))
    if kit_of(state).is_listed:
        return state
    if type(state).after is Game.after:
        raise bad_game(state, "missing", member="after")
    turn, moves = _member(state, "turn"), moves_of(state)
    if turn not in range(len(_scores(state))):
        raise bad_game(state, "turn", value=quoted(turn), last=state.players - 1)
    for what, value in (("state", state), ("move", tuple(moves))):
        try:
            hash(value)
        except TypeError as error:
            raise bad_game(state, f"unhashable_{what}", detail=str(error)) from None
    return state
