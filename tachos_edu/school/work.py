"""Work set for a class or for some of its pupils, with a due date, and how far each has got."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import Attempt, LessonProgress
from tachos_edu.practice.attempt import IN_PRACTICE, IN_SET_SUMS, PUZZLE
from tachos_edu.school.results import Results
from tachos_edu.school.route import Route
from tachos_edu.school.steps import Steps

# How much finishes each kind of work: the lesson, right answers, solved puzzles, a game played to
# its end. A list of sums takes a right answer to each.
GOALS = {"lesson": 1, "practice": 10, "sums": 0, "range": 0, "puzzles": 3, "robot": 1}
MOST_WORK = 500
_WORK = (
    "SELECT work.id, work.activity, set_at, set_after, due, is_for_all, group_name,"
    " (SELECT group_concat(pupil_id) FROM given WHERE work_id = work.id) FROM work"
)
_IS_GIVEN = (
    "(is_for_all OR EXISTS (SELECT 1 FROM given WHERE (work_id, pupil_id) = (work.id, pupils.id)))"
)
_OF_PUPIL = f"JOIN pupils USING (class_id) WHERE pupils.id = ? AND {_IS_GIVEN}"
_UNFINISHED = (
    "(SELECT finished_at FROM headway WHERE (work_id, pupil_id) = (work.id, pupils.id)) IS NULL"
)
# How the id of an attempt made at home begins. It gets its number when it is handed in, so only
# its time says what it came before.
FROM_HOME = "home:"
_AT_HOME = f"uid GLOB '{FROM_HOME}*'"
_RIGHT_SINCE = (
    f"pupil_id = ? AND id > ? AND (time >= ? OR NOT {_AT_HOME}) AND source = ? AND is_right"
)
_RIGHT = f"FROM attempts INDEXED BY attempts_by_skill WHERE {_RIGHT_SINCE} AND skill = ?"
_EACH_FACT = "GROUP BY fact ORDER BY min(id)"


@dataclass(frozen=True)
class Assignment:
    id: int
    activity: Route
    set_at: float
    # The number of the last attempt made before it was set.
    set_after: int
    due: date
    # None is the whole class, with whoever joins it later.
    pupils: frozenset[int] | None = None
    # The name of the group that it was set for, if it was.
    group: str = ""

    @property
    def goal(self) -> int:
        return GOALS[self.activity.kind] or len(self.activity.questions)

    def is_for(self, pupil: int) -> bool:
        return self.pupils is None or pupil in self.pupils


def _assignment(row: Any) -> Assignment:
    number, activity, set_at, after, due, is_for_all, group, given = row
    pupils = None if is_for_all else frozenset(map(int, given.split(",") if given else ()))
    day = date.fromisoformat(due)
    return Assignment(number, Route.read(activity), set_at, after, day, pupils, group)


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
        return [_assignment(row) for row in rows]

    def tasks(self, class_id: int) -> list[Assignment]:
        return self._tasks("WHERE class_id = ?", class_id)

    def of(self, pupil: int) -> list[Assignment]:
        return self._tasks(_OF_PUPIL, pupil)

    def add(
        self,
        class_id: int,
        activity: Route,
        due: date,
        pupils: Collection[int] | None = None,
        group: str = "",
    ) -> None:
        """Work that the same pupils already have, and is not yet past, only changes its date."""
        today, tasks = self.today(), self.tasks(class_id)
        chosen = None if pupils is None else frozenset(pupils)
        if due < today:
            raise TachosError(Message("class.work.past"))
        for task in tasks:
            if (task.activity, task.pupils) == (activity, chosen) and task.due >= today:
                self.db.change("UPDATE work SET due = ? WHERE id = ?", str(due), task.id)
                return
        if len(tasks) >= MOST_WORK:
            raise TachosError(Message("class.work.too_much", limit=MOST_WORK))
        with self.db.transaction():
            row = (class_id, str(activity), self.results.now(), str(due), self.db.last_attempt())
            sql = "INSERT INTO work VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
            number = self.db.change(sql, *row, chosen is None, group)
            for pupil in chosen or ():
                self.db.change("INSERT INTO given VALUES (?, ?)", number, pupil)
            self._count_for_all(*self._tasks("WHERE id = ?", number))

    def remove(self, task: int) -> None:
        self.db.change("DELETE FROM work WHERE id = ?", task)

    def remove_unclaimed(self) -> None:
        """Work whose pupils have all been erased."""
        given = "SELECT work_id FROM given"
        self.db.change(f"DELETE FROM work WHERE NOT is_for_all AND id NOT IN ({given})")

    def sums_solved(self, pupil: int, after: int, since: float) -> dict[str, Any]:
        """The teacher's sums that were answered rightly after an attempt, which was at `since`.
        Each has its time, and whether that was at home."""
        sql = f"SELECT fact, min(time), max({_AT_HOME}) FROM attempts WHERE {_RIGHT_SINCE}"
        rows = self.db.rows(f"{sql} {_EACH_FACT}", pupil, after, since, IN_SET_SUMS)
        return {fact: when for fact, *when in rows}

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
        kind, subject = task.activity.kind, task.activity.parts[0]
        since = (pupil, task.set_after, task.set_at)
        if kind in ("lesson", "robot"):
            sql = "SELECT finished_at FROM headway WHERE work_id = ? AND pupil_id = ?"
            then = self.db.value(sql, task.id, pupil)
            finished = self.lesson(pupil, subject).finished if kind == "lesson" else then
            rows = [(then or now, False)] if finished else []
        elif asked := {question.fact for question in task.activity.questions}:
            rows = [when for fact, when in self.sums_solved(*since).items() if fact in asked]
        elif kind == "practice":
            sql = f"SELECT time, {_AT_HOME} {_RIGHT} ORDER BY id"
            rows = self.db.rows(sql, *since, IN_PRACTICE, subject)
        else:
            sql = f"SELECT min(time), max({_AT_HOME}) {_RIGHT} AND fact LIKE ? {_EACH_FACT}"
            rows = self.db.rows(sql, *since, PUZZLE, "", f"puzzle:{subject}:%")
        if any(at_home for _, at_home in rows):
            rows.sort()
        del rows[task.goal :]
        finished_at = rows[-1][0] if len(rows) == task.goal else None
        sql = "REPLACE INTO headway VALUES (?, ?, ?, ?)"
        self.db.change(sql, task.id, pupil, len(rows), finished_at)

    def _count_for_all(self, task: Assignment) -> None:
        sql = "SELECT pupils.id FROM pupils JOIN work USING (class_id) WHERE work.id = ?"
        with self.db.transaction():
            for (pupil,) in self.db.rows(f"{sql} AND {_IS_GIVEN}", task.id):
                # When a lesson was finished is not known here, so it is not called late.
                self._count(task, pupil, task.set_at)

    def count_uncounted(self) -> Steps[None]:
        """Work from a file of version 1."""
        for task in self._tasks("WHERE id NOT IN (SELECT work_id FROM headway)"):
            self._count_for_all(task)
            yield 1

    def follow(self, pupil: int, attempt: Attempt | None) -> None:
        """After a pupil's record changed, by an attempt or by going on in a lesson."""
        record = None
        for task in self._tasks(f"{_OF_PUPIL} AND {_UNFINISHED}", pupil):
            kind, subject = task.activity.kind, task.activity.parts[0]
            if kind == "lesson":
                record = record or self.results.record(pupil)
                moved = record.lesson(LESSONS[int(subject)].id).finished
            elif attempt is None or not attempt.right:
                moved = False
            elif kind == "practice":
                moved = attempt.skill == subject
            elif kind == "puzzles":
                moved = attempt.source == PUZZLE
            else:
                moved = any(attempt.fact == each.fact for each in task.activity.questions)
            if moved:
                self._count(task, pupil, self.results.now())

    def finish(self, pupil: int, activity: Route, time: float | None = None) -> None:
        """A game against a robot or a lesson came to its end: just now, or at home at `time`."""
        headway = self.of_pupil(pupil)
        for task in self._tasks(f"{_OF_PUPIL} AND work.activity = ?", pupil, str(activity)):
            then = headway.get(task.id, Headway()).finished_at
            # Work that was set later asks for another game, but not for the lesson again.
            counts = time is None or time >= task.set_at or activity.kind == "lesson"
            if counts and (then is None or (time and time < then)):
                sql = "REPLACE INTO headway VALUES (?, ?, 1, ?)"
                self.db.change(sql, task.id, pupil, time or self.results.now())

    def count_again(self, pupil: int) -> None:
        """After attempts were given to a pupil, or taken away."""
        for task in self.of(pupil):
            self._count(task, pupil, self.results.now())
