"""A turn's time. It has one deadline and no thread: whoever asks is told what is left."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, seconds: int, now: Callable[[], float] = time.monotonic) -> None:
        self.seconds = seconds
        self.now = now
        self.reset()

    def reset(self, left: float | None = None) -> None:
        """Stopped, with `left` seconds or else a whole turn's time."""
        self._left = float(self.seconds if left is None else left)
        self._deadline: float | None = None

    @property
    def running(self) -> bool:
        return self._deadline is not None

    @property
    def left(self) -> float:
        return self._left if self._deadline is None else max(0.0, self._deadline - self.now())

    @property
    def expired(self) -> bool:
        return self.running and self.left == 0

    def run(self, running: bool) -> None:
        """Start or stop it. A clock of 0 seconds is off, and never starts."""
        if running and self.seconds and not self.running:
            self._deadline = self.now() + self._left
        elif not running and self.running:
            self._left, self._deadline = self.left, None
