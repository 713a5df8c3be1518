"""Stored attempts in words that a parent or a teacher can read."""

from functools import lru_cache

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.kit import AnyKit, kit_of
from tachos_edu.course.activities.activity import LessonActivity as Step
from tachos_edu.course.activities.activity import StepContext
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.hosted import FindMove
from tachos_edu.course.lessons import LESSONS
from tachos_edu.i18n import Words
from tachos_edu.practice.skills import find_exercise
from tachos_edu.screens.screen import Device


def _lesson_step(fact: str, t: Words) -> Step | None:
    """None also for a step that a later release has dropped."""
    lesson, _, key = fact.partition(".")
    for listing in LESSONS:
        for task in listing.plan().tasks if lesson == f"lesson{listing.number}" else ():
            if task.key == key:
                return task.activity.at(StepContext(Device(t.lang), listing, key))
    return None


@lru_cache(maxsize=4096)
def asked_text(fact: str, t: Words) -> str | None:
    """What was asked, on one line. None if the fact is not known."""
    if exercise := find_exercise(fact):
        formula = " ".join(exercise.formula) if len(exercise.formula) > 1 else ""
        speaks = exercise.kind != "choice" and "=" in exercise.formula
        return formula if speaks else f"{t(exercise.prompt)} {formula}".strip()
    if step := _lesson_step(fact, t):
        return t("progress.in_lesson", number=step.context.lesson.number, question=step.question())
    return None


def moves_text(kit: AnyKit, notation: str, t: Words) -> str:
    try:
        moves = [kit.parse_move(move) for move in notation.split("; ")]
    except IllegalMove:
        # Only the start of a very long move is kept.
        return t("progress.a_move")
    summaries = map(kit.board.summary, moves)
    return "; ".join(each if isinstance(each, str) else t(each) for each in summaries)


@lru_cache(maxsize=4096)
def given_text(fact: str, answer: str, t: Words) -> str:
    exercise, step = find_exercise(fact), _lesson_step(fact, t)
    for choice in exercise.choices if exercise else ():
        if choice.value == answer:
            return t(choice.label)
    if isinstance(step, FindMove):
        return moves_text(kit_of(step.state), answer, t)
    if isinstance(step, Choose) and answer in step.options:
        return step.label(answer)
    return answer.replace("-", "−") or t("progress.no_answer")
