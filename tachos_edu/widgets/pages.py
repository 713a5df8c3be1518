"""The home page, the course and practice, as widgets. Each loads its screen when it is called."""

import os

from tachos_edu.core.syllabus import LessonKit
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.addresses import CLASS_PAGE_VARIABLE
from tachos_edu.render.portable import portable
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
    from tachos_edu.course.teacher import Curriculum

    return ScreenWidget(Curriculum(Device(lang)))


def printables(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """A page on which to choose a sheet and download it as a PDF.

    >>> page = printables(lang="en")
    """
    from tachos_edu.screens.printing import Printing

    return ScreenWidget(Printing(Device(lang)))


def placement(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """A few minutes of questions that find where a child should start.

    >>> from tachos_edu.widgets import placement
    >>> check = placement(lang="en")
    """
    from tachos_edu.course.placement import PlacementCheck

    return ScreenWidget(PlacementCheck(Device(lang)))


def practice(skill: str | None = None, lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """Short rounds of exercises: of one skill, or with a menu of them all.

    >>> from tachos_edu.widgets import practice
    >>> rounds = practice("making_ten", lang="en")
    """
    from tachos_edu.screens.practice import Practice

    # A round's questions depend on the time, and a notebook's picture must not.
    sample = Practice(Device(lang, now=lambda: 0), skill)
    return ScreenWidget(Practice(Device(lang), skill), lambda: portable(sample.scene(), lang))


def progress(lang: str = DEFAULT_LANGUAGE) -> ScreenWidget[Screen]:
    """What each child on this device has done, to see, export or erase.

    >>> from tachos_edu.widgets import progress
    >>> page = progress(lang="en")
    """
    from tachos_edu.course.progress import Progress

    return ScreenWidget(Progress(Device(lang)))
