"""A question whose answer is a number to type."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.course.activities.hands_on import HandsOn, Reply
from tachos_edu.course.shown import Shown, figures
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.answers import read_answer
from tachos_edu.render.scene import Child, Tap, tap
from tachos_edu.screens.keypad import Pad

# The most that `read_answer` takes.
LARGEST_ANSWER = 9999


@dataclass
class TypeNumber(HandsOn):
    """A wrong number is answered by `not_NUMBER`, or else by `not`."""

    kind, usual_part = "type", "practise"
    right: int
    # With a □, which the answer fills.
    formula: str = ""
    shown: Sequence[Shown] = ()

    @property
    def _typed(self) -> str:
        return str(self.right).replace("-", "−")

    def start(self) -> None:
        keys = "1234567890" + "−" * (self.right < 0)
        longest = len(str(LARGEST_ANSWER)) + (self.right < 0)
        self.pad = Pad(self.context.device, self.give, read_answer, keys, longest)

    def answer(self) -> str:
        return self.formula.replace("□", self._typed) or self._typed

    def give(self, number: int) -> None:
        if number == self.right:
            self.finish(answer=number)
        else:
            self.wrong(number, self.own_text(f"not_{number}") or self.say("not"))

    def _ladder(self) -> list[Reply]:
        told = Message("lesson.hint.told", answer=self.right)
        return [Reply(self.say("hint"), "hint"), Reply(told, "hint")]

    def next_tap(self) -> Tap:
        rest = self._typed.removeprefix(self.pad.text)
        if not self._typed.startswith(self.pad.text):
            return tap(self.pad.rub_out)
        return tap(self.pad.press, rest[0]) if rest else tap(self.pad.check)

    def bench(self) -> Child:
        formula = self.answer() if self.done else self.formula
        shown = [*self.shown, formula] if formula else self.shown
        return [figures(shown, self.t), not self.done and self.pad.scene()]
