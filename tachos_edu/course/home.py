"""The home page: the games, and the path of lessons with the child's place on it."""

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.practice import Record
from tachos_edu.render.controls import link, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, flags, h
from tachos_edu.render.still import cover
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who

_MORE = {
    "practice": "pencil",
    "puzzles": "puzzle",
    "progress": "star",
    "explore": "chart",
    "print": "print",
    "teacher": "people",
}


def current_lesson(record: Record) -> int | None:
    """The furthest lesson that is under way, or else the first that is not finished."""
    places = {number: record.lesson(lesson.id) for number, lesson in LESSONS.items()}
    unfinished = [number for number, place in places.items() if not place.finished]
    begun = [number for number in unfinished if places[number].begun]
    return max(begun, default=min(unfinished, default=None))


class Home(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.who = Who(device)

    def _game(self, slug: str) -> Node:
        t, title = self.t, self.t(f"{slug}.title")
        play = link(t("home.play"), f"{slug}-play", icon="play", kind="primary")
        rules = link(t("home.rules"), f"{slug}-rules", icon="book")
        play.attributes["aria-label"] = t("home.play_game", title=title)
        rules.attributes["aria-label"] = t("home.rules_of", title=title)
        blurb = h("p.blurb", t(f"{slug}.blurb"))
        return h("li.game.card", cover(slug, t), h("h2", title), blurb, h("div.row", play, rules))

    def _stop(self, lesson: LessonKit, record: Record) -> Node:
        t, progress = self.t, record.lesson(lesson.id)
        current = lesson.number == current_lesson(record)
        state = "finished" if progress.finished else "begun" if progress.begun else "new"
        stop = h(
            f"a.btn.{state}",
            h("span.mark", icon("check") if progress.finished else lesson.number),
            h("span", t(lesson.title)),
            cls=flags(accent=current),
            data_page=lesson.page,
            aria_current="step" if current else None,
            aria_label=t(f"home.lesson.{state}", number=lesson.number, title=t(lesson.title)),
        )
        return h("li", stop)

    def scene(self) -> Node:
        t, record = self.t, Learners(self.device).record()
        stops = (self._stop(lesson, record) for lesson in LESSONS.values())
        more = (link(t(f"home.more.{page}"), page, icon=shown) for page, shown in _MORE.items())
        return h(
            "div.shelf",
            h("div.greeting", prompt(t("home.prompt"), t), self.who.scene()),
            h("ul.games", map(self._game, GAMES)),
            h("div.course-path", h("h2", t("home.path")), h("ol.milestones", stops)),
            h("div.row.elsewhere", more),
        )
