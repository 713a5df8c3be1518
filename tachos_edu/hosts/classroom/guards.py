"""The teacher's secret, and the limits on guessing and on flooding."""

import hashlib
import hmac
import math
import re
import secrets
import time
from collections.abc import Callable
from pathlib import Path

from tachos_edu.core.errors import TachosError

SECRET_FILE = "teacher-secret.txt"
# No 0, 1, i, l or o, in case it is typed. Twenty of them make 99 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_SECRET_LENGTH = 20
Now = Callable[[], float]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


class Secret:
    """Kept beside the database and not in it, so that a backup does not give it away."""

    def __init__(self, folder: Path) -> None:
        path = folder / SECRET_FILE
        try:
            self.text = path.read_text("ascii", "replace").strip() if path.exists() else ""
            if not re.fullmatch(f"[a-z0-9]{{{_SECRET_LENGTH},}}", self.text):
                self.text = "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH))
                path.touch(mode=0o600)
                path.write_text(f"{self.text}\n", "ascii")
        except OSError as error:
            raise TachosError("class.file.unwritable", path=str(path)) from error
        self.cookie = digest(f"cookie {self.text}")

    def matches(self, typed: str) -> bool:
        return hmac.compare_digest(digest(typed.strip().lower()), digest(self.text))

    def admits(self, cookie: str) -> bool:
        return hmac.compare_digest(digest(cookie), digest(self.cookie))


class Guesses:
    """Wrong guesses in the last minute, by whoever made them. Others are not held up."""

    SECONDS = 60

    def __init__(self, most: int, now: Now = time.monotonic) -> None:
        self.most, self.now = most, now
        self._wrong: dict[str, list[float]] = {}

    def wait(self, who: str) -> int:
        """Seconds until `who` may guess again."""
        wrong = self._wrong.get(who, [])
        if len(wrong) < self.most:
            return 0
        return max(0, math.ceil(wrong[0] + self.SECONDS - self.now()))

    def wrong(self, who: str) -> None:
        now = self.now()
        self._wrong = {k: v for k, v in self._wrong.items() if now - v[-1] < self.SECONDS}
        self._wrong[who] = [*self._wrong.get(who, []), now][-self.most :]


class Pace:
    """Slows one pupil to RATE messages a second, and to SHARE of the server's time."""

    RATE = 20
    SHARE = 0.2
    BURST_SECONDS = 10

    def __init__(self, now: Now = time.monotonic) -> None:
        self.now = now
        self._paid_until = now()

    def wait(self) -> float:
        """Seconds until the next message may be answered."""
        return max(0, self._paid_until - self.now() - self.BURST_SECONDS)

    def charge(self, busy: float) -> None:
        """A message kept the server busy for so many seconds."""
        cost = max(1 / self.RATE, busy / self.SHARE)
        self._paid_until = max(self._paid_until, self.now()) + cost
