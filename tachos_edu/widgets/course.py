"""The lessons and the teacher's pages, as widgets."""

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget


def lesson(number: int, lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """One of the ten lessons, at the step where the child left it."""
    from tachos_edu.course.lesson import Lesson

    return ScreenWidget(Lesson(Device(lang), number))
