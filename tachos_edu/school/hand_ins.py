"""Work that goes home on a slip, and what comes back: taken in once, under the right pupil."""

from dataclasses import replace
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import Attempt
from tachos_edu.practice.attempt import PUZZLE
from tachos_edu.practice.log import new_id
from tachos_edu.practice.own import exercise_of
from tachos_edu.school.results import RECORD
from tachos_edu.school.school import School
from tachos_edu.school.site_address import read_address
from tachos_edu.school.slips import HandBack, HomeSlip, Origin
from tachos_edu.school.work import FROM_HOME, Assignment, Headway


class Receipt(NamedTuple):
    task: Assignment
    pupil: int
    # How many attempts were not here before, and whether anything at all was not.
    added: int
    is_new: bool
    headway: Headway


class HandIns:
    def __init__(self, school: School) -> None:
        self.db, self.now, self.roll = school.db, school.now, school.roll
        self.results, self.work = school.results, school.work

    @property
    def site(self) -> str:
        """The static site's address, for every class of this computer. Empty if there is none."""
        return self.db.value("SELECT value FROM settings WHERE key = 'site'") or ""

    def set_site(self, typed: str) -> None:
        self.db.change("REPLACE INTO settings VALUES ('site', ?)", typed and read_address(typed))

    def slip(self, task: Assignment, pupil: int = 0) -> HomeSlip:
        sql = "SELECT home_key FROM classes JOIN work ON class_id = classes.id WHERE work.id = ?"
        origin = Origin(self.db.value(sql, task.id), task.id, pupil)
        return HomeSlip(origin, task.activity, task.goal, task.due)

    def task_of(self, back: HandBack, class_id: int) -> Assignment:
        sql = "SELECT id, name FROM classes WHERE home_key = ?"
        classes = dict(self.db.rows(sql, back.origin.home_key))
        if not classes:
            raise TachosError("homework.refused.foreign")
        if class_id not in classes:
            raise TachosError("homework.refused.other_class", name=next(iter(classes.values())))
        if task := self.work.task(class_id, back.origin.work):
            return task
        raise TachosError("homework.refused.removed")

    def owner(self, back: HandBack) -> int | None:
        """None for work from a link for everyone, until somebody has said whose it is."""
        sql = "SELECT pupil_id FROM handed_in WHERE copy = ?"
        return back.origin.pupil or self.db.value(sql, back.copy)

    def take(self, back: HandBack, class_id: int, giver: int | None = None) -> Receipt:
        """All or nothing. `giver` is the pupil who says that it is theirs."""
        task, pupil = self.task_of(back, class_id), self.owner(back) or giver
        if giver and pupil != giver:
            raise TachosError("homework.refused.not_yours")
        if not pupil or pupil not in self.roll.pupil_names(class_id):
            raise TachosError("homework.refused.erased")
        if not task.is_for(pupil):
            raise TachosError("homework.refused.not_set")
        with self.db.transaction():
            before = self._state(task, pupil)
            taken = self.db.value("SELECT taken FROM handed_in WHERE copy = ?", back.copy) or 0
            new = back.attempts[taken:]
            self._add(task, pupil, replace(back, attempts=new))
            row = (back.copy, pupil, taken + len(new))
            self.db.change("REPLACE INTO handed_in VALUES (?, ?, ?)", *row)
        after = self._state(task, pupil)
        return Receipt(task, pupil, len(new), bool(new) or after != before, after[0])

    def _state(self, task: Assignment, pupil: int) -> tuple[Headway, object]:
        is_lesson = task.activity.kind == "lesson"
        steps = is_lesson and self.results.lesson(pupil, task.activity)
        return self.work.headway(task, pupil), steps

    def _when(self, task: Assignment, time: float) -> float:
        """A home's clock may be wrong, but the work was done after it was set, and before now."""
        return max(task.set_at, min(time, self.now()))

    def _is_first(self, pupil: int, attempt: Attempt) -> bool:
        """An exercise may come up afresh. A puzzle, or a lesson's step, is new only once."""
        if not attempt.first or exercise_of(attempt.fact):
            return attempt.first
        return not self.results.at_fact(pupil, attempt.skill, attempt.fact)

    def _add(self, task: Assignment, pupil: int, back: HandBack) -> None:
        record = self.results.record(pupil)
        writer, record.writer = record.writer, FROM_HOME + record.writer
        for attempt in back.attempts:
            time, first = self._when(task, attempt.time), self._is_first(pupil, attempt)
            kept = replace(attempt, time=time, first=first, id=f"{record.writer}.{new_id()}")
            self.results.add(pupil, kept if kept.source == PUZZLE else record.add(kept))
        record.writer = writer
        if task.activity.kind == "lesson":
            lesson = task.activity.lesson.id
            record.reach(lesson, record.lesson(lesson).at, back.steps, bool(back.ended))
        if back.ended and not task.activity.source:
            self.work.finish(pupil, task.activity, self._when(task, back.ended))
        self.results.write(pupil, RECORD, record.dumps(own=True))
        self.work.count_again(pupil)
