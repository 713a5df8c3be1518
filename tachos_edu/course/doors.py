"""The large pictures on a child's first screen, which the home page and a class's menu share."""

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.daily import DONE, outcome, star_count
from tachos_edu.course.path import current_lesson, due_for_review, is_new, must_go_back, state_of
from tachos_edu.i18n import Words
from tachos_edu.practice import Record
from tachos_edu.render.emblems import emblem
from tachos_edu.render.faces import robot_face
from tachos_edu.render.icons import icon
from tachos_edu.render.ladder import next_level
from tachos_edu.render.scene import Child, Node, Tap, flags, h
from tachos_edu.render.still import cover
from tachos_edu.screens.credit import wins_of
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.links import START
from tachos_edu.screens.screen import Device


def doors(device: Device, to_path: Tap, *more: Child) -> list[Node]:
    """What is for today, the games, and a row of smaller ways that ends with `more`."""
    t, record = device.t, Learners(device).record()
    return [
        h("div.for-today", next_door(t, record), _daily_door(device, record)),
        h("div.playground", (_game_door(t, record, slug) for slug in GAMES)),
        h(
            "div.doors",
            _path_door(t, record, to_path),
            _door("pencil", t("home.practice"), "practice"),
            _door("blocks", t("workbench.title"), "things"),
            more,
        ),
    ]


def _door(picture: str, label: str, page: str | Tap, *more: Child, kind: str = "") -> Node:
    """A picture and a word that lead to a page, or make a tap."""
    face = emblem(picture), h("span.door-words", h("span", label), more)
    if isinstance(page, str):
        return h("a.btn.door", face, cls=kind, data_page=page)
    return h("button.btn.door", face, cls=kind, on=page)


def next_door(t: Words, record: Record) -> Node:
    """The one thing to do next: the placement check, a lesson, and after the last, practice."""
    picture, title, page = "pencil", t("home.practice"), "practice"
    if is_new(record):
        picture, title, page = "signpost", t("placement.title"), "placement"
    elif (lesson := current_lesson(record)) and not must_go_back(record):
        picture, title, page = lesson.emblem, t(lesson.title), lesson.page
    return h(
        "a.btn.up-next",
        emblem(picture),
        h("span.door-words", h("small", t("home.next")), h("span", title), data_speak=True),
        h("span.go-sign", icon("play")),
        data_page=page,
        data_focus=True,
    )


def _path_door(t: Words, record: Record, page: Tap) -> Node:
    """The way to the path, with the path in small."""
    current, due = current_lesson(record), due_for_review(record)
    states = [state_of(lesson, record) for lesson in LESSONS.values()]
    steps = (
        h("i", cls=flags(walked=state == "finished", now=lesson is current))
        for lesson, state in zip(LESSONS.values(), states, strict=True)
    )
    so_far = t("home.so_far", done=states.count("finished"), total=len(states))
    trail = h("span.trail", steps, role="img", aria_label=so_far)
    badge = h("span.due", icon("again"), role="img", aria_label=t("home.due"))
    return _door("map", t("home.path"), page, trail, bool(due) and badge)


def _daily_door(device: Device, record: Record) -> Node:
    t, done = device.t, outcome(record, device.today()) in DONE
    tick = done and h(
        "b.milestone-mark", icon("check"), role="img", aria_label=t("home.daily.done")
    )
    return _door(
        "sun", t("home.daily.title"), "daily", star_count(t, record), tick, kind="of-the-day"
    )


def _game_door(t: Words, record: Record, slug: str) -> Node:
    """With the robot that is next on its ladder, and the stars won there."""
    title, wins = t(f"{slug}.title"), wins_of(record, slug)
    won = sum(wins.values())
    rival = h("span.rival", robot_face(next_level(wins)), aria_hidden=True)
    stars = won > 0 and h("span.star-count", icon("star"), won)
    name = h("span.game-name", icon("play"), h("span", title))
    label = t("home.play_game", title=title)
    label = f"{label}. {t('setup.wins', count=won)}" if won else label
    face = cover(slug, t), rival, stars, name
    return h("a.btn.game", face, data_page=f"{slug}-play", data_carries=START, aria_label=label)
