"""A turn's clock at one table: when it runs, and how it outlasts a reload."""

from tachos_edu.match import Match
from tachos_edu.match.clock import Clock
from tachos_edu.screens.notes import Notes

# A turn's clock waits this long in all for hints and explanations to be read.
READING_SECONDS = 30
# A page that was closed for longer was put away, and its clock with it.
_RELOAD_MS = 300_000
_NAMES = ("clock.move", "clock.left", "clock.running", "clock.at")


class TurnClock:
    def __init__(self, match: Match, notes: Notes) -> None:
        self.match, self.notes = match, notes
        self.reading = Clock(READING_SECONDS, lambda: match.clock.now())
        self._written: tuple[int | None, ...] = ()
        self.take_over()

    def _noted(self) -> tuple[int | None, ...]:
        return tuple(map(self.notes.get, _NAMES))

    def _now(self) -> int:
        return round(self.notes.device.now() * 1000)

    def take_over(self) -> None:
        """Go on from where a reload, or another tab, left the clock."""
        clock, self._written = self.match.clock, ()
        move, left, running, at = self._noted()
        if move == len(self.match.moves) and left is not None and at and not clock.running:
            away = self._now() - at
            left -= away if running and 0 < away < _RELOAD_MS else 0
            clock.reset(min(clock.left, max(0, left) / 1000))

    @property
    def taken_over(self) -> bool:
        return bool(self._written) and self._noted() != self._written

    def run(self, running: bool, reading: bool = False) -> None:
        clock, moves = self.match.clock, len(self.match.moves)
        if not clock.seconds:
            return
        self.reading.run(running and reading and self.reading.left > 0)
        clock.run(running and not self.reading.running)
        if self._written[::2] != (moves, clock.running) and not self.taken_over:
            noted = (moves, round(clock.left * 1000), int(clock.running), self._now())
            self.notes.set(dict(zip(_NAMES, noted, strict=True)))
            self._written = noted
