"""A game that the coach has never heard of."""

from dataclasses import dataclass

from tachos_edu.coach.hints import hint_ladder
from tachos_edu.coach.opponents import LEVELS, choose_move, is_perfect
from tachos_edu.coach.review import missed_line, review
from tachos_edu.core.game import Game, Move, Option
from tests.support.coach import played_out, said


@dataclass(frozen=True, repr=False)
class Count(Move):
    by: int

    def __str__(self):
        return str(self.by)


@dataclass(frozen=True)
class RaceToTen(Game):
    """Count on by 1 or 2; whoever says 10 wins. Leaving 1, 4 or 7 wins."""

    slug = "race"
    OPTIONS = (Option("players", (2,)),)
    total: int = 0
    turn: int = 0

    def legal_moves(self):
        return [Count(by) for by in (1, 2) if self.total + by <= 10]

    @property
    def is_over(self):
        return self.total == 10

    @property
    def scores(self):
        return tuple(int(self.is_over and player != self.turn) for player in (0, 1))

    @classmethod
    def _read(cls, text):
        return Count(int(text))

    def _after(self, move):
        return RaceToTen(self.total + move.by, 1 - self.turn)


def test_every_level_plays_and_the_top_one_finds_the_win():
    for level in LEVELS:
        assert sum(move.by for move in played_out(RaceToTen(), level)[1]) == 10
    assert {choose_move(RaceToTen(), 4, seed) for seed in range(8)} == {Count(1)}
    assert not is_perfect(RaceToTen(), 4)


def test_hints_reach_the_best_move_without_promising_a_win():
    ladder = hint_ladder(RaceToTen(2))
    steps = [hint.step for hint in ladder]
    assert len(ladder) == 4 and ladder[-1].move == Count(2)
    assert said(steps, "es").endswith("Prueba con 2.")
    assert "win" not in said(steps)


def test_the_review_finds_the_lost_win():
    states = [RaceToTen(5, 0), RaceToTen(6, 1), RaceToTen(7, 0), RaceToTen(9, 1)]
    (moment,) = review(states, [Count(1), Count(1), Count(2), Count(1)])
    assert (moment.index, moment.player, moment.better) == (0, 0, Count(2))
    assert "make sure of winning" in said(moment.steps)
    assert missed_line(states[0], Count(1)) is None
