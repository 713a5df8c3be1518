"""A kit is all that a game hands to the machinery. The machinery finds it here, and so names no
game. Each part is a module of the game's folder, loaded when it is first asked for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.core.options import Option, Options
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.core import parts
    from tachos_edu.screens.picker import Picker
    from tachos_edu.screens.trial import Challenge

# A game's states, a seat's view of one, and its moves.
G = TypeVar("G")
V = TypeVar("V")
M = TypeVar("M")


class Kit(ABC, Generic[G, V, M]):
    """`games.plain.kit.PlainKit` supplies every part; a game's kit replaces those it has."""

    # Names the game in files, addresses and catalogues.
    slug: str
    # The classes of its states and, where hands are hidden, of its views.
    classes: tuple[type, ...] = ()
    players: Option[int] = Option("players", (2,))
    options: tuple[Option[int | str | bool], ...] = ()
    # Those of the game that one tap starts, where the defaults would not suit a beginner.
    first_options: Options = MappingProxyType({})
    # Whether a seat sees only its own hand, and whether a turn may have a clock.
    hides_hands = False
    timed = False
    # What `tachos print` calls its `sheet`, if it has one.
    printable = ""

    # The parts. `load` sets each one when it is first asked for.
    board: "parts.BoardPart[V, M]"
    picker: "type[Picker[Any, Any]]"
    solver: "parts.SolverPart[G, M]"
    opponent: "parts.OpponentPart[G, V, M]"
    explain: "parts.ExplainPart[V, M]"
    hints: "parts.HintsPart[V, M]"
    reasons: "parts.ReasonsPart[G, M]"
    review: "parts.ReviewPart[G, M]"
    # What a child works out in this game, if the board can leave it to them.
    sums: "parts.SumsPart[V, M] | None"
    # By kind.
    puzzles: "Mapping[str, parts.PuzzleMaker]"
    # The rules as small challenges, in teaching order.
    walkthrough: "Mapping[str, Challenge]"
    sheet: "parts.SheetPart"

    @abstractmethod
    def load(self, part: str) -> None:
        """Import a part and set the attribute of that name. Parts that are used together may come
        together, so long as a board loads neither SymPy nor ReportLab."""

    # Hidden from the type checker, which would take any misspelt attribute for a part.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            self.load(name)
            return super().__getattribute__(name)

    def __reduce__(self) -> tuple[object, ...]:
        # A copy of a match shares its kit, whose modules cannot be copied.
        return (kit_named, (self.slug,)) if self.is_listed else (_for_others, self.classes)

    @abstractmethod
    def new_game(self, players: int, options: Options, seed: int) -> G:
        """The opening of a game on screen. `seed` decides a deal."""

    def parse_move(self, move: object) -> M:
        """The move that notation names, whether legal or not. Raises IllegalMove."""
        read: M = self.classes[0].parse_move(move)  # type: ignore[attr-defined]
        return read

    def dealt_again(self, state: G, seed: int) -> G:
        """Where a game starts from a deal, the same game with another."""
        return state

    def is_final(self, move: M) -> bool:
        """Whether a move cannot be taken back, as one that shows something hidden."""
        return False

    def forget(self) -> None:
        """Drop what earlier searches found."""

    def title(self, view: V) -> Message:
        return Message(f"{self.slug}.title")

    def goal(self, view: V) -> Message:
        return Message(f"{self.slug}.goal")

    @abstractmethod
    def as_text(self, state: G, lang: str) -> str: ...

    @abstractmethod
    def as_html(self, state: G, lang: str) -> str: ...

    @property
    def is_listed(self) -> bool:
        """Whether the game has a name by which it can be set up, saved and opened."""
        return GAMES.get(self.slug) is self


AnyKit = Kit[Any, Any, Any]

# The listed games by slug, filled by `tachos_edu.games`.
GAMES: dict[str, AnyKit] = {}
_BY_CLASS: dict[type, AnyKit] = {}
_for_others: Callable[[type], AnyKit]


def list_games(*kits: AnyKit, others: Callable[[type], AnyKit]) -> None:
    """`others` gives the kit of any other class of game."""
    global _for_others
    _for_others = others
    for kit in kits:
        GAMES[kit.slug] = kit
        _BY_CLASS.update(dict.fromkeys(kit.classes, kit))


def kit_of(view: object) -> AnyKit:
    """The kit of a state or a view. A subclass may change any rule, so it is another game."""
    return _BY_CLASS.get(type(view)) or _for_others(type(view))


def kit_named(slug: object) -> AnyKit:
    if not isinstance(slug, str) or slug not in GAMES:
        raise BadOption("game.unknown", name=quoted(slug), choices=", ".join(GAMES))
    return GAMES[slug]
