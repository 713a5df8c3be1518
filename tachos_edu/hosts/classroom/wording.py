"""Stored attempts and dates, in a teacher's words."""

from datetime import date, datetime
from functools import lru_cache

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.core.kit import kit_named
from tachos_edu.course.days import day_text
from tachos_edu.course.shown import moves_text
from tachos_edu.course.wording import asked_text, given_text
from tachos_edu.i18n import Words, has
from tachos_edu.school.route import Route


@lru_cache(maxsize=4096)
def question_text(fact: str, t: Words) -> str:
    """What was asked, on one line."""
    if puzzle := recipe_in(fact):
        title, (_, kind, grade, seed) = Route.read(fact).title, puzzle
        goal, level = t(f"coach.puzzle.{kind}.title"), t(f"puzzles.grade.{grade}")
        return t("class.puzzle_text", puzzle=title, goal=goal, grade=level, number=str(seed))
    return asked_text(fact, t) or fact


@lru_cache(maxsize=4096)
def answer_text(fact: str, answer: str, t: Words) -> str:
    if puzzle := recipe_in(fact):
        return moves_text(kit_named(puzzle.slug), answer, t)
    return given_text(fact, answer, t)


def source_text(source: str, t: Words) -> str:
    key = f"class.source.{source.partition('-')[0]}"
    return t(key) if has(key, t.lang) else source


def time_text(time: float, today: date, t: Words) -> str:
    then = datetime.fromtimestamp(time)
    hour = f"{then:%H:%M}"
    if then.date() == today:
        return hour
    return t("class.day.at", day=day_text(then.date(), today, t), time=hour)
