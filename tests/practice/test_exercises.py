import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tachos_edu import TachosError
from tachos_edu.core.pictures import Pairs, TenFrames, TensAndOnes, Towers
from tachos_edu.i18n import Words, translate
from tachos_edu.practice import MISTAKES, SKILLS, Fading, diagnose, exercise_for, mistake_name
from tachos_edu.render.svg_pictures import picture
from tests.support.relations import score, zero

FORMS = {
    form: [skill.generate(seed, form) for seed in range(40)]
    for skill in SKILLS.values()
    for form in skill.forms
}


def value(tokens):
    signs = ["+", *tokens[1::2]]
    return sum(int(n) * (1 if s == "+" else -1) for s, n in zip(signs, tokens[::2], strict=True))


def holds(tokens):
    (place,) = (n for n, token in enumerate(tokens) if token in "=<>→")
    a, b = value(tokens[:place]), value(tokens[place + 1 :])
    return {"=": a == b, "<": a < b, ">": a > b, "→": score(a) == b}[tokens[place]]


def yes(condition):
    return "yes" if condition else "no"


# The forms whose formula does not settle the answer.
BY_HAND = {
    "are_friends": lambda a, b: yes(a + b == 10),
    "line": lambda *n: sum(n) if sum(n) in (10, 20) else "neither",
    "reach": lambda a, b, *centre: max(n for n in centre if n <= a + b),
    "past_ten": lambda *n: yes(sum(n) > 10),
    "least": lambda *n: min(x for x in range(10) if sum(n) + x > 10),
    "greater": lambda mine: sum(n > mine for n in range(1, 10)),
    "place": lambda n: n,
    "winner": lambda a, b: "tie" if score(a) == score(b) else max(a, b, key=score),
    "odd_or_even": lambda n: "even" if n in range(0, 99, 2) else "odd",
    "pairs": lambda n: len(range(2, n + 1, 2)),
    "can_zero": lambda *n: yes(zero(n)),
    "half": lambda *n: f"{sum(n) / 2:g}",
    "spare": lambda *n: next(x for x in n if zero(set(n) - {x})),
    "best_take": lambda kept, *centre: max(centre, key=lambda n: score(kept + n)),
    "beat": lambda kept, rival: min(n for n in range(10) if score(kept + n) > rival),
}


def test_ten_skills_in_the_order_of_the_lessons():
    assert [skill.lesson for skill in SKILLS.values()] == list(range(1, 11))
    assert all(len(skill.forms) >= 3 for skill in SKILLS.values())
    for lang in ("es", "en"):
        assert len({translate(skill.name, lang) for skill in SKILLS.values()}) == 10
        assert len({translate(mistake_name(mistake), lang) for mistake in MISTAKES}) == 9


@pytest.mark.parametrize("form", FORMS)
def test_answers_are_right_and_facts_rebuild(form):
    assert len({exercise.fact for exercise in FORMS[form]}) > 5
    for exercise in FORMS[form]:
        if form in BY_HAND:
            assert exercise.answer == str(BY_HAND[form](*exercise.numbers))
        else:
            assert holds(exercise.filled())
        assert exercise.check(exercise.answer)
        assert exercise_for(exercise.fact) == exercise
        assert not any(exercise.check(slip.answer) for slip in exercise.slips)


@pytest.mark.parametrize("form", FORMS)
def test_steps_fade_and_everything_is_worded(form):
    for exercise in FORMS[form][:8]:
        steps, hints = exercise.steps(), exercise.hints()
        shown = [len(replace(exercise, fading=level).shown_steps()) for level in Fading]
        assert shown[0] == len(steps) >= 2
        assert shown[0] - 1 == shown[1] > shown[2] >= shown[3] == 0
        assert hints[1].picture == exercise.frame
        assert hints[2].steps == steps[:1]
        texts = [exercise.prompt, *(hint.text for hint in hints), *(step.why for step in steps)]
        texts += [slip.reply for slip in exercise.slips] + [c.label for c in exercise.choices]
        assert all(translate(text, lang) for text in texts for lang in ("es", "en"))


