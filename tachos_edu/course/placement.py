"""The placement check on screen. No answer is marked right or wrong in front of the child."""

from tachos_edu.course.doors import next_door
from tachos_edu.practice import SKILLS, Drill, Record
from tachos_edu.practice.placement import (
    MOST_QUESTIONS,
    Placement,
    answer_to,
    given_so_far,
    next_question,
)
from tachos_edu.render.controls import big_button, button, confetti, prompt
from tachos_edu.render.emblems import emblem
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.render.svg_pictures import picture
from tachos_edu.screens.keypad import Keypad
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who


class PlacementCheck(Screen):
    """With `afresh`, an earlier result is not shown: the child is invited to a new check."""

    def __init__(self, device: Device, *, afresh: bool = False) -> None:
        super().__init__(device)
        self.learners, self.who, self.afresh = Learners(device), Who(device), afresh
        self.restore()

    def restore(self) -> None:
        self.child, self.pad = self.learners.active, Keypad(self.device, self.answer)
        self.earlier = self.learners.record().placement
        self.begun = self.skipped = False
        self.drill: Drill | None = None

    def catch_up(self) -> None:
        """Another child may have been chosen, and another tab may have gone on."""
        record, now = self.learners.record(), self.device.now()
        if self.child != self.learners.active or record.placement != self.earlier:
            self.afresh = False
            self.restore()
        asking = not self.skipped and (self.begun or given_so_far(record, now))
        drill = next_question(record, now) if asking else None
        if drill != self.drill:
            self.drill = drill
            self.pad.typed("")

    def begin(self) -> None:
        self.begun, self.skipped = True, False

    def skip(self) -> None:
        self.learners.change(Record.put_off_placement)
        self.skipped = True

    def answer(self, given: int | None) -> None:
        if self.drill:
            self.learners.note(answer_to(self.drill, given, self.device.now()))

    def _question(self, drill: Drill, record: Record) -> tuple[Child, Node]:
        t, count = self.t, len(given_so_far(record, self.device.now()))
        way = h(
            "span.placing-way",
            h("i", style=f"width:{100 * count // MOST_QUESTIONS}%"),
            role="img",
            aria_label=t("placement.so_far", count=count),
        )
        cheers = t("placement.cheer").split("|")
        sum_ = len(drill.formula) > 1 and formula(drill.formula, t)
        unknown = button(t("placement.dont_know"), tap(self.answer, None), icon="next")
        return [self._skip(), way], h(
            "div.question",
            prompt(t(drill.prompt), t),
            h(
                "div.posed.card",
                sum_ and h("div.step-formula", sum_, data_speak=True),
                # Counting the dots would get a child past a sum that they do not know.
                "=" not in drill.formula and picture(drill.picture, t),
            ),
            h(
                "div.answering",
                self.pad.scene(),
                unknown,
                h("p.placing-cheer", count > 0 and cheers[(count - 1) % len(cheers)]),
            ),
            key=f"placing-{count}",
        )

    def _skip(self) -> Node:
        return button(self.t("placement.skip"), tap(self.skip), icon="close")

    def _welcome(self) -> Node:
        t = self.t
        begin = big_button(t("placement.begin"), tap(self.begin), "play")
        return h(
            "div.round-end.card",
            emblem("signpost"),
            prompt(t("placement.welcome"), t),
            h("div.row", begin, self._skip()),
            key="welcome",
        )

    def _way_on(self, found: Placement | None, record: Record) -> Node:
        t = self.t
        if found is None:
            said = t("placement.put_off")
        elif found.skill:
            said = t("placement.found", title=SKILLS[found.skill].name)
        else:
            said = t("placement.found_all")
        again = t("placement.again" if found else "placement.now")
        return h(
            "div.round-end.card",
            found is not None and confetti(),
            prompt(said, t),
            h("div.for-today", next_door(t, record)),
            button(again, tap(self.begin), icon="again"),
            key="way-on",
        )

    def scene(self) -> Node:
        record = self.learners.record()
        found = None if self.afresh or self.skipped else record.placement
        bar: Child = None
        if self.drill:
            bar, body = self._question(self.drill, record)
        else:
            body = self._way_on(found, record) if found or self.skipped else self._welcome()
        return h("div.practice.placing", h("div.practice-bar", bar, self.who.scene()), body)
