import pytest

from tachos_edu.practice import SKILLS
from tests.practice import learners


@pytest.mark.slow
@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("learner", [learners.guesser, learners.shrewd_guesser, learners.hint_user])
def test_guesses_and_hints_never_earn_mastery(learner, skill):
    assert learners.exercises_to_mastery(learner, skill, seed=1, limit=400) is None


@pytest.mark.parametrize("skill", SKILLS)
def test_knowing_the_facts_soon_does(skill):
    for seed in range(3):
        assert learners.exercises_to_mastery(learners.knower, skill, seed, limit=40)
        assert learners.exercises_to_mastery(learners.knower_who_slips, skill, seed, limit=120)
