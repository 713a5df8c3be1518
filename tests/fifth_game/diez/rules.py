"""A sample game: add 1, 2 or 3 to a shared total. Whoever reaches 10 wins."""

from dataclasses import dataclass

from tachos_edu.core.game import Game, Move, Option, refuse


@dataclass(frozen=True, repr=False)
class Hop(Move):
    size: int

    def __str__(self):
        return f"+{self.size}"


@dataclass(frozen=True)
class Diez(Game[Hop]):
    slug = "diez"
    OPTIONS = (Option("players", (2,)),)

    players: int = 2
    total: int = 0
    turn: int = 0

    @property
    def is_over(self):
        return self.total == 10

    @property
    def scores(self):
        return tuple(int(self.is_over and player != self.turn) for player in (0, 1))

    def legal_moves(self):
        return [Hop(size) for size in (1, 2, 3) if self.total + size <= 10]

    @classmethod
    def _read(cls, text):
        return Hop(int(text)) if text in ("+1", "+2", "+3") else None

    def _after(self, move):
        if self.total + move.size > 10:
            refuse("diez.refused.over", total=self.total + move.size)
        return self._with(total=self.total + move.size, turn=self._next)
