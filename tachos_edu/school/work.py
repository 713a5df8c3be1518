"""Work set for a class, with a due date, and how far each pupil has got with it."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import Attempt, LessonProgress
from tachos_edu.practice.attempt import IN_PRACTICE
from tachos_edu.school.results import PUZZLE, Results
from tachos_edu.school.route import Route
from tachos_edu.school.steps import Steps

# How much finishes each kind of work: the lesson, right answers, solved puzzles.
GOALS = {"lesson": 1, "practice": 10, "puzzles": 3}
MOST_WORK = 100
_WORK = "SELECT work.id, work.activity, set_at, set_after, due FROM work"
_RIGHT = (
    "FROM attempts INDEXED BY attempts_by_skill"
    " WHERE pupil_id = ? AND skill = ? AND id > ? AND source = ? AND is_right"
)


@dataclass(frozen=True)
class Assignment:
    id: int
    activity: Route
    set_at: float
    # The number of the last attempt made before it was set.
    set_after: int
    due: date

    @property
    def goal(self) -> int:
        return GOALS[self.activity.kind]


class Headway(NamedTuple):
    done: int = 0
    finished_at: float | None = None

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    def is_late(self, task: Assignment) -> bool:
        """Whether it was finished after its day."""
        return self.finished_at is not None and date.fromtimestamp(self.finished_at) > task.due


class Assignments:
    def __init__(self, results: Results) -> None:
        self.results, self.db = results, results.db

    def today(self) -> date:
        return date.fromtimestamp(self.results.now())

    def _tasks(self, clause: str, *values: object) -> list[Assignment]:
        rows = self.db.rows(f"{_WORK} {clause} ORDER BY due, work.id", *values)
        return [
            Assignment(number, Route.read(activity), set_at, after, date.fromisoformat(due))
            for number, activity, set_at, after, due in rows
        ]

    def tasks(self, class_id: int) -> list[Assignment]:
        return self._tasks("WHERE class_id = ?", class_id)

    def add(self, class_id: int, activity: Route, due: date) -> None:
        """Work that is already set, and not yet past, only changes its date."""
        today, tasks = self.today(), self.tasks(class_id)
        if due < today:
            raise TachosError(Message("class.work.past"))
        for task in tasks:
            if task.activity == activity and task.due >= today:
                self.db.change("UPDATE work SET due = ? WHERE id = ?", str(due), task.id)
                return
        if len(tasks) >= MOST_WORK:
            raise TachosError(Message("class.work.too_much", limit=MOST_WORK))
        with self.db.transaction():
            row = (class_id, str(activity), self.results.now(), str(due), self.db.last_attempt())
            number = self.db.change("INSERT INTO work VALUES (NULL, ?, ?, ?, ?, ?)", *row)
            self._count_for_all(*self._tasks("WHERE id = ?", number))

    def remove(self, task: int) -> None:
        self.db.change("DELETE FROM work WHERE id = ?", task)

    def lesson(self, pupil: int, number: str) -> LessonProgress:
        return self.results.record(pupil).lesson(LESSONS[int(number)].id)

    def of_pupil(self, pupil: int) -> dict[int, Headway]:
        """By the id of the work. What is missing is not begun."""
        sql = "SELECT work_id, done, finished_at FROM headway WHERE pupil_id = ?"
        return {task: Headway(*rest) for task, *rest in self.db.rows(sql, pupil)}

    def of_task(self, task: Assignment) -> dict[int, Headway]:
        """By pupil. Whoever is missing has not begun."""
        sql = "SELECT pupil_id, done, finished_at FROM headway WHERE work_id = ?"
        return {pupil: Headway(*rest) for pupil, *rest in self.db.rows(sql, task.id)}

    def finished_by(self, task: Assignment) -> int:
        """How many pupils."""
        sql = "SELECT count(finished_at) FROM headway WHERE work_id = ?"
        return int(self.db.value(sql, task.id))

    def _count(self, task: Assignment, pupil: int, now: float) -> None:
        kind, subject = task.activity.kind, task.activity.subject
        if kind == "lesson":
            sql = "SELECT finished_at FROM headway WHERE work_id = ? AND pupil_id = ?"
            finished = self.lesson(pupil, subject).finished
            rows = [(self.db.value(sql, task.id, pupil) or now,)] if finished else []
        elif kind == "practice":
            sql = f"SELECT time {_RIGHT} ORDER BY id LIMIT ?"
            rows = self.db.rows(sql, pupil, subject, task.set_after, IN_PRACTICE, task.goal)
        else:
            sql = f"SELECT time, min(id) {_RIGHT} AND fact LIKE ? GROUP BY fact ORDER BY 2 LIMIT ?"
            facts = f"puzzle:{subject}:%"
            rows = self.db.rows(sql, pupil, "", task.set_after, PUZZLE, facts, task.goal)
        finished_at = rows[-1][0] if len(rows) == task.goal else None
        sql = "REPLACE INTO headway VALUES (?, ?, ?, ?)"
        self.db.change(sql, task.id, pupil, len(rows), finished_at)

    def _count_for_all(self, task: Assignment) -> None:
        sql = "SELECT pupils.id FROM pupils JOIN work USING (class_id) WHERE work.id = ?"
        with self.db.transaction():
            for (pupil,) in self.db.rows(sql, task.id):
                # When a lesson was finished is not known here, so it is not called late.
                self._count(task, pupil, task.set_at)

    def count_uncounted(self) -> Steps[None]:
        """Work from a file of version 1."""
        for task in self._tasks("WHERE id NOT IN (SELECT work_id FROM headway)"):
            self._count_for_all(task)
            yield 1

    def _set_for(self, pupil: int) -> list[Assignment]:
        return self._tasks("JOIN pupils USING (class_id) WHERE pupils.id = ?", pupil)

    def follow(self, pupil: int, attempt: Attempt | None) -> None:
        """After a pupil's record changed, by an attempt or by going on in a lesson."""
        headway, record = self.of_pupil(pupil), None
        for task in self._set_for(pupil):
            kind, subject = task.activity.kind, task.activity.subject
            if headway.get(task.id, Headway()).finished:
                continue
            if kind == "lesson":
                record = record or self.results.record(pupil)
                moved = record.lesson(LESSONS[int(subject)].id).finished
            else:
                skill = subject if kind == "practice" else ""
                moved = attempt is not None and attempt.right and attempt.skill == skill
            if moved:
                self._count(task, pupil, self.results.now())

    def count_again(self, pupil: int) -> None:
        """After attempts were given to a pupil, or taken away."""
        for task in self._set_for(pupil):
            self._count(task, pupil, self.results.now())
