"""What each file of a game's folder must define. The type checker holds each game to it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar

from tachos_edu.core.step import Step

if TYPE_CHECKING:
    from tachos_edu.coach.puzzle import Puzzle
    from tachos_edu.coach.review import Moment
    from tachos_edu.core.dice import Dice
    from tachos_edu.core.facts import Misjudged
    from tachos_edu.i18n.messages import Message
    from tachos_edu.print.booklet import Booklet
    from tachos_edu.render.board_context import BoardContext
    from tachos_edu.render.scene import Child, Node
    from tachos_edu.solver.work import Work

# A game's states, a seat's view of one, and its moves.
G = TypeVar("G", contravariant=True)
V = TypeVar("V", contravariant=True)
M = TypeVar("M")
M_in = TypeVar("M_in", contravariant=True)

# One try at a puzzle of a grade. It is called until it succeeds.
PuzzleMaker: TypeAlias = "Callable[[int, Dice], Puzzle | None]"


class BoardPart(Protocol[V, M_in]):
    def board(self, view: V, context: "BoardContext", /) -> "Node":
        """The pieces, the running sum and the buttons of a turn."""

    def tally(self, view: V, player: int, context: "BoardContext", /) -> "Child":
        """What a player's score came from."""

    def left_on_table(self, view: V, context: "BoardContext", /) -> "Child":
        """What is shown under the final scores."""

    def text(self, view: V, context: "BoardContext", /) -> list[str]:
        """The position as lines of plain text."""

    def summary(self, move: M_in, /) -> "str | Message":
        """A move in a few signs, or in words."""

    def cover(self, context: "BoardContext", /) -> "Node":
        """The game's picture on a list of games."""


class SolverPart(Protocol[G, M]):
    def is_quick(self, state: G, /) -> bool:
        """Whether a screen can wait for `move_values`."""

    def move_values(self, state: G, work: "Work", /) -> dict[M, int]:
        """Each move's exact value for the mover. Raises OutOfWork."""


class OpponentPart(Protocol[G, V, M]):
    def choose(self, view: V, moves: list[M], level: int, dice: "Dice", /) -> M:
        """One of `moves`, which come shuffled, at a level from 1 to 4."""

    def by_appeal(self, state: G, moves: list[M], /) -> list[M]:
        """The moves, those that look best at a glance first."""


class ExplainPart(Protocol[V, M_in]):
    def move_steps(self, view: V, move: M_in, /) -> list[Step]:
        """Raises IllegalMove."""

    def refusal_steps(self, view: V, reason: "Message", /) -> list[Step]:
        """The arithmetic behind a refusal; none if the reason says it all."""

    def score_steps(self, view: V, player: int, /) -> list[Step]: ...


class HintsPart(Protocol[V, M]):
    def suggest(self, view: V, /) -> M: ...

    def rungs(self, view: V, move: M, /) -> list[Step]:
        """A question, a picture, a first step and the answer."""


class ReasonsPart(Protocol[G, M_in]):
    """`who` is "you" or "rival": whose move or score it is."""

    def final_scores(self, state: G, /) -> tuple[int, ...] | None:
        """The scores, once no player can do anything to another's."""

    def effect(self, state: G, move: M_in, who: str, /) -> list[Step]: ...

    def standing(self, state: G, player: int, who: str, /) -> Step: ...


class ReviewPart(Protocol[G, M_in]):
    def moments(self, turns: Sequence[tuple[G, M_in]], /) -> "Iterable[Moment]":
        """Where the game could have gone better, given each move and the state before it."""


class SumsPart(Protocol[V, M_in]):
    """Each sum is a fact of practice, such as "add:8,5", whose answer is a number. A game
    inherits from this, and leaves out the moments at which it has nothing to ask or to note."""

    def while_picking(self, picker: Any, /) -> list[str]:
        """What to ask about the move so far, given the game's own picker."""
        return []

    def before(self, view: V, move: M_in, /) -> list[str]:
        """What to ask before a move, legal or not, goes to the game."""
        return []

    def claimed(self, view: V, move: M_in, /) -> tuple[str, int] | None:
        """A fact that the move itself answers, and that answer."""
        return None

    def at_the_end(self, view: V, player: int, /) -> list[str]:
        """What leads to a player's score."""
        return []

    def misjudged(self, reason: str, values: Mapping[str, Any], /) -> "Misjudged | None":
        """The wrong sum behind a refusal; None if a rule was broken rather than a sum."""

    def missed_line(self, view: V, move: M_in, /) -> tuple[int, ...] | None:
        """The digits of the easiest good line that the mover passed over, if there was one."""
        return None


class SheetPart(Protocol):
    def fill(self, booklet: "Booklet", dice: "Dice", /) -> None: ...
