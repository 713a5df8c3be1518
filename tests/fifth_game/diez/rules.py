"""A sample game: add 1, 2 or 3 to a shared total. Whoever reaches 10 wins."""

from dataclasses import dataclass

from tachos_edu.core.game import refuse
from tachos_edu.core.table_game import TableGame, TableMove


@dataclass(frozen=True, repr=False)
class Hop(TableMove):
    size: int

    def __str__(self):
        return f"+{self.size}"


@dataclass(frozen=True)
class Diez(TableGame[Hop]):
    slug = "diez"
    _move_classes = (Hop,)

    total: int = 0
    turn: int = 0

    @property
    def scores(self):
        return tuple(int(self.is_over and player != self.turn) for player in (0, 1))

    def legal_moves(self):
        return [Hop(size) for size in (1, 2, 3) if self.total + size <= 10]

    def after(self, move):
        return Diez(self.total + move.size, 1 - self.turn)

    @classmethod
    def _read(cls, text):
        return Hop(int(text)) if text in ("+1", "+2", "+3") else None

    def _check(self, move):
        if move not in self.legal_moves():
            refuse("diez.refused.over", total=self.total + move.size)

    def _words(self):
        return self.total, self.turn

    @classmethod
    def from_words(cls, words):
        return cls(*map(int, words))
