"""A teacher's list of sums, asked in its order until each has had a right answer."""

from collections.abc import Callable, Collection, Sequence

from tachos_edu.practice import Drill
from tachos_edu.practice.attempt import IN_SET_SUMS
from tachos_edu.render.controls import big_button, confetti, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.question import Question
from tachos_edu.screens.screen import Device, Screen


class SetSums(Screen):
    """`solved` gives the facts that are done so far, and `then` the way on from the end."""

    def __init__(
        self,
        device: Device,
        exercises: Sequence[Drill],
        solved: Callable[[], Collection[str]],
        then: Callable[[], Child] = lambda: None,
    ) -> None:
        super().__init__(device)
        self.exercises, self.solved, self.then = exercises, solved, then
        self.question: Question | None = None
        self._done = 0

    def restore(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        solved = self.solved()
        left = [exercise for exercise in self.exercises if exercise.fact not in solved]
        self._done = len(self.exercises) - len(left)
        self.question = Question(self.device, left[0], IN_SET_SUMS) if left else None

    def scene(self) -> Node:
        t, total = self.t, len(self.exercises)
        if self.question is None:
            praise = prompt(t("progress.finished", count=total), t)
            cup = h("span.trophy", icon("cup"))
            return h("div.practice", h("div.round-end.card", confetti(), cup, praise, self.then()))
        place = t("progress.question_of", number=self._done + 1, total=total)
        onward = big_button(t("progress.go_on"), tap(self.go_on), "next")
        return h(
            "div.practice",
            h("div.practice-bar", h("div.round-place", h("span.caption", place))),
            h("div.round-body", self.question.scene(onward), key=f"sum-{self._done}"),
        )
