"""Making ten to add past ten."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_CODES = Codes("MA01 OA 07*; MA02 OA 06", "A.3", "1.OA.6*; 2.OA.2*")
LESSON = FolderLesson(
    "making_ten", 2, "cero", minutes=(6, 6, 13, 7, 9, 4), codes=_CODES, emblem="eggs"
)
