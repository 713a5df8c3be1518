"""What a notebook shows. Each function returns a widget, and takes its language as `lang`."""

from tachos_edu.widgets.games import play, puzzles, steps, try_rule
from tachos_edu.widgets.pages import (
    curriculum,
    home,
    homework,
    lesson,
    placement,
    practice,
    printables,
    progress,
    puzzle_of_the_day,
    teacher,
    workbench,
)
from tachos_edu.widgets.pictures import bar_chart, show
from tachos_edu.widgets.things import balance, base_ten, number_line, ten_frame

__all__ = [
    "balance",
    "bar_chart",
    "base_ten",
    "curriculum",
    "home",
    "homework",
    "lesson",
    "number_line",
    "placement",
    "play",
    "practice",
    "printables",
    "progress",
    "puzzle_of_the_day",
    "puzzles",
    "show",
    "steps",
    "teacher",
    "ten_frame",
    "try_rule",
    "workbench",
]
