"""A line that tells how far a long computation has got, in a notebook or a terminal."""

import sys
import time
from typing import Self

from tachos_edu.i18n import translate
from tachos_edu.i18n.messages import Message

_QUIET_SECONDS, _SECONDS_APART = 1.5, 0.25


class ProgressLine:
    """Quick work shows nothing. The line is wiped at the end, however the work ends."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _QUIET_SECONDS
        self._width = 0

    def show(self, key: str, **values: int) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_APART
            # Like a traceback, it belongs to no page and so speaks both languages.
            text = " / ".join(translate(Message(key, **values), lang) for lang in ("es", "en"))
            self._width = len(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
