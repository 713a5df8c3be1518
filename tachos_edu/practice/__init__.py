"""Exercises, the diagnosis of wrong answers, and one child's record.

SymPy is loaded only when worked steps are asked for.
"""

from tachos_edu.practice.answers import read_answer
from tachos_edu.practice.attempt import Attempt
from tachos_edu.practice.diagnosis import Diagnosis, diagnose
from tachos_edu.practice.exercise import BLANK, Drill, Fading
from tachos_edu.practice.from_play import attempt_from_missed_line, attempt_from_refusal
from tachos_edu.practice.mastery import Mastery
from tachos_edu.practice.mistakes import MISTAKES, mistake_name
from tachos_edu.practice.record import LessonProgress, Record
from tachos_edu.practice.skills import SKILLS, Skill, exercise_for

__all__ = [
    "BLANK",
    "MISTAKES",
    "SKILLS",
    "Attempt",
    "Diagnosis",
    "Drill",
    "Fading",
    "LessonProgress",
    "Mastery",
    "Record",
    "Skill",
    "attempt_from_missed_line",
    "attempt_from_refusal",
    "diagnose",
    "exercise_for",
    "mistake_name",
    "read_answer",
]
