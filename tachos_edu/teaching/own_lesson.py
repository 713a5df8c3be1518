"""A lesson that a teacher puts together in a notebook."""

import re
from collections.abc import Mapping

from tachos_edu.core.arguments import refused
from tachos_edu.core.syllabus import LessonKit
from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.i18n.messages import Wording
from tachos_edu.teaching.checks import text_of
from tachos_edu.teaching.own_worksheet import Worksheet

MOST_STEPS, LONGEST_ID = 30, 40


def _id(given: object, name: str) -> str:
    if not isinstance(given, str) or not re.fullmatch(rf"[\w-]{{1,{LONGEST_ID}}}", given):
        raise refused(given, name, "teaching.wanted.id", longest=LONGEST_ID)
    return given


class OwnLesson(LessonKit):
    """A lesson of your own. `lesson(...)` shows it to a child, and `teacher(...)` shows you its
    answers and prints its worksheet.

    `steps` maps ids of your choosing to steps, in order. Each child's progress is kept under `id`
    and the steps' ids, so it survives when you reword, add or reorder steps.

    >>> from tachos_edu.teaching import question
    >>> from tachos_edu.widgets import lesson
    >>> doubles = OwnLesson("doubles", "Doubles", {"six": question("Add.", "6 + 6")})
    >>> doubles
    <OwnLesson doubles “Doubles”: six>
    >>> page = lesson(doubles, lang="en")
    """

    def __init__(
        self,
        id: str,
        title: Wording,
        steps: Mapping[str, LessonActivity],
        worksheet: Worksheet | None = None,
    ) -> None:
        # The prefix keeps it apart from the course's lessons, present and future.
        super().__init__(f"own:{_id(id, 'id')}", number=0)
        self._name, self.page, self.title = id, self.id, text_of(title, "title", 80)
        if not isinstance(steps, Mapping) or not 1 <= len(steps) <= MOST_STEPS:
            raise refused(steps, "steps", "teaching.wanted.steps", most=MOST_STEPS)
        for step in steps.values():
            if not isinstance(step, LessonActivity):
                raise refused(step, "steps", "teaching.wanted.steps", most=MOST_STEPS)
        self.steps = {_id(name, "steps"): step for name, step in steps.items()}
        if not isinstance(worksheet, Worksheet | None):
            raise refused(worksheet, "worksheet", "teaching.wanted.worksheet")
        self.printable = worksheet.printable(id) if worksheet else None

    def fact(self, step: str) -> str:
        return f"{self.id}.{step}"

    def __repr__(self) -> str:
        title = Words(DEFAULT_LANGUAGE)(self.title)
        return f"<OwnLesson {self._name} “{title}”: {', '.join(self.steps)}>"
