"""A sample lesson: doubles."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

LESSON = FolderLesson("doubles", 11, minutes=(0, 0, 5, 10, 0, 0), codes=Codes(core="1.OA.6*"))
