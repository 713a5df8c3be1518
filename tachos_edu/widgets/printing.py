"""The printables, as a widget."""

from typing import TYPE_CHECKING

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.screens.screen import Device
from tachos_edu.widgets.widget import ScreenWidget

if TYPE_CHECKING:
    from tachos_edu.screens.printing import Printing


def printables(lang: str = DEFAULT_LANGUAGE) -> "ScreenWidget[Printing]":
    """A page on which to choose a sheet and download it as a PDF.

    >>> page = printables(lang="en")
    """
    from tachos_edu.screens.printing import Printing

    return ScreenWidget(Printing(Device(lang)))
