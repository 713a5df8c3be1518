"""A lesson kept in a folder here. Its steps and its worksheet are loaded on first use."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, cast

from tachos_edu.core.syllabus import LessonKit

if TYPE_CHECKING:
    from tachos_edu.core.parts import SheetPart
    from tachos_edu.course.activities.activity import LessonActivity


class FolderLesson(LessonKit):
    @property
    def steps(self) -> "Mapping[str, LessonActivity]":
        return dict(import_module(f"{__package__}.{self.id}.steps").STEPS)

    @property
    def worksheet(self) -> "SheetPart":
        return cast("SheetPart", import_module(f"{__package__}.{self.id}.worksheet"))
