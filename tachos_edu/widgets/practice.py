"""The placement check, practice and progress, as widgets."""

from typing import TYPE_CHECKING

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.portable import portable
from tachos_edu.screens.screen import Device
from tachos_edu.widgets.widget import ScreenWidget

if TYPE_CHECKING:
    from tachos_edu.course.placement import PlacementCheck
    from tachos_edu.course.progress import Progress
    from tachos_edu.screens.practice import Practice


def placement(lang: str = DEFAULT_LANGUAGE) -> "ScreenWidget[PlacementCheck]":
    """A few minutes of questions that find where a child should start.

    >>> from tachos_edu.widgets import placement
    >>> check = placement(lang="en")
    """
    from tachos_edu.course.placement import PlacementCheck

    return ScreenWidget(PlacementCheck(Device(lang)))


def practice(skill: str | None = None, lang: str = DEFAULT_LANGUAGE) -> "ScreenWidget[Practice]":
    """Short rounds of exercises: of one skill, or with a menu of them all.

    >>> from tachos_edu.widgets import practice
    >>> rounds = practice("making_ten", lang="en")
    """
    from tachos_edu.screens.practice import Practice

    # A round's questions depend on the time, and a notebook's picture must not.
    sample = Practice(Device(lang, now=lambda: 0), skill)
    return ScreenWidget(Practice(Device(lang), skill), lambda: portable(sample.scene(), lang))


def progress(lang: str = DEFAULT_LANGUAGE) -> "ScreenWidget[Progress]":
    """What each child on this device has done, to see, export or erase.

    >>> from tachos_edu.widgets import progress
    >>> page = progress(lang="en")
    """
    from tachos_edu.course.progress import Progress

    return ScreenWidget(Progress(Device(lang)))
