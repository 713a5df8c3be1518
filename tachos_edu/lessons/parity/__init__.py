"""Odd and even, and when no zero is possible."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

LESSON = FolderLesson(
    "parity", 9, "cero", minutes=(5, 5, 16, 7, 8, 4), codes=Codes(core="2.OA.3*"), emblem="socks"
)
