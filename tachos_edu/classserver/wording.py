"""Stored attempts and dates, in a teacher's words."""

from datetime import date, datetime
from functools import lru_cache

from tachos_edu.classroom.activity import Activity
from tachos_edu.course.activities.activity import Desk
from tachos_edu.course.lessons import LESSONS
from tachos_edu.i18n import Words, has
from tachos_edu.practice.skills import find_exercise
from tachos_edu.screens.screen import Device


def _lesson_question(fact: str, t: Words) -> str | None:
    lesson, _, key = fact.partition(".")
    for listing in LESSONS:
        for task in listing.plan().tasks if lesson == f"lesson{listing.number}" else ():
            if task.key == key:
                asked = task.activity.at(Desk(Device(t.lang), listing, key)).question()
                return t("class.lesson_question", number=listing.number, question=asked)
    return None


@lru_cache(maxsize=4096)
def question_text(fact: str, t: Words) -> str:
    """What was asked, on one line."""
    if (puzzle := Activity.read(fact)).kind == "puzzle" and puzzle.exists:
        _, kind, grade, seed = puzzle.parts
        goal, level = t(f"coach.puzzle.{kind}.title"), t(f"puzzles.grade.{grade}")
        return t("class.puzzle_text", puzzle=puzzle.title, goal=goal, grade=level, number=seed)
    if exercise := find_exercise(fact):
        formula = " ".join(exercise.formula) if len(exercise.formula) > 1 else ""
        speaks = exercise.kind != "choice" and "=" in exercise.formula
        return formula if speaks else f"{t(exercise.prompt)} {formula}".strip()
    # A later release may have dropped a lesson's step.
    return _lesson_question(fact, t) or fact


def answer_text(fact: str, answer: str, t: Words) -> str:
    exercise = find_exercise(fact)
    for choice in exercise.choices if exercise else ():
        if choice.value == answer:
            return t(choice.label)
    if has(key := f"practice.choice.{answer}", t.lang):
        return t(key)
    return answer.replace("-", "−") or t("class.no_answer")


def source_text(source: str, t: Words) -> str:
    key = f"class.source.{source.partition('-')[0]}"
    return t(key) if has(key, t.lang) else source


def day_text(day: date, today: date, t: Words) -> str:
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((day - today).days)
    if near:
        return t(f"class.day.{near}")
    weekday, month = t("class.day.weekdays").split(), t("class.day.months").split()
    return t(
        "class.day.date", weekday=weekday[day.weekday()], day=day.day, month=month[day.month - 1]
    )


def time_text(time: float, today: date, t: Words) -> str:
    then = datetime.fromtimestamp(time)
    hour = f"{then:%H:%M}"
    if then.date() == today:
        return hour
    return t("class.day.at", day=day_text(then.date(), today, t), time=hour)
