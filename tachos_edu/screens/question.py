"""One exercise on screen: the question, the help, and what is said to each answer."""

from collections.abc import Callable
from functools import cached_property

from tachos_edu.practice import BLANK, Diagnosis, Drill, Fading, diagnose
from tachos_edu.practice.exercise import NO_PICTURE
from tachos_edu.render.controls import button, notice, prompt
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Child, Node, flags, h, tap
from tachos_edu.render.svg_pictures import picture
from tachos_edu.screens import earlier
from tachos_edu.screens.keypad import Keypad, Pad
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.stepper import Stepper

RUNGS = 4


class Question(Screen):
    """`on_done` is called at the right answer, with whether it came first and with no hint."""

    def __init__(
        self,
        device: Device,
        exercise: Drill,
        source: str = "practice",
        on_done: Callable[[bool], object] = lambda right_first_time: None,
    ) -> None:
        super().__init__(device)
        self.exercise, self.source, self.on_done = exercise, source, on_done
        self.solved = False
        self.given: str | None = None
        # Set while a wrong answer is on screen.
        self.diagnosis: Diagnosis | None = None
        self.rung = 0
        self._hint_steps: Stepper | None = None
        self._worked_steps: Stepper | None = None
        self.pad: Pad[int] | Pad[str] = Keypad(device, self.answer)
        if exercise.kind == "signs":
            self.pad = Pad(device, self.answer, exercise.read, "+−", len(exercise.answer))

    @cached_property
    def _example(self) -> Stepper | None:
        steps = self.exercise.shown_steps()
        whole = self.exercise.fading == Fading.ALL_STEPS
        title = self.t("question.example" if whole else "question.example_begun")
        return Stepper(self.device, steps, title) if steps else None

    def answer(self, given: int | str) -> None:
        device, exercise, learners = self.device, self.exercise, Learners(self.device)
        now, fact = device.now(), exercise.fact
        again = self.given is not None
        first = not (again or earlier.was_answered(learners.record(), fact, self.source, now))
        hinted = self.rung > 0 or fact in earlier.hinted(device)
        attempt = exercise.attempt(given, now, aided=hinted, first=first, source=self.source)
        diagnosis = None if attempt.right else diagnose(exercise, given)
        # In a class this can fail, and the screen must then be as it was.
        learners.note(attempt)
        self.given, self.solved, self.diagnosis = attempt.answer, attempt.right, diagnosis
        if diagnosis:
            self._worked_steps = Stepper(device, diagnosis.steps) if diagnosis.steps else None
        else:
            self.on_done(first and not hinted)

    def retry(self) -> None:
        self.diagnosis = None

    def hint(self) -> None:
        steps = self.exercise.hints()[self.rung].steps
        earlier.note_hint(self.device, self.exercise.fact)
        self.rung += 1
        self._hint_steps = Stepper(self.device, steps) if steps else None

    def scene(self, *then: Child) -> Node:
        """`then` is shown under the praise once it is solved: the parent's way on."""
        t, exercise = self.t, self.exercise
        side: Child
        if self.solved:
            said = BLANK not in exercise.formula and self._said()
            side = h("div.praise", notice(t("practice.reply.right"), "good"), said, then)
        else:
            side = self._diagnosis(self.diagnosis) if self.diagnosis else self._controls()
        shown = exercise.frame if self.solved else exercise.picture
        asking = not (self.solved or self.diagnosis)
        return h(
            "div.question",
            prompt(t(exercise.prompt), t),
            h("div.posed.card", self._formula(), shown != NO_PICTURE and picture(shown, t)),
            asking and self._help(),
            h("div.answering", side),
            cls=flags(solved=self.solved, diagnosed=self.diagnosis),
            key=f"question-{exercise.fact}",
        )

    def _formula(self) -> Node | None:
        tokens = self.exercise.formula
        blanks = [place for place, token in enumerate(tokens) if token == BLANK]
        if not tokens or (tokens == (BLANK,) and not self.solved):
            return None
        if self.solved and self.given is not None:
            shown = formula(self.exercise.filled(self.given), self.t, blanks)
        else:
            typed = self.pad.text if self.exercise.kind == "signs" else ""
            signs = dict(zip(blanks, (sign for sign in typed if sign in "+-−"), strict=False))
            shown = formula([signs.get(*pair) for pair in enumerate(tokens)], self.t, signs)
        return h("div.step-formula", shown, data_speak=not self.solved)

    def _said(self) -> Node:
        t, exercise, given = self.t, self.exercise, self.given or ""
        if exercise.kind == "signs":
            # Without its "= 0", which a wrong answer makes false.
            given = " ".join(exercise.filled(given)[:-2])
        return h("p.said", t("question.you_said", answer=exercise.label(given)))

    def _controls(self) -> list[Child]:
        t = self.t
        choices = (
            button(
                t(choice.label),
                tap(self.answer, choice.value),
                kind="big",
                data_focus=not place,
            )
            for place, choice in enumerate(self.exercise.choices)
        )
        label = t("question.another_hint" if self.rung else "question.hint")
        return [
            h("div.answers-offered", choices) if self.exercise.choices else self.pad.scene(),
            button(label, tap(self.hint) if self.rung < RUNGS else None, icon="hint", key="hint"),
        ]

    def _help(self) -> Node | None:
        if not self.rung:
            return h("div.help", self._example.scene()) if self._example else None
        t, hint = self.t, self.exercise.hints()[self.rung - 1]
        return h(
            "div.help.card.hint",
            h("p.caption", t("question.hint_of", number=self.rung, total=RUNGS)),
            h("p.reply", t(hint.text), data_speak=True),
            picture(hint.picture, t) if hint.picture else None,
            self._hint_steps.scene() if self._hint_steps else None,
        )

    def _diagnosis(self, diagnosis: Diagnosis) -> list[Child]:
        t, steps = self.t, self._worked_steps
        return [
            h(
                "div.diagnosis.card.think",
                self._said(),
                h("p.reply", t(diagnosis.reply), data_speak=True),
                steps.scene() if steps else picture(diagnosis.picture, t),
            ),
            button(
                t("question.retry"),
                tap(self.retry),
                icon="again",
                kind="primary",
                data_focus=True,
                data_dwell=True,
            ),
        ]
