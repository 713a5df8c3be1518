"""A lesson kept in a folder here. Its steps and its worksheet are loaded on first use."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, cast

from tachos_edu.core.syllabus import LessonKit
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.core.parts import SheetPart
    from tachos_edu.course.activities.activity import LessonActivity
    from tachos_edu.print.printable import Printable


class FolderLesson(LessonKit):
    @cached_property
    def steps(self) -> "Mapping[str, LessonActivity]":
        return dict(import_module(f"{__package__}.{self.id}.steps").STEPS)

    @cached_property
    def printable(self) -> "Printable":
        from tachos_edu.print.printable import Printable

        return Printable(self.page, f"{self.id}.print", self._heading, self._sheet, has_key=True)

    def _sheet(self) -> "SheetPart":
        return cast("SheetPart", import_module(f"{__package__}.{self.id}.worksheet"))

    def _heading(self) -> Message:
        from tachos_edu.practice import SKILLS

        # A skill's name is the shorter, and leaves room for the word on a key.
        name = SKILLS[self.id].name if self.id in SKILLS else self.title
        return Message("print.lesson", number=self.number, name=name)
