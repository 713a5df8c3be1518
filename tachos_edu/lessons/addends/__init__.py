"""Three and four addends, tens and twenties."""

from itertools import combinations_with_replacement

from tachos_edu.core.syllabus import Codes
from tachos_edu.lessons.folder import FolderLesson

_FOURS = sum(sum(four) == 20 for four in combinations_with_replacement(range(10), 4))

_CODES = Codes("MA01 OA 09*", "A.3", "1.OA.2*; 1.OA.3*")
LESSON = FolderLesson(
    "addends",
    3,
    "hacer",
    minutes=(4, 6, 17, 6, 9, 3),
    codes=_CODES,
    guide_facts={"quadruples": _FOURS},
    emblem="ice_cream",
)
