"""Tens, ones and digit reduction."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_CODES = Codes(spain="A.4*", core="1.NBT.2*")
LESSON = FolderLesson(
    "digits", 6, "tachos", minutes=(5, 7, 13, 7, 9, 4), codes=_CODES, emblem="blocks"
)
