"""A pupil's screens keep what they keep in the class's database, and not in the browser."""

from dataclasses import replace

from tachos_edu.practice import Attempt
from tachos_edu.school.school import School
from tachos_edu.screens.screen import Device


class PupilDevice(Device):
    shared = False

    def __init__(self, lang: str, school: School) -> None:
        super().__init__(lang, school.now)
        self.school, self.results = school, school.results
        # Nobody, until a name is tapped; no screen stores anything before that.
        self.pupil = 0
        # A write failed, so the open screen may be ahead of what is stored.
        self.behind = False

    def read(self, key: str) -> str | None:
        return self.results.read(self.pupil, key)

    def write(self, key: str, value: str | None) -> None:
        self.write_record(key, value, None)

    def write_record(self, key: str, record: str | None, attempt: Attempt | None) -> None:
        self.behind = True
        self.school.store(self.pupil, key, record, attempt)
        self.behind = False

    def note_puzzle(self, attempt: Attempt) -> None:
        first = not self.results.at_fact(self.pupil, "", attempt.fact)
        self.behind = True
        self.school.note(self.pupil, replace(attempt, first=first))
        self.behind = False
