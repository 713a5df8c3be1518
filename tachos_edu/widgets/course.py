"""The lessons and the teacher's pages, as widgets."""

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget


def lesson(number: int, lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """One of the ten lessons, at the step where the child left it."""
    from tachos_edu.course.lesson import Lesson

    return ScreenWidget(Lesson(Device(lang), number))


def teacher(number: int | None = None, lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The teacher's page for a lesson; with no number, the index of them all."""
    from tachos_edu.course.teacher import Guide, TeacherIndex

    device = Device(lang)
    return ScreenWidget(TeacherIndex(device) if number is None else Guide(device, number))


def curriculum(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The table that maps the lessons to three curricula."""
    from tachos_edu.course.curriculum import Curriculum

    return ScreenWidget(Curriculum(Device(lang)))
