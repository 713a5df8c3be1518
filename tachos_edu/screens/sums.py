"""The sums that a game asks a child for. One tap answers, and a miss costs only another."""

from collections.abc import Callable, Iterable

from tachos_edu.core.step import Step
from tachos_edu.practice import Drill, diagnose
from tachos_edu.practice.attempt import ASKED_IN_PLAY
from tachos_edu.practice.skills import find_exercise
from tachos_edu.render.controls import button, number_keys
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.screens.earlier import was_answered
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.stepper import Stepper

# The numbers in sight at once, after the 0.
PAGE = 20


class Sums(Screen):
    """Those of one position. Each answer joins the record of `who`; `on_right` follows a right
    one."""

    def __init__(self, device: Device, who: str | None, on_right: Callable[[], None]) -> None:
        super().__init__(device)
        self.who, self.on_right = who, on_right
        self.aided = False
        self.answered: set[str] = set()
        self._solved: set[str] = set()
        self._wanted: list[Drill] = []
        self._start_afresh()

    def _start_afresh(self) -> None:
        self.page = 0
        self.wrong: list[int] = []
        # Why the last answer was wrong.
        self.miss: Stepper | None = None

    def ask(self, facts: Iterable[str]) -> None:
        before = self.asked
        self._wanted = [drill for drill in map(find_exercise, facts) if drill]
        if self.asked != before:
            self._start_afresh()

    @property
    def asked(self) -> Drill | None:
        return next((drill for drill in self._wanted if drill.fact not in self._solved), None)

    @property
    def are_given(self) -> bool:
        """Whether there was something to ask, and the child has got it right."""
        return bool(self._wanted) and self.asked is None

    def _note(self, drill: Drill, given: int) -> bool:
        learners, now, fact = Learners(self.device), self.device.now(), drill.fact
        if self.who:
            seen = was_answered(learners.record(self.who), fact, ASKED_IN_PLAY, now)
            first = not seen and fact not in self.answered
            attempt = drill.attempt(given, now, aided=self.aided, first=first, source=ASKED_IN_PLAY)
            learners.note(attempt, self.who)
        self.answered.add(fact)
        return drill.check(given)

    def claim(self, fact: str, given: int) -> None:
        """An answer that a move gave. If it is wrong, the game's refusal says why."""
        if drill := find_exercise(fact):
            self._note(drill, given)

    def give(self, given: int) -> None:
        if (drill := self.asked) is None:
            return
        if self._note(drill, given):
            self._solved.add(drill.fact)
            self._start_afresh()
            self.on_right()
        else:
            self.wrong.append(given)
            title = self.t("question.you_said", answer=given)
            self.miss = Stepper(self.device, _reason(drill, given), title, "think")

    def turn_page(self, page: int) -> None:
        self.page = page

    def _key(self, number: int) -> Node:
        tried = number in self.wrong
        on = None if tried else tap(self.give, number)
        kind = "key.tried" if tried else "key"
        return button(str(number), on, kind=kind)

    def scene(self) -> Node:
        t, drill, page = self.t, self.asked, self.page
        if drill is None:
            return h("div")
        # How far the keys go depends on the kind of sum alone, so it gives nothing away.
        adding = drill.form in ("add", "total")
        most = 9 * len(drill.numbers) if adding else 9
        last = (page + 1) * PAGE if adding else most
        back = page > 0 and button(
            t("board.smaller"),
            tap(self.turn_page, page - 1),
            icon="back",
            kind="accent",
            quiet=True,
        )
        more = last < most and button(
            f"{last + 1}…",
            tap(self.turn_page, page + 1),
            kind="accent",
            aria_label=t("board.greater", number=last + 1),
            data_from=last + 1,
        )
        kind = "answer-keys" if adding else "answer-keys.digits-only"
        keys = map(self._key, range(page * PAGE + 1, last + 1))
        return h(
            "div.asking",
            h("div.so-far", formula(drill.formula, t), data_speak=True),
            number_keys(t("question.your_answer"), kind, back or self._key(0), keys, more),
            key=f"asking-{drill.fact}",
        )


def _reason(drill: Drill, given: int) -> list[Step]:
    found = diagnose(drill, given)
    return [Step(found.reply, picture=found.picture), *(found.steps or drill.steps())]
