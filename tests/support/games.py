"""Games to test with: every setting of the listed ones, and some that a notebook might hold."""

from dataclasses import dataclass, replace
from itertools import product

from tachos_edu import Game, Tachos, TachosRivales
from tachos_edu.core.kit import GAMES


def settings(every=1):
    """A name and an opening as a screen makes it, for one in `every` of each game's settings."""
    for kit in GAMES.values():
        names = [option.name for option in kit.options]
        chosen = list(product(kit.players.choices, *(option.choices for option in kit.options)))
        for seed, (players, *values) in enumerate(chosen):
            if len(chosen) < 10 or seed % every == 0 or seed == len(chosen) - 1:
                options = dict(zip(names, values, strict=True))
                yield f"{kit.slug}{players}{values}", kit.new_game(players, options, seed)


@dataclass(frozen=True)
class RaceTo10(Game):
    total: int = 0
    turn: int = 0

    def legal_moves(self):
        return [n for n in (1, 2) if self.total + n <= 10]

    def after(self, move):
        return RaceTo10(self.total + move, 1 - self.turn)

    @property
    def scores(self):
        return tuple(int(self.total == 10 and player != self.turn) for player in (0, 1))


@dataclass(frozen=True)
class Ends(Game):
    """Take a number from either end. An even one gives you another turn."""

    scores: tuple
    row: tuple
    turn: int = 0

    def legal_moves(self):
        yield from (0, -1)[: len(self.row)]

    def after(self, move):
        row, scores = list(self.row), list(self.scores)
        scores[self.turn] += (taken := row.pop(move)) - 2.5
        return Ends(tuple(scores), tuple(row), (self.turn + taken % 2) % len(scores))

    def _repr_svg_(self):
        return f'<svg viewBox="0 0 99 20" width="99"><text y="15">row {self.row}</text></svg>'


@dataclass(frozen=True)
class Nim(Game):
    """Moves are tuples, and None passes once."""

    heaps: tuple = (1, 3, 4)
    may_pass: bool = False
    turn: int = 0

    def legal_moves(self):
        takes = [(heap, n) for heap, size in enumerate(self.heaps) for n in range(1, size + 1)]
        return [*takes, None] if takes and self.may_pass else takes

    def after(self, move):
        if move is None:
            return replace(self, may_pass=False, turn=1 - self.turn)
        heaps = tuple(size - move[1] * (n == move[0]) for n, size in enumerate(self.heaps))
        return replace(self, heaps=heaps, turn=1 - self.turn)

    @property
    def scores(self):
        return [int(not any(self.heaps) and player != self.turn) for player in (0, 1)]

    def __str__(self):
        return "\n".join("|" * size for size in self.heaps)


class BiggestTotal(Tachos):
    @property
    def scores(self):
        return tuple(map(sum, self.sheets))


@dataclass(frozen=True)
class NextUpOnly(TachosRivales):
    def legal_moves(self):
        return [move for move in super().legal_moves() if move.theirs - move.mine == 1]


OWN_GAMES = [
    RaceTo10(),
    Ends((0, 0), (3, 8, 1, 6, 5, 2, 7)),
    Nim(may_pass=True),
    BiggestTotal.position([1, 3, 4, 6], [[1, 2, 3, 4], [1, 2, 3]]),
    NextUpOnly(top=4),
]
