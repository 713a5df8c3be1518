"""Big keys for a finger, and a field for a real keyboard."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.answers import LONGEST_TYPED, read_answer
from tachos_edu.render.controls import button, notice, text_field
from tachos_edu.render.formula import spoken
from tachos_edu.render.scene import Node, entry, h, tap
from tachos_edu.screens.screen import Device, Screen

T = TypeVar("T")


class Pad(Screen, Generic[T]):
    """`on_answer` gets what `read` makes of the text. What cannot be read never reaches it."""

    def __init__(
        self,
        device: Device,
        on_answer: Callable[[T], object],
        read: Callable[[str], T],
        keys: str,
        longest: int,
    ) -> None:
        super().__init__(device)
        self.on_answer, self.read, self.keys, self.longest = on_answer, read, keys, longest
        self.text = ""
        self.unread: Message | None = None
        # Each answer gets a new field, so that nothing typed for the last one lingers.
        self.answers = 0

    def typed(self, text: str) -> None:
        self.text, self.unread = text[: LONGEST_TYPED + 1], None

    def press(self, key: str) -> None:
        # Keys start afresh after a text that could not be read.
        text = "" if self.unread else self.text
        self.typed(text + key if len(text) < self.longest else text)

    def rub_out(self) -> None:
        self.typed(self.text[:-1])

    def enter(self, text: str) -> None:
        self.typed(text)
        self.check()

    def check(self) -> None:
        try:
            answer = self.read(self.text)
        except TachosError as error:
            self.unread = error.reason
            return
        self.on_answer(answer)
        self.text, self.answers = "", self.answers + 1

    def scene(self) -> Node:
        t = self.t
        field = text_field(
            t("question.your_answer"),
            self.text,
            entry(self.typed),
            inputmode="none",
            maxlength=LONGEST_TYPED,
            placeholder="?",
            aria_invalid=self.unread is not None or None,
            data_focus=True,
            data_typing=True,
            key=f"field-{self.answers}",
        )
        keys = (
            button(
                key,
                tap(self.press, key),
                kind="key",
                data_repeat=True,
                aria_label=None if key.isdigit() else spoken([key], t),
            )
            for key in self.keys
        )
        rub_out = tap(self.rub_out)
        return h(
            "div.keypad",
            h("form", field, on=entry(self.enter)),
            self.unread is not None and notice(t(self.unread), "think"),
            h(
                "div.keys",
                keys,
                button(t("question.rub_out"), rub_out, icon="rub", quiet=True, data_repeat=True),
                button(t("question.check"), tap(self.check), icon="check", kind="primary"),
            ),
        )


class Keypad(Pad[int]):
    """For a whole number."""

    def __init__(self, device: Device, on_answer: Callable[[int], object]) -> None:
        super().__init__(device, on_answer, read_answer, "1234567890", 4)
