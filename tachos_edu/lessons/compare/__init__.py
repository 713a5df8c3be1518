"""Greater, less, and "no greater than"."""

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_CODES = Codes("MA01 OA 04; MA02 OA 03", "A.4*", "1.NBT.3*")
LESSON = FolderLesson(
    "compare", 5, "rivales", minutes=(5, 7, 12, 7, 10, 4), codes=_CODES, emblem="crocodile"
)