@pytest.mark.parametrize(
    ("fact", "answer", "mistake"),
    [
        ("add:8,5", 12, "off_by_one"),
        ("total:3,7,4", 10, "dropped_addend"),
        ("equal:7,3,4", 10, "equals_as_next"),
        ("signed:9,3,2", 4, "subtracted_both"),
        ("place:21", 12, "swapped_digits"),
        ("past_ten:4,6", "yes", "ten_included"),
        ("least:7", 3, "ten_included"),
        ("root:29", 11, "stopped_early"),
        ("winner:9,14", "14", "bigger_total"),
        ("can_zero:1,2,4", "yes", "odd_total"),
    ],
)
def test_each_mistake_gets_its_own_reply(fact, answer, mistake):
    diagnosis = diagnose(exercise_for(fact), answer)
    assert (diagnosis.mistake, diagnosis.reply.key) == (mistake, f"practice.reply.{mistake}")


# These three draw every candidate, so the answer is among them.
@pytest.mark.parametrize("form", sorted(set(FORMS) - {"greater", "spare", "winner"}))
def test_a_question_s_picture_does_not_write_its_answer(form):
    def written(exercise):
        nodes = picture(exercise.picture, Words("es")).walk()
        return exercise.answer in {node.text for node in nodes if node.tag == "text"}

    # Now and then a given number happens to equal the answer.
    assert sum(map(written, FORMS[form])) < len(FORMS[form]) / 2


@pytest.mark.parametrize(
    ("fact", "posed", "solved"),
    [
        ("ten_inside:2,6,8", TenFrames((2, 6, 8)), TenFrames((2, 8, 6))),
        ("winner:8,13", Towers((8, 13)), Towers((8, 4))),
        ("leftover:22", TensAndOnes(22), TenFrames((22,), struck=18)),
        ("to_nine:15", TensAndOnes(15), TenFrames((15,), missing=3)),
        ("odd_or_even:13", TenFrames((13,)), Pairs(13)),
        ("beat:11,4", TenFrames((11,)), TenFrames((11,), missing=3)),
        ("block:11", TenFrames((11,)), TenFrames((11,), missing=7)),
    ],
)
def test_the_pictures_show_the_question_and_then_its_reason(fact, posed, solved):
    exercise = exercise_for(fact)
    assert (exercise.picture, exercise.frame) == (posed, solved)


def test_every_mistake_can_be_made_in_a_generated_exercise():
    made = {
        diagnose(exercise, slip.answer).mistake
        for exercises in FORMS.values()
        for exercise in exercises
        for slip in exercise.slips
    }
    assert made == set(MISTAKES)


def test_another_wrong_answer_gets_the_worked_steps():
    exercise = exercise_for("add:8,5")
    diagnosis = diagnose(exercise, " 07")
    assert (diagnosis.mistake, diagnosis.steps) == (None, exercise.steps())


def test_any_signs_that_make_zero_are_right():
    exercise = exercise_for("signs:3,3,3,3")
    assert exercise.check("+--") and exercise.check("−+−") and not exercise.check("++-")


def test_a_fuzzed_fact_is_a_whole_exercise_or_an_error():
    random, built = Random(2), 0
    for _ in range(3000):
        numbers = random.choices([*range(11), 14, 20, 99], k=random.randrange(6))
        try:
            exercise = exercise_for(f"{random.choice(list(FORMS))}:{','.join(map(str, numbers))}")
        except TachosError:
            continue
        built += 1
        assert exercise.check(exercise.answer) and exercise.steps()
    assert built > 200


def test_a_record_needs_no_sympy():
    code = (
        "import sys; from tachos_edu.practice import Record; r = Record();"
        "r.add(r.next_exercise('making_ten').attempt(99, 0)); Record.loads(r.dumps());"
        "sys.exit('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


def test_the_manual_names_one_real_fact_of_each_form():
    manual = (Path(__file__).parents[2] / "docs" / "practice.md").read_text(encoding="utf-8")
    facts = re.findall("`([a-z_]+:[0-9,]+)`", manual)
    assert [exercise_for(fact).form for fact in facts] == list(FORMS)
