"""A ten-frame that shows for a moment: how many did you see?"""

from random import SystemRandom
from typing import Literal

from tachos_edu.core.options import Option
from tachos_edu.course.shown import plus, written
from tachos_edu.render import bench
from tachos_edu.render.controls import after, big_button, button, choices, notice, number_keys
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.screens.screen import Device, Screen

TOPS, SECONDS = Option("top", (5, 10, 20)), Option("seconds", (1, 2, 4))


class Flash(Screen):
    """Nothing here is recorded: at a projector, the answers are a whole class's."""

    hides_equation = False

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.top, self.seconds, self.count = 10, 2, 0
        self.stage: Literal["ready", "showing", "asking", "uncovered"] = "ready"
        self.given: int | None = None
        self._deal()

    def _deal(self) -> None:
        self.count = SystemRandom().choice([n for n in range(1, self.top + 1) if n != self.count])
        self.stage, self.given = "ready", None

    def set_top(self, top: int) -> None:
        self.top = top
        self._deal()

    def set_seconds(self, seconds: int) -> None:
        self.seconds = seconds

    def flash(self) -> None:
        if self.stage == "uncovered":
            self._deal()
        self.stage = "showing"

    def hide(self) -> None:
        self.stage = "asking"

    def answer(self, given: int | None) -> None:
        self.stage, self.given = "uncovered", given

    @property
    def _rows(self) -> list[int]:
        return [min(5, self.count - start) for start in range(0, self.count, 5)]

    def _frames(self) -> Node:
        seen = self.stage in ("showing", "uncovered")
        cells = [
            h("span.piece.cell", seen and n < self.count and bench.counter(0))
            for n in range(max(10, self.top))
        ]
        frames = (bench.ten_cells(cells[n : n + 10]) for n in range(0, len(cells), 10))
        curtain = not seen and h("div.curtain", icon("eye") if self.stage == "ready" else "?")
        return h("div.spread.frames", frames, curtain, aria_hidden=True)

    def _asking(self) -> Child:
        t = self.t
        numbers = (button(str(n), tap(self.answer, n)) for n in range(1, self.top + 1))
        return [
            h("p.asked", t("workbench.flash.how_many"), data_speak=True),
            number_keys(t("question.your_answer"), "spread.guesses", numbers),
            h(
                "div.spread",
                button(t("workbench.flash.again"), tap(self.flash), icon="again"),
                button(t("workbench.flash.uncover"), tap(self.answer, None), icon="eye"),
            ),
        ]

    def _uncovered(self) -> Child:
        t, count, given = self.t, self.count, self.given
        parts = (10, count - 10) if count > 10 else self._rows
        equation = f"{plus(*parts)} = {count}" if len(parts) > 1 else str(count)
        key, tone = ("right", "good") if given == count else ("other", "plain")
        return [
            not self.hides_equation and h("div.reading", written(equation, t), data_speak=True),
            given is not None and notice(t(f"workbench.flash.{key}", given=given, n=count), tone),
        ]

    def _ready(self) -> Child:
        t = self.t
        label = t("workbench.flash.look" if self.stage == "ready" else "workbench.flash.another")
        time = t("workbench.flash.time")
        tops = ((top, str(top)) for top in TOPS.choices)
        times = ((n, t("workbench.flash.seconds", count=n)) for n in SECONDS.choices)
        return [
            big_button(label, tap(self.flash), "play"),
            h(
                "div.spread",
                choices(t("workbench.flash.top"), tops, self.top, self.set_top),
                choices(time, times, self.seconds, self.set_seconds),
            ),
        ]

    def _below(self) -> Child:
        if self.stage == "showing":
            # With no button in sight, the focus waits here.
            look = h("p.asked", self.t("workbench.flash.look"), tabindex=-1, data_focus=True)
            return [look, after(1000 * self.seconds, tap(self.hide))]
        if self.stage == "asking":
            return self._asking()
        return [self.stage == "uncovered" and self._uncovered(), self._ready()]

    def scene(self) -> Node:
        showing = self.stage == "showing"
        # For a screen reader alone: read aloud, it would do the counting for a child who sees.
        rows = showing and self.t("workbench.flash.rows", rows=tuple(self._rows))
        told = h("p.unseen", rows, aria_live="polite")
        return h("div.thing.bench.card.flashing", self._frames(), told, self._below())
