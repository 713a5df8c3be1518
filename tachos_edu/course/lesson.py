"""A lesson on screen: one step at a time, kept for the child who is using the device."""

from tachos_edu.course.activities.activity import LessonActivity, StepContext
from tachos_edu.course.lessons import LESSONS, listing
from tachos_edu.render import icons
from tachos_edu.render.controls import button, confetti, dots, link, prompt
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who


class Lesson(Screen):
    """`at` counts steps from 0; one past the last is the closing screen."""

    def __init__(self, device: Device, number: int) -> None:
        super().__init__(device)
        self.listing = listing(number)
        self.tasks = self.listing.plan().tasks
        self.learners = Learners(device)
        self.who = Who(device)
        self.restore()

    def restore(self) -> None:
        self.child = self.learners.active
        progress = self.learners.record().lesson(self.listing.skill)
        keys = [task.key for task in self.tasks]
        past = len(keys) if progress.finished else 0
        self.at = self._resumed_at = keys.index(progress.at) if progress.at in keys else past
        # Steps before this one may be passed without doing them again.
        self._furthest = max(
            past, self.at, *(n + 1 for n, k in enumerate(keys) if k in progress.done)
        )
        self._begun: dict[int, LessonActivity] = {}
        self.listing_steps = False

    @property
    def activity(self) -> LessonActivity:
        """The step on screen, as the child left it."""
        if self.at not in self._begun:
            task = self.tasks[self.at]
            context = StepContext(self.device, self.listing, task.key, self.at == self._resumed_at)
            self._begun[self.at] = task.activity.begin(context)
        return self._begun[self.at]

    def _go(self, step: int) -> None:
        self.at, self.listing_steps = step, False
        self._furthest = max(self._furthest, step)
        keys = [task.key for task in self.tasks]
        at = keys[step] if step < len(keys) else None
        self.learners.reach(self.listing.skill, at, keys[:step], finished=at is None)

    def go_on(self, step: int) -> None:
        self._go(step)

    def go_back(self, step: int) -> None:
        self._go(step)

    def jump(self, step: int) -> None:
        """To a step from its beginning, as a teacher needs for a second showing."""
        if self.tasks[step].part != "game":
            self._begun.pop(step, None)
        self._go(step)

    def start_again(self) -> None:
        self._begun.clear()
        self._resumed_at = 0
        self._go(0)

    def list_steps(self) -> None:
        self.listing_steps = not self.listing_steps

    def _steps(self) -> Node:
        steps = (
            h(
                "button.btn",
                h("b", n + 1),
                self.t(f"lesson.part.{task.part}"),
                on=tap(self.jump, n),
                type="button",
                aria_current="step" if n == self.at else None,
            )
            for n, task in enumerate(self.tasks)
        )
        return h("div.explaining", prompt(self.t("lesson.jump"), self.t), h("div.step-menu", steps))

    def _ending(self) -> Node:
        t, number = self.t, self.listing.number
        if number < len(LESSONS):
            after = LESSONS[number]
            label = t("lesson.end.next", title=t(after.title))
            onward = link(label, after.page, icon="next", kind="primary big")
        else:
            onward = link(t("lesson.end.puzzles"), "puzzles", icon="puzzle", kind="primary big")
        return h(
            "div.ending.card",
            confetti(),
            h("span.medal", icons.icon("cup")),
            h("h2", t("lesson.end.done", title=t(self.listing.title)), data_speak=True),
            onward,
            h(
                "div.spread",
                link(t("lesson.end.practise"), "practice", icon="pencil", kind="accent"),
                link(t("lesson.end.play"), f"{self.listing.game}-play", icon="play"),
                button(t("lesson.end.again"), tap(self.start_again), icon="again"),
            ),
        )

    def _bar(self) -> Node:
        t, at, total = self.t, self.at, len(self.tasks)
        number, name = min(at + 1, total), t("lesson.end.part")
        if at < total:
            name = t("lesson.step", number=number, part=t(f"lesson.part.{self.tasks[at].part}"))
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

    def _onward(self) -> Node:
        activity = self.activity
        open_ = activity.done or self.at < self._furthest
        return h(
            "div.onward",
            button(
                self.t("lesson.go_on"),
                tap(self.go_on, self.at + 1) if open_ else None,
                icon="next",
                kind="primary" if activity.pressing else "",
                data_focus=activity.pressing,
                # A new button for each step, so that the focus moves into the step.
                key=f"on-{self.at}",
            ),
            cls="ready" if activity.pressing else None,
        )

    def catch_up(self) -> None:
        if self.learners.active != self.child:
            self.restore()
        if self.at < len(self.tasks) and not self.listing_steps:
            self.activity.catch_up()

    def scene(self) -> Node:
        working = self.at < len(self.tasks) and not self.listing_steps
        if working:
            body = self.activity.scene()
        else:
            body = self._steps() if self.listing_steps else self._ending()
        return h(
            "div.lesson",
            self._bar(),
            h("div.lesson-step", body, key=f"step-{self.at}"),
            working and self._onward(),
            data_step=self.at,
        )
