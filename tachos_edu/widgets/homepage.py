"""The home page, as a widget."""

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget


def home(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The games, the path of lessons, and the way to every other page.

    >>> page = home(lang="en")
    """
    from tachos_edu.course.home import Home

    return ScreenWidget(Home(Device(lang)))
