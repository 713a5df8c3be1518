"""A lesson on screen: one step at a time, kept for the child who is using the device."""

from collections.abc import Callable, Iterable

from tachos_edu.core.syllabus import LESSONS, LessonKit, lesson_kit
from tachos_edu.course.activities.activity import LessonActivity, steps_on
from tachos_edu.render import icons
from tachos_edu.render.controls import button, confetti, dots, link, notice, prompt
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who


class Lesson(Screen):
    """`at` counts steps from 0; one past the last is the closing screen. The record keeps the
    furthest step reached and the steps done. The lesson is finished when all are done."""

    def __init__(self, device: Device, number: int | LessonKit) -> None:
        super().__init__(device)
        self.kit = lesson_kit(number)
        placed = steps_on(device, self.kit)
        self.ids, self.steps = list(placed), list(placed.values())
        self.learners = Learners(device)
        self.who = Who(device)
        self.restore()

    def _read(self) -> None:
        self.progress = self.learners.record().lesson(self.kit.id)

    def _reach(self, at: str | None, done: Iterable[str] = (), finished: bool = False) -> None:
        self.learners.reach(self.kit.id, at, done, finished)
        self._read()

    @property
    def place(self) -> int:
        """Where a reload leads."""
        _, at, finished = self.progress
        return self.ids.index(at) if at in self.ids else len(self.ids) * finished

    def _left(self) -> list[int]:
        return [n for n, step in enumerate(self.ids) if step not in self.progress.done]

    def restore(self) -> None:
        self._read()
        self.child, self.at = self.learners.active, self.place
        self._begun: dict[int, LessonActivity] = {}
        self.listing_steps = False
        # Where Go on leads from a step that has just been done for the first time.
        self._next: int | None = None
        # A step that was done before the reload is not asked again, unless the child wants it.
        self._recalled = self.at < len(self.ids) and self.at not in self._left()
        self._open()

    def _open(self) -> None:
        if self.at < len(self.ids) and self.at not in self._begun:
            self._begun[self.at] = self.steps[self.at].begin()

    @property
    def activity(self) -> LessonActivity:
        """The step on screen, as the child left it."""
        return self._begun[self.at]

    def catch_up(self) -> None:
        if self.learners.active != self.child:
            self.restore()
        self._read()
        if self.at < len(self.ids) and not self.listing_steps:
            self.activity.catch_up()
            if self.activity.done and self.at in (left := self._left()):
                place = self.ids[min(max(self.at, self.place), len(self.ids) - 1)]
                self._reach(place, [self.ids[self.at]], left == [self.at])
                self._next = next((n for n in left if n > self.at), len(self.ids))

    def go_on(self, step: int, *, from_here: bool = False) -> None:
        at = self.ids[step] if step < len(self.ids) else None
        if self.progress.finished or (at and (from_here or step > self.place)):
            self._reach(at)
        elif not self._left():
            # The steps that were left have since been taken out of the lesson.
            self._reach(at, finished=True)
        self.at, self.listing_steps, self._recalled, self._next = step, False, False, None
        self._open()

    def go_back(self, step: int) -> None:
        self.go_on(step)

    def take_up(self, step: int) -> None:
        self.go_on(step, from_here=True)

    def jump(self, step: int) -> None:
        """To a step from its beginning, as a teacher needs for a second showing."""
        self._begun.pop(step, None)
        self.go_on(step)

    def start_again(self) -> None:
        self._begun.clear()
        for step in self.steps:
            step.forget()
        self.go_on(0)

    def list_steps(self) -> None:
        self.listing_steps = not self.listing_steps

    def _menu(self, ask: str, numbers: Iterable[int], go: Callable[[int], None]) -> Node:
        left, done = self._left(), self.t("lesson.done")
        steps = (
            h(
                "button.btn",
                h("b", n + 1),
                self.steps[n].heading(),
                n not in left and h("span.done", icons.icon("check"), role="img", aria_label=done),
                on=tap(go, n),
                aria_current="step" if n == self.at else None,
            )
            for n in numbers
        )
        return h("div.explaining", prompt(self.t(ask), self.t), h("div.step-menu", steps))

    def _onward_links(self) -> tuple[Node, list[Child]]:
        t, game = self.t, self.kit.game
        if after := next((kit for n, kit in LESSONS.items() if n > self.kit.number), None):
            label = t("lesson.end.next", title=after.title)
            onward = link(label, after.page, icon="next", kind="primary big")
        else:
            onward = link(t("lesson.end.puzzles"), "puzzles", icon="puzzle", kind="primary big")
        practise = link(t("lesson.end.practise"), "practice", icon="pencil", kind="accent")
        return onward, [practise, game and link(t("lesson.end.play"), f"{game}-play", icon="play")]

    def _ending(self) -> Node:
        t = self.t
        # A teacher's own lesson may be served where the course's pages are not.
        onward, others = self._onward_links() if self.kit.number else (None, [])
        again = button(t("lesson.end.again"), tap(self.start_again), icon="again")
        return h(
            "div.ending.card",
            confetti(),
            h("span.medal", icons.icon("cup")),
            h("h2", t("lesson.end.done", title=self.kit.title), data_speak=True),
            onward,
            h("div.spread", others, again),
        )

    def _bar(self) -> Node:
        t, at, total = self.t, self.at, len(self.ids)
        number, name = min(at + 1, total), t("lesson.end.part")
        if at < total:
            name = t("lesson.step", number=number, part=self.activity.heading())
        back = tap(self.go_back, at - 1) if at else None
        return h(
            "div.lesson-bar",
            button(t("lesson.back"), back, icon="back", quiet=True),
            button(
                name,
                tap(self.list_steps),
                icon="menu",
                kind="step-name",
                aria_expanded=self.listing_steps,
            ),
            dots(at, total, t("page.step_of", number=number, total=total)),
            self.who.scene(),
        )

    def _step(self) -> tuple[Node, Node]:
        """The step, and the way on."""
        t, activity = self.t, self.activity
        body, pressing = activity.scene(), activity.pressing
        if self._recalled and not activity.keeps_its_state:
            again = button(t("lesson.once_more"), tap(self.jump, self.at), icon="again")
            bench = h("div.bench.card", notice(t("lesson.done_before"), "good"), again)
            body, pressing = h("div.hands-on", prompt(activity.question(), t), bench), True
        onward = button(
            t("lesson.go_on"),
            None if self.at in self._left() else tap(self.go_on, self._next or self.at + 1),
            icon="next",
            kind="primary" if pressing else "",
            data_focus=pressing,
            # A new button for each step, so that the focus moves into the step.
            key=f"on-{self.at}",
        )
        return body, h("div.onward", onward, cls="ready" if pressing else None)

    def scene(self) -> Node:
        onward = None
        if self.listing_steps:
            body = self._menu("lesson.jump", range(len(self.ids)), self.jump)
        elif self.at < len(self.ids):
            body, onward = self._step()
        elif not self.progress.finished and (left := self._left()):
            body = self._menu("lesson.left", left, self.take_up)
        else:
            body = self._ending()
        step = h("div.lesson-step", body, key=f"step-{self.at}")
        return h("div.lesson", self._bar(), step, onward, data_step=self.at)
