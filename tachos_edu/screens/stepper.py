"""An explanation, revealed one tap at a time."""

from collections.abc import Iterable

from tachos_edu.core.step import Step
from tachos_edu.render.controls import button, dots
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.render.steps import step_card
from tachos_edu.screens.screen import Device, Screen

# More would not fit in a row between the two buttons.
MOST_DOTS = 8


class Stepper(Screen):
    """`tone` is "plain", "think" (something to put right), "hint" or "good"."""

    def __init__(
        self, device: Device, steps: Iterable[Step], title: str = "", tone: str = "plain"
    ) -> None:
        super().__init__(device)
        self.steps = tuple(part for step in steps for part in step.flat())
        self.title, self.tone = title, tone
        self.at = 0

    @property
    def finished(self) -> bool:
        return self.at >= len(self.steps) - 1

    def next_step(self) -> None:
        self.at += 1

    def previous_step(self) -> None:
        self.at -= 1

    def scene(self) -> Node:
        t, total = self.t, len(self.steps)
        back = tap(self.previous_step) if self.at else None
        forward = None if self.finished else tap(self.next_step)
        where = t("page.step_of", number=self.at + 1, total=total)
        return h(
            f"div.stepper.card.{self.tone}",
            self.title and h("p.caption", self.title),
            total > 0 and h("div.step", step_card(self.steps[self.at], t), data_speak=True),
            total > 1
            and h(
                "div.paging",
                button(t("page.previous_step"), back, icon="back", quiet=True),
                dots(self.at, total, where)
                if total <= MOST_DOTS
                else h("span.caption", f"{self.at + 1} / {total}", role="img", aria_label=where),
                button(t("page.next_step"), forward, icon="next", kind="accent"),
                key="paging",
            ),
            key="stepper",
        )
