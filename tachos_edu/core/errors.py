"""Errors that carry a reason a person can read."""

from tachos_edu.i18n import translate
from tachos_edu.i18n.messages import Message


class TachosError(ValueError):
    """Bad input of any kind. `reason` is a Message, and `text(lang)` words it."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def text(self, lang: str) -> str:
        return translate(self.reason, lang)

    def __str__(self) -> str:
        # A traceback belongs to no page, so it speaks both languages.
        return f"{self.text('es')} / {self.text('en')}"


class IllegalMove(TachosError):
    """A move that the rules refuse, or notation that cannot be read."""


class BadOption(TachosError):
    """An option, player count or position that a game does not have."""


def quoted(value: object) -> str:
    """What somebody passed, short enough and printable enough for a one-line error."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "…"
    text = value if isinstance(value, str) else repr(value)
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"
