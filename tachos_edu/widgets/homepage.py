"""The home page and the pages that it alone leads to, as widgets."""

import os

from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.addresses import CLASS_PAGE_VARIABLE
from tachos_edu.render.scene import h
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget


def home(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The games, the path of lessons, and the way to every other page.

    >>> page = home(lang="en")
    """
    from tachos_edu.course.home import Home

    return ScreenWidget(Home(Device(lang), os.environ.get(CLASS_PAGE_VARIABLE, "")))


def homework(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """The work that a teacher's link carries, and all the homework that this browser keeps.

    >>> page = homework(lang="en")
    """
    from tachos_edu.course.homework.page import HomeworkPage

    return ScreenWidget(HomeworkPage(Device(lang)))


def puzzle_of_the_day(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """Today's puzzle, the same for everyone. A first try that solves it with no hint wins a star.

    >>> puzzle = puzzle_of_the_day(lang="en")
    """
    from tachos_edu.course.daily import DailyPuzzle

    device = Device(lang)
    # The board would change the notebook every day.
    still = h("p", device.t("home.daily.title")).html()
    return ScreenWidget(DailyPuzzle(device), lambda: still)


def workbench(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """Ten-frames, a number line, blocks, a balance and a frame that flashes, with no task.

    >>> things = workbench(lang="en")
    """
    from tachos_edu.course.workbench import Workbench

    return ScreenWidget(Workbench(Device(lang)))
