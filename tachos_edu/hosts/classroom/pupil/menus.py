"""What there is to do: set work first, then games, lessons, practice and puzzles."""

from datetime import date
from functools import partial

from tachos_edu.course.days import day_text
from tachos_edu.course.doors import doors
from tachos_edu.course.path import lesson_path
from tachos_edu.hosts.classroom.frame import avatar, line_button, players_text, sign_card
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen
from tachos_edu.hosts.classroom.taking_in import TakingIn
from tachos_edu.render.controls import button, link, prompt, sound_button
from tachos_edu.render.icons import icon
from tachos_edu.render.ladder import ladder
from tachos_edu.render.scene import Node, Tap, h, tap
from tachos_edu.render.still import cover
from tachos_edu.school.games import Robot, new_match
from tachos_edu.school.hand_ins import HandIns
from tachos_edu.school.roll import Pupil
from tachos_edu.school.roster.greeting import first_name
from tachos_edu.school.route import HOME, Route
from tachos_edu.school.work import Assignment, Headway
from tachos_edu.screens.credit import wins_of

_MOST_UNFINISHED = 2
_MOST_OVERDUE = 3
_SHELVES = {"puzzles": "puzzle", "progress": "star"}
_line = partial(line_button, data_focus=True)


class Lobby(PupilScreen):
    """A screen that shows the classmates who are waiting for someone to play with."""

    def _offers(self, slug: str | None = None) -> list[Pupil]:
        online = self.room.online()
        return [
            other
            for other in self.school.roll.pupils(self.class_id)
            if other.activity.kind == "waiting" and slug in (None, other.activity.subject)
            if other.id in online and other.id != self.pupil.id
        ]

    def accept(self, other: int) -> None:
        for offer in self._offers():
            if offer.id == other:
                opening = new_match(offer.activity.subject, 2)
                self.school.start(self.class_id, opening, [other, self.pupil.id])
                self.room.lobby_changed()

    def offer_lines(self, slug: str | None = None) -> list[Node]:
        t = self.t
        return [
            _line(
                avatar(other),
                t("class.menu.play_with", name=other.name),
                t(f"{other.activity.subject}.title"),
                tap(self.accept, other.id),
                cls="accent",
            )
            for other in self._offers(slug)
        ]


class Menu(Lobby):
    def _set_work(self) -> list[Node]:
        """All that is still due, and the latest of what was left undone."""
        work, today = self.school.work, self.school.work.today()
        tasks = {task: work.headway(task, self.pupil.id) for task in work.of(self.pupil.id)}
        # Work that was set twice stands once: by its next day, while any of it is left to do.
        due: dict[Route, Assignment] = {}
        for task in sorted(tasks, key=lambda task: tasks[task].finished):
            if task.due >= today:
                due.setdefault(task.activity, task)
        overdue = {k.activity: k for k in tasks if not tasks[k].finished and k.activity not in due}
        shown = [*sorted(overdue.values(), key=lambda k: k.due)[-_MOST_OVERDUE:], *due.values()]
        return [self._task(task, tasks[task], today) for task in shown]

    def _task(self, task: Assignment, progress: Headway, today: date) -> Node:
        t = self.t
        state = "done" if progress.finished else "late" if task.due < today else "due"
        detail = t(f"class.menu.{state}", day=day_text(task.due, today, t))
        if task.goal > 1 and not progress.finished:
            detail = t("class.menu.so_far", due=detail, done=progress.done, total=task.goal)
        face, kind = ("check", "done") if progress.finished else ("clock", "primary")
        on = tap(self.go, task.activity)
        return _line(icon(face), t(task.activity.title), detail, on, cls=kind)

    def _first(self) -> list[Node]:
        t, school = self.t, self.school
        lines, (sent, at, _) = self._set_work(), school.roll.sent_to(self.pupil)
        today = date.fromtimestamp(at) >= school.work.today()
        # A game that was sent is among the unfinished ones.
        if sent and today and sent.kind != "position":
            back = tap(self.go, sent)
            if all(line.attributes["key"] != back.target for line in lines):
                lines.append(_line(icon("people"), t(sent.title), t("class.menu.sent"), back))
        if HandIns(school).site and school.work.of(self.pupil.id):
            hand_in = Route("handin")
            lines.append(_line(icon("open"), t(hand_in.title), "", tap(self.go, hand_in)))
        for listed in school.games.unfinished(self.pupil.id, _MOST_UNFINISHED):
            rivals = t("class.menu.go_on", names=players_text(listed, t, but=self.pupil.id))
            on = tap(self.go, listed.activity)
            lines.append(_line(icon("play"), t(listed.activity.title), rivals, on))
        return lines

    def scene(self) -> Node:
        t, first, offers = self.t, self._first(), self.offer_lines()
        hello = prompt(t("class.menu.hello", name=first_name(self.pupil.name)), t)
        shelves = (link(t(Route(kind).title), kind, icon=face) for kind, face in _SHELVES.items())
        return h(
            "div.class-stack.class-menu",
            h("div.greeting", hello, shelves, sound_button(t)),
            bool(first) and h("div.class-lines", first, key="first"),
            doors(self.device, tap(self.go, Route("lessons"))),
            # Last, so that nothing moves under a finger when an offer comes or goes.
            bool(offers) and h("div.class-lines", offers, key="offers"),
        )


