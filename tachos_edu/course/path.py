"""The lessons as a path of pictures: what is done, what is next, and what is due for review."""

from collections.abc import Callable
from itertools import starmap

from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.i18n import Words
from tachos_edu.practice import Record
from tachos_edu.render.controls import button, prompt
from tachos_edu.render.emblems import emblem
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, Tap, h

# How many stops there are between two bends, on a wide screen and on a narrow one.
_ACROSS = {"wide": 5, "narrow": 2}


def current_lesson(record: Record) -> LessonKit | None:
    """The furthest lesson under way since the placement check, or else the first that is not
    finished, from the starting point on."""
    unfinished = [lesson for lesson in LESSONS.values() if not record.lesson(lesson.id).finished]
    begun = [lesson for lesson in unfinished if record.lesson(lesson.id).begun]
    begun = [lesson for lesson in begun if record.since_placement(f"at:{lesson.id}")]
    ahead = [lesson for lesson in unfinished if not record.placed_past(lesson.id)]
    return next(iter(begun[::-1] + ahead), None)


def is_new(record: Record) -> bool:
    """Whether the placement check comes first."""
    begun = (record.lesson(lesson.id).begun for lesson in LESSONS.values())
    return record.wants_placement and not any(begun)


def must_go_back(record: Record) -> bool:
    """Whether the check stopped at a lesson finished before it, and not practised since."""
    if not (skill := record.placement and record.placement.skill):
        return False
    since = record.since_placement(f"at:{skill}") or record.since_placement("fading", skill)
    return record.lesson(skill).finished and not since


def due_for_review(record: Record) -> set[str]:
    """The ids of the lessons, begun or finished, that have a missed fact whose time has come."""
    return {drill.skill for drill in record.due() if record.lesson(drill.skill).begun}


def state_of(lesson: LessonKit, record: Record) -> str:
    progress = record.lesson(lesson.id)
    if progress.begun:
        return "finished" if progress.finished else "begun"
    return "passed" if record.placed_past(lesson.id) else "new"


def _place(at: int, across: int, screen: str) -> str:
    """Where a stop lies on a road that winds, and whether it goes on or bends from there."""
    row, step = divmod(at, across)
    way, bends = -1 if row % 2 else 1, step == across - 1
    values = {
        "row": row + 1,
        "column": across - step if row % 2 else step + 1,
        "ahead": 0 if bends else way,
        "bend": way if bends else 0,
    }
    return "".join(f"--{screen}-{name}:{value};" for name, value in values.items())


def lesson_path(t: Words, record: Record, walker: Node, review: Callable[[str], Tap]) -> list[Node]:
    """A prompt and the road. `walker` is the child's face, and `review(skill)` the tap that
    practises a lesson's skill."""
    current, due = current_lesson(record), due_for_review(record)

    def stop(at: int, lesson: LessonKit) -> Node:
        state, title, here = state_of(lesson, record), t(lesson.title), lesson is current
        mark = h("b.milestone-mark", icon("check") if state == "finished" else lesson.number)
        way_in = h(
            "a.milestone",
            h("span.milestone-picture", emblem(lesson.emblem), mark, here and walker),
            h("span.milestone-title", title),
            data_page=lesson.page,
            data_focus=here,
            aria_current="step" if here else None,
            aria_label=t(f"home.lesson.{state}", number=lesson.number, title=title),
        )
        again = lesson.id in due and button(
            t("home.review", title=title), review(lesson.id), icon="again", kind="due", quiet=True
        )
        style = "".join(_place(at, across, screen) for screen, across in _ACROSS.items())
        return h(f"div.{state}", way_in, again, style=style)

    walked = all(record.lesson(lesson.id).finished for lesson in LESSONS.values())
    where = t("home.walk.done" if walked else "home.walk.any")
    where = t("home.walk.next", title=current.title) if current else where
    return [
        prompt(f"{where} {t('home.walk.review')}" if due else where, t),
        h("nav.road", starmap(stop, enumerate(LESSONS.values())), aria_label=t("home.path")),
    ]
