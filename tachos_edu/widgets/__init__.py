"""What a notebook shows. Each function returns a widget, and takes its language as `lang`."""

from tachos_edu.widgets.course import curriculum, lesson, teacher
from tachos_edu.widgets.games import play, puzzles, show, steps, try_rule
from tachos_edu.widgets.homepage import home
from tachos_edu.widgets.plots import bar_chart
from tachos_edu.widgets.practice import practice, progress
from tachos_edu.widgets.printing import printables

__all__ = [
    "bar_chart",
    "curriculum",
    "home",
    "lesson",
    "play",
    "practice",
    "printables",
    "progress",
    "puzzles",
    "show",
    "steps",
    "teacher",
    "try_rule",
]
