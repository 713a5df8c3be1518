"""A pupil's screens keep what they keep in the class's database, and not in the browser."""

from tachos_edu.practice import Attempt
from tachos_edu.school.results import Results
from tachos_edu.school.route import Route
from tachos_edu.screens.screen import Device


class PupilDevice(Device):
    shared = False

    def __init__(self, lang: str, results: Results) -> None:
        super().__init__(lang, results.now)
        self.results = results
        # Nobody, until a name is tapped; no screen stores anything before that.
        self.pupil = 0
        # A write failed, so the open screen may be ahead of what is stored.
        self.behind = False

    def read(self, key: str) -> str | None:
        return self.results.read(self.pupil, key)

    def write(self, key: str, value: str | None) -> None:
        self._store(key, value, None)

    def write_record(self, key: str, record: str, attempt: Attempt | None) -> None:
        self._store(key, record, attempt)

    def _store(self, key: str, value: str | None, attempt: Attempt | None) -> None:
        self.behind = True
        self.results.write(self.pupil, key, value, attempt)
        self.behind = False

    def note_puzzle(self, puzzle: Route, move: str, *, right: bool, aided: bool) -> None:
        self.behind = True
        self.results.note_puzzle(self.pupil, puzzle, move, right=right, aided=aided)
        self.behind = False
