"""Simulated learners. Each is a function from an exercise to (answer, aided)."""

from collections import Counter
from functools import cache
from itertools import product

from tachos_edu.core.dice import Dice
from tachos_edu.practice import SKILLS, Record
from tachos_edu.practice.placement import answer_to, next_question


@cache
def _answers(skill, form):
    """How often each answer is the right one: what a watchful child could learn."""
    return Counter(SKILLS[skill].generate(f"watch {n}", form).answer for n in range(60))


def guesser(exercise, dice):
    if exercise.kind == "choice":
        return dice.pick(exercise.choices).value, False
    if exercise.kind == "signs":
        return "".join(dice.pick(list(product("+-", repeat=len(exercise.answer))))), False
    return dice.pick(sorted(_answers(exercise.skill, exercise.form))), False


def shrewd_guesser(exercise, dice):
    """Gives the commonest answer of the form, among those that the question shows or allows."""
    allowed = [choice.value for choice in exercise.choices]
    for name, value in exercise.prompt.values:
        if name == "centre" or (exercise.form, name) == ("spare", "digits"):
            allowed = list(map(str, value))
    for answer, _ in _answers(exercise.skill, exercise.form).most_common():
        fits = exercise.kind != "signs" or len(answer) == len(exercise.answer)
        if fits and (not allowed or answer in allowed):
            return answer, False
    return guesser(exercise, dice)


def hint_user(exercise, dice):
    return exercise.answer, True


def knower(exercise, dice):
    return exercise.answer, False


def knower_who_slips(exercise, dice):
    """Knows the facts, but guesses one time in ten."""
    return (guesser if dice.between(1, 10) == 1 else knower)(exercise, dice)


def exercises_to_mastery(learner, skill, seed, limit):
    """How many exercises it took, or None. A wrong answer is put right at the second attempt,
    and anybody can copy the answer from a complete worked example."""
    record, dice = Record(), Dice.for_exercises("learner", seed)
    for count in range(1, limit + 1):
        exercise = record.next_exercise(skill, seed)
        answer, aided = (learner if exercise.fading else knower)(exercise, dice)
        record.add(attempt := exercise.attempt(answer, count, aided=aided))
        if not attempt.right:
            record.add(exercise.attempt(exercise.answer, count, first=False))
        if record.mastery(skill).mastered:
            return count
    return None


def child_who_knows(known, slips=0, luck=0):
    """Guesses at a `known` skill with the chance `slips`. At any other it works the answer out
    with the chance `luck`, and guesses otherwise."""

    def learner(exercise, dice):
        knows = dice.chance(1 - slips if exercise.skill in known else luck)
        return (knower if knows else guesser)(exercise, dice)

    return learner


def take_check(learner, seed, record=None):
    """The record after a whole placement check, and the answers given in it."""
    record, dice = record or Record(), Dice.for_exercises("placed", seed)
    before, answers = record.placement, []
    while record.placement == before:
        now = 1e9 + 1000 * seed + len(answers)
        exercise = next_question(record, now)
        answers.append(record.add(answer_to(exercise, int(learner(exercise, dice)[0]), now)))
    return record, answers


def placements(runs, slips, luck, patchy):
    """For `runs` children at each true starting point: by how many skills the check was off, and
    its answers. A `patchy` child also knows about half of the skills past that point."""
    skills = list(SKILLS)
    for seed, start in enumerate(list(range(len(skills) + 1)) * runs):
        dice = Dice.for_exercises("knows", seed)
        known = skills[:start] + [s for s in skills[start + 1 :] if patchy and dice.chance(0.5)]
        record, answers = take_check(child_who_knows(known, slips, luck), seed)
        yield len(record.placement.known) - start, answers
