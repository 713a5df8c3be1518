"""Looking back over a game. It points out only what can be proved."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step


@dataclass(frozen=True)
class Moment:
    """A point in a game that is worth going back to."""

    # The place of `played` among the game's moves.
    index: int
    player: int
    played: Move
    better: Move | None
    # Spoken to `player`.
    steps: tuple[Step, ...]


def review(states: Sequence[AnyGame], moves: Sequence[Move]) -> tuple[Moment, ...]:
    """Every player's moments, in order. `states[i]` is the position before `moves[i]`; the
    position after the last move may follow."""
    if len(states) - len(moves) not in (0, 1):
        raise TachosError("coach.review.uneven", states=len(states), moves=len(moves))
    if not moves:
        return ()
    turns = [(state, state.read_move(move)) for state, move in zip(states, moves, strict=False)]
    moments = kit_of(states[0]).review.moments(turns)
    return tuple(sorted(moments, key=lambda moment: moment.index))
