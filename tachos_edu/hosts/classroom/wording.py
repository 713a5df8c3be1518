"""Stored attempts and dates, in a teacher's words."""

from datetime import date, datetime
from functools import lru_cache

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.kit import AnyKit, kit_named, kit_of
from tachos_edu.course.activities.activity import Activity as Step
from tachos_edu.course.activities.activity import Desk
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.hosted import Try
from tachos_edu.course.lessons import LESSONS
from tachos_edu.i18n import Words, has
from tachos_edu.practice.skills import find_exercise
from tachos_edu.school.activity import Activity
from tachos_edu.screens.screen import Device


def _lesson_step(fact: str, t: Words) -> Step | None:
    """None also for a step that a later release has dropped."""
    lesson, _, key = fact.partition(".")
    for listing in LESSONS:
        for task in listing.plan().tasks if lesson == f"lesson{listing.number}" else ():
            if task.key == key:
                return task.activity.at(Desk(Device(t.lang), listing, key))
    return None


def _puzzle(fact: str) -> Activity | None:
    puzzle = Activity.read(fact)
    return puzzle if puzzle.kind == "puzzle" and puzzle.exists else None


@lru_cache(maxsize=4096)
def question_text(fact: str, t: Words) -> str:
    """What was asked, on one line."""
    if puzzle := _puzzle(fact):
        _, kind, grade, seed = puzzle.parts
        goal, level = t(f"coach.puzzle.{kind}.title"), t(f"puzzles.grade.{grade}")
        return t("class.puzzle_text", puzzle=puzzle.title, goal=goal, grade=level, number=seed)
    if exercise := find_exercise(fact):
        formula = " ".join(exercise.formula) if len(exercise.formula) > 1 else ""
        speaks = exercise.kind != "choice" and "=" in exercise.formula
        return formula if speaks else f"{t(exercise.prompt)} {formula}".strip()
    if step := _lesson_step(fact, t):
        return t("class.lesson_question", number=step.desk.lesson.number, question=step.question())
    return fact


def _moves_text(kit: AnyKit, notation: str, t: Words) -> str:
    try:
        moves = [kit.parse_move(move) for move in notation.split("; ")]
    except IllegalMove:
        # A lesson keeps only the start of a long move.
        return notation
    summaries = map(kit.board.summary, moves)
    return "; ".join(each if isinstance(each, str) else t(each) for each in summaries)


@lru_cache(maxsize=4096)
def answer_text(fact: str, answer: str, t: Words) -> str:
    exercise, step = find_exercise(fact), _lesson_step(fact, t)
    for choice in exercise.choices if exercise else ():
        if choice.value == answer:
            return t(choice.label)
    if puzzle := _puzzle(fact):
        return _moves_text(kit_named(puzzle.parts[0]), answer, t)
    if isinstance(step, Try):
        return _moves_text(kit_of(step.state), answer, t)
    if isinstance(step, Choose) and answer in step.options:
        return step.label(answer)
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
