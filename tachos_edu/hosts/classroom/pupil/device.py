"""A pupil's screens keep what they keep in the class's database, and not in the browser."""

from tachos_edu.practice import Attempt
from tachos_edu.practice.attempt import LONGEST_ANSWER, PUZZLE
from tachos_edu.school.school import School
from tachos_edu.screens import earlier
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

    def keep_hint(self, fact: str, aided: bool) -> bool:
        if aided := aided or fact in earlier.hinted(self):
            earlier.note_hint(self, fact)
        return aided

    def note_puzzle(self, fact: str, answer: str, *, right: bool, aided: bool) -> None:
        answer = answer[:LONGEST_ANSWER]
        first = not self.results.at_fact(self.pupil, "", fact)
        attempt = Attempt("", fact, answer, right, aided, first, source=PUZZLE, time=self.now())
        self.behind = True
        self.school.note(self.pupil, attempt)
        self.behind = False
