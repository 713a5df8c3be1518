"""Friends of 10."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_CODES = Codes("MA01 OA 06*; MA02 OA 05", "A.2", "K.OA.3*; K.OA.4*")
LESSON = FolderLesson(
    "friends", 1, "hacer", minutes=(5, 8, 12, 7, 9, 4), codes=_CODES, emblem="friends"
)
