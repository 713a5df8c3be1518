"""A teacher's own material: a lesson and a worksheet, with their own numbers and words."""

from tachos_edu.teaching.own_lesson import OwnLesson
from tachos_edu.teaching.own_steps import explanation, position, question
from tachos_edu.teaching.own_worksheet import Worksheet

__all__ = ["OwnLesson", "Worksheet", "explanation", "position", "question"]
