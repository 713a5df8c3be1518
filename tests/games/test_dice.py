"""A seed that was stored or printed must keep its meaning."""

from tachos_edu.core.dice import Dice


def test_the_coachs_stream_stays_the_same():
    dice = Dice.for_coach(-7, "puzzle")
    assert dice.shuffled(range(8)) == (4, 5, 0, 3, 1, 2, 6, 7)
    assert (dice.below(1000), dice.pick("abcdef")) == (228, "a")


def test_the_exercises_stream_stays_the_same():
    dice = Dice.for_exercises("friends", 7)
    assert dice.several(6, 1, 9) == (4, 3, 5, 4, 2, 4)
    assert dice.distinct(3, 11, 24) == (12, 18, 24)
