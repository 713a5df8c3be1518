"""Work set for a class, with a due date, and how far each pupil has got with it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import LessonProgress, Record
from tachos_edu.school.results import Results
from tachos_edu.school.route import Route

# How much finishes each kind of work: the lesson, right answers, solved puzzles.
GOALS = {"lesson": 1, "practice": 10, "puzzles": 3}
MOST_WORK = 30
# Where a pupil's screens keep the record, since nobody else shares their device.
RECORD = "record.guest"


@dataclass(frozen=True)
class Assignment:
    id: int
    activity: Route
    set_at: float
    due: date


class Headway(NamedTuple):
    done: int
    goal: int

    @property
    def finished(self) -> bool:
        return self.done >= self.goal


class Assignments:
    def __init__(self, results: Results) -> None:
        self.results, self.db = results, results.db

    def today(self) -> date:
        return date.fromtimestamp(self.results.now())

    def tasks(self, class_id: int) -> list[Assignment]:
        sql = "SELECT id, activity, set_at, due FROM work WHERE class_id = ? ORDER BY due, id"
        return [
            Assignment(number, Route.read(activity), set_at, date.fromisoformat(due))
            for number, activity, set_at, due in self.db.rows(sql, class_id)
        ]

    def add(self, class_id: int, activity: Route, due: date) -> None:
        if due < self.today():
            raise TachosError(Message("class.work.past"))
        if len(self.tasks(class_id)) >= MOST_WORK:
            raise TachosError(Message("class.work.too_much", limit=MOST_WORK))
        sql = "INSERT INTO work (class_id, activity, set_at, due) VALUES (?, ?, ?, ?)"
        self.db.change(sql, class_id, str(activity), self.results.now(), due.isoformat())

    def remove(self, task: int) -> None:
        self.db.change("DELETE FROM work WHERE id = ?", task)

    def record(self, pupil: int) -> Record:
        with suppress(TachosError):
            return Record.loads(self.results.read(pupil, RECORD) or "")
        return Record()

    def lesson(self, pupil: int, number: str) -> LessonProgress:
        return self.record(pupil).lesson(LESSONS[int(number)].id)

    def progress(self, task: Assignment, pupil: int) -> Headway:
        kind, subject = task.activity.kind, task.activity.subject
        right = "FROM attempts WHERE pupil_id = ? AND time >= ? AND is_right"
        if kind == "lesson":
            done = int(self.lesson(pupil, subject).finished)
        elif kind == "practice":
            sql = f"SELECT count(*) {right} AND skill = ?"
            done = self.db.value(sql, pupil, task.set_at, subject)
        else:
            sql = f"SELECT count(DISTINCT fact) {right} AND fact LIKE ?"
            done = self.db.value(sql, pupil, task.set_at, f"puzzle:{subject}:%")
        return Headway(min(done, GOALS[kind]), GOALS[kind])
