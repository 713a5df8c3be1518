"""The missing tile, and what "=" means."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_CODES = Codes(
    "MA01 OA 10; MA01 OA 12*; MA02 OA 08; MA02 OA 13*", "A.4; D.3", "1.OA.4*; 1.OA.7*; 1.OA.8*"
)
LESSON = FolderLesson(
    "missing", 4, "hacer", minutes=(6, 7, 12, 7, 9, 4), codes=_CODES, emblem="scales"
)
