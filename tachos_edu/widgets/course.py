"""The lessons, the teacher's pages and the printables, as widgets."""

from typing import TYPE_CHECKING

from tachos_edu.core.syllabus import LessonKit
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget

if TYPE_CHECKING:
    from tachos_edu.screens.printing import Printing


def lesson(number: int | LessonKit, lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """A lesson of the course by its number, or an `OwnLesson`, where the child left it.

    >>> page = lesson(3, lang="en")
    """
    from tachos_edu.course.lesson import Lesson

    return ScreenWidget(Lesson(Device(lang), number))


def teacher(
    number: int | LessonKit | None = None, lang: str = DEFAULT_LANGUAGE
) -> ScreenWidget[Screen]:
    """The guide to a lesson, with its answers and its sheets to print. `number` may be an
    `OwnLesson`. With none, it is the index of the course's guides.

    >>> guide, index = teacher(3, lang="en"), teacher(lang="en")
    """
    from tachos_edu.course.teacher import Guide, TeacherIndex

    device = Device(lang)
    return ScreenWidget(TeacherIndex(device) if number is None else Guide(device, number))


def curriculum(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The table that maps the lessons to three curricula.

    >>> table = curriculum(lang="en")
    """
    from tachos_edu.course.curriculum import Curriculum

    return ScreenWidget(Curriculum(Device(lang)))


def printables(lang: str = DEFAULT_LANGUAGE) -> "ScreenWidget[Printing]":
    """A page on which to choose a sheet and download it as a PDF.

    >>> page = printables(lang="en")
    """
    from tachos_edu.screens.printing import Printing

    return ScreenWidget(Printing(Device(lang)))
