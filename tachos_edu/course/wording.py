"""Stored attempts in words that a parent or a teacher can read."""

from functools import lru_cache

from tachos_edu.core.kit import kit_of
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import LessonActivity as Step
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.hosted import FindMove
from tachos_edu.course.shown import moves_text
from tachos_edu.i18n import Words
from tachos_edu.practice.own import exercise_of
from tachos_edu.practice.skills import find_exercise
from tachos_edu.screens.screen import Device


def _lesson_step(fact: str, t: Words) -> Step | None:
    """None also for a step that a later release has dropped."""
    step = fact.partition(".")[2]
    lesson = next((kit for kit in LESSONS.values() if kit.fact(step) == fact), None)
    return steps_on(Device(t.lang), lesson).get(step) if lesson else None


@lru_cache(maxsize=4096)
def asked_text(fact: str, t: Words) -> str | None:
    """What was asked, on one line. None if the fact is not known."""
    if exercise := exercise_of(fact):
        formula = " ".join(exercise.formula) if len(exercise.formula) > 1 else ""
        speaks = exercise.kind != "choice" and "=" in exercise.formula
        return formula if speaks else f"{t(exercise.prompt)} {formula}".strip()
    if step := _lesson_step(fact, t):
        return t("progress.in_lesson", number=step.context.lesson.number, question=step.question())
    return None


def right_text(fact: str, t: Words) -> str | None:
    """The right answer to a lesson's step, in words. None if the fact names no step."""
    step = _lesson_step(fact, t)
    return step.answer() if step else None


@lru_cache(maxsize=4096)
def given_text(fact: str, answer: str, t: Words) -> str:
    exercise, step = find_exercise(fact), _lesson_step(fact, t)
    if exercise and answer:
        return t(exercise.label(answer))
    if isinstance(step, FindMove):
        return moves_text(kit_of(step.state), answer, t)
    if isinstance(step, Choose) and answer in step.options:
        return step.label(answer)
    return answer.replace("-", "−") or t("progress.no_answer")
