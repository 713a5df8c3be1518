"""A point in a game that is worth going back to."""

from dataclasses import dataclass

from tachos_edu.core.game import Move
from tachos_edu.explain import Step


@dataclass(frozen=True)
class Moment:
    # The place of `played` among the game's moves.
    index: int
    player: int
    played: Move
    better: Move | None
    # Spoken to `player`.
    steps: tuple[Step, ...]