class Ended(PupilScreen):
    """A game that was erased with one of its players."""

    def scene(self) -> Node:
        t = self.t
        home = button(t("class.desk.home"), tap(self.go, HOME), icon="home", kind="primary.big")
        return sign_card(icon("people"), prompt(t("class.desk.ended"), t), home, key="ended")


class HandingIn(PupilScreen):
    """For the file or the code that the pupil brought from home."""

    def restore(self) -> None:
        self.taking = TakingIn(self.device, self.room, self.class_id, self.pupil.id)

    def scene(self) -> Node:
        ask = prompt(self.t("homework.take.ask"), self.t)
        return sign_card(icon("home"), ask, self.taking.scene(), key="handing-in")


class Lessons(PupilScreen):
    def scene(self) -> Node:
        def review(skill: str) -> Tap:
            return tap(self.go, Route("practice", skill))

        record = self.school.results.record(self.pupil.id)
        return h("div.shelf", lesson_path(self.t, record, avatar(self.pupil), review))


class Opponents(Lobby):
    @property
    def slug(self) -> str:
        return self.pupil.activity.subject

    def play_robot(self, level: int) -> None:
        self.school.start(self.class_id, new_match(self.slug, 2), [self.pupil.id, Robot(level)])

    def scene(self) -> Node:
        t, slug = self.t, self.slug
        wait = tap(self.go, Route("waiting", slug))
        wins = wins_of(self.school.results.record(self.pupil.id), slug)
        under_way = self.school.games.against_robots(self.pupil.id, slug)
        ways = h(
            "div.row",
            under_way is not None
            and button(t("table.come_back"), tap(self.go, under_way), icon="back"),
            button(t("table.demonstrate"), tap(self.go, Route("rules", slug)), icon="hand"),
        )
        classmate = button(t("class.menu.classmate"), wait, icon="people", kind="primary.big")
        return h(
            "div.robots",
            prompt(t("class.menu.with_whom"), t),
            ladder(t, wins, lambda level: tap(self.play_robot, level)),
            h("div.go", classmate, ways),
            h("div.class-lines", self.offer_lines(slug)),
        )


class Waiting(Opponents):
    def scene(self) -> Node:
        t, offers = self.t, self.offer_lines(self.slug)
        back = tap(self.go, Route("game", self.slug))
        return h(
            "div.class-card.game.card",
            cover(self.slug, t),
            prompt(t("class.menu.pick_one" if offers else "class.menu.waiting"), t),
            offers,
            button(t("class.back"), back, icon="back", data_focus=True),
        )
