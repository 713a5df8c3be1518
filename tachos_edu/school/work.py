"""Work set for a class or for some of its pupils, with a due date, and how far each has got."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import Attempt
from tachos_edu.school.results import Results
from tachos_edu.school.route import GOALS, Route
from tachos_edu.school.steps import Steps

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
_RIGHT_SINCE = (
    f"SELECT time, skill, fact, uid GLOB '{FROM_HOME}*' AS at_home FROM attempts"
    " WHERE pupil_id = ? AND id > ? AND (time >= ? OR NOT at_home) AND source = ? AND is_right"
)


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

    def task(self, class_id: int, number: int) -> Assignment | None:
        return next(iter(self._tasks("WHERE class_id = ? AND id = ?", class_id, number)), None)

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
            raise TachosError("class.work.past")
        for task in tasks:
            if (task.activity, task.pupils) == (activity, chosen) and task.due >= today:
                self.db.change("UPDATE work SET due = ? WHERE id = ?", str(due), task.id)
                return
        if len(tasks) >= MOST_WORK:
            raise TachosError("class.work.too_much", limit=MOST_WORK)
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

    def counted(self, activity: Route, pupil: int, after: int, since: float) -> Iterator[Attempt]:
        """What counts towards it after the attempt `after`, which was at `since`. Oldest first."""
        source, sql = activity.source or "", _RIGHT_SINCE
        # Naming the skill keeps the search to its index. A puzzle has none.
        skill = {"practice": activity.parts[:1], "puzzles": [""]}.get(activity.kind, [])
        sql += " AND skill = ?" if skill else ""
        rows = self.db.rows(f"{sql} ORDER BY id", pupil, after, since, source, *skill)
        if any(at_home for *_, at_home in rows):
            rows.sort()
        return activity.counted(
            Attempt(skill, fact, "", True, source=source, time=time)
            for time, skill, fact, _ in rows
        )

    def headway(self, task: Assignment, pupil: int) -> Headway:
        sql = "SELECT done, finished_at FROM headway WHERE work_id = ? AND pupil_id = ?"
        return Headway(*next(iter(self.db.rows(sql, task.id, pupil)), ()))

    def of_task(self, task: Assignment) -> dict[int, Headway]:
        """By pupil. Whoever is missing has not begun."""
        sql = "SELECT pupil_id, done, finished_at FROM headway WHERE work_id = ?"
        return {pupil: Headway(*rest) for pupil, *rest in self.db.rows(sql, task.id)}

    def finished_by(self, task: Assignment) -> int:
        """How many pupils."""
        sql = "SELECT count(finished_at) FROM headway WHERE work_id = ?"
        return int(self.db.value(sql, task.id))

    def _count(self, task: Assignment, pupil: int, now: float) -> None:
        if task.activity.source:
            counted = self.counted(task.activity, pupil, task.set_after, task.set_at)
            times = [attempt.time for attempt in islice(counted, task.goal)]
        else:
            then = self.headway(task, pupil).finished_at
            is_lesson = task.activity.kind == "lesson"
            finished = self.results.lesson(pupil, task.activity).finished if is_lesson else then
            times = [then or now] if finished else []
        finished_at = times[-1] if len(times) == task.goal else None
        sql = "REPLACE INTO headway VALUES (?, ?, ?, ?)"
        self.db.change(sql, task.id, pupil, len(times), finished_at)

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
            if task.activity.kind == "lesson":
                record = record or self.results.record(pupil)
                moved = record.lesson(task.activity.lesson.id).finished
            else:
                moved = attempt is not None and any(task.activity.counted([attempt]))
            if moved:
                self._count(task, pupil, self.results.now())

    def finish(self, pupil: int, activity: Route, time: float | None = None) -> None:
        """A game against a robot or a lesson came to its end: just now, or at home at `time`."""
        for task in self._tasks(f"{_OF_PUPIL} AND work.activity = ?", pupil, str(activity)):
            then = self.headway(task, pupil).finished_at
            # Work that was set later asks for another game, but not for the lesson again.
            counts = time is None or time >= task.set_at or activity.kind == "lesson"
            if counts and (then is None or (time and time < then)):
                sql = "REPLACE INTO headway VALUES (?, ?, 1, ?)"
                self.db.change(sql, task.id, pupil, time or self.results.now())

    def count_again(self, pupil: int) -> None:
        """After attempts were given to a pupil, or taken away."""
        for task in self.of(pupil):
            self._count(task, pupil, self.results.now())
