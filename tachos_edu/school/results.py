"""Every attempt of every pupil. Their order is that of their numbers, whatever the clock said."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import Attempt, LessonProgress, Record
from tachos_edu.practice.attempt import IN_PLACEMENT
from tachos_edu.practice.log import new_id
from tachos_edu.school import findings
from tachos_edu.school.database import Database
from tachos_edu.school.findings import Findings
from tachos_edu.school.roll import Pupil
from tachos_edu.school.route import Route
from tachos_edu.school.steps import Steps, all_at_once

# Where a pupil's screens keep the record, since nobody else shares their device.
RECORD = "record.guest"
# Stuck: this many wrong among the last few attempts, the very last included.
STUCK_WRONG, STUCK_OF, STUCK_SECONDS = 3, 4, 15 * 60
_COLUMNS = "pupil_id, time, source, skill, fact, answer, is_right, aided, is_first, mistake, uid"
# CROSS keeps SQLite to the attempts' own order, so that it reads only those after the given one.
_OF_CLASS = (
    "FROM attempts NOT INDEXED CROSS JOIN pupils ON pupils.id = pupil_id"
    " WHERE class_id = ? AND attempts.id > ?"
)
_BATCH = 200
_MOST_FINDINGS = 8


class LoggedAttempt(NamedTuple):
    """A stored attempt: at an exercise, in a game, or at a puzzle."""

    number: int
    pupil: int
    time: float
    source: str
    skill: str
    fact: str
    answer: str
    right: bool
    aided: bool
    first: bool
    mistake: str | None
    uid: str

    @property
    def attempt(self) -> Attempt:
        asked = (self.skill, self.fact, self.answer)
        right, aided, first = map(bool, (self.right, self.aided, self.first))
        return Attempt(*asked, right, aided, first, self.mistake, self.source, self.time, self.uid)


class Results:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.db, self.now = database, now
        self._findings: dict[tuple[int, float], Findings] = {}

    def forget(self) -> None:
        """After attempts were erased, moved or replaced."""
        self._findings.clear()

    def read(self, pupil: int, key: str) -> str | None:
        sql = "SELECT value FROM stored WHERE pupil_id = ? AND key = ?"
        value: str | None = self.db.value(sql, pupil, key)
        return value

    def write(self, pupil: int, key: str, value: str | None) -> None:
        if value is None:
            self.db.change("DELETE FROM stored WHERE pupil_id = ? AND key = ?", pupil, key)
        elif value != self.read(pupil, key):
            self.db.change("REPLACE INTO stored VALUES (?, ?, ?)", pupil, key, value)

    def record(self, pupil: int) -> Record:
        with suppress(TachosError):
            return Record.loads(self.read(pupil, RECORD) or "", own=True)
        return Record()

    def lesson(self, pupil: int, activity: Route) -> LessonProgress:
        return self.record(pupil).lesson(activity.lesson.id)

    def add(self, pupil: int, a: Attempt) -> None:
        """An attempt whose id is already here is not added again."""
        asked = (pupil, a.time or self.now(), a.source, a.skill, a.fact, a.answer)
        row = (*asked, a.right, a.aided, a.first, a.mistake, a.id or f"class.{new_id()}")
        sql = f"INSERT INTO attempts ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})"
        self.db.change(f"{sql} ON CONFLICT (uid) DO NOTHING", *row)

    def _attempts(self, clause: str, *values: object) -> list[LoggedAttempt]:
        rows = self.db.rows(f"SELECT attempts.id, {_COLUMNS} {clause}", *values)
        return [LoggedAttempt(*row) for row in rows]

    def last_before(self, time: float) -> int:
        """A number that every attempt made since then is past."""
        sql = "SELECT min(id + 0) - 1 FROM attempts WHERE time >= ?"
        found: int | None = self.db.value(sql, time) if time else 0
        return self.db.last_attempt() if found is None else found

    def of_class(
        self, class_id: int, since: float = 0, most: int = -1, skip: int = 0
    ) -> list[LoggedAttempt]:
        """Newest first."""
        clause = f"{_OF_CLASS} AND time >= ? ORDER BY attempts.id DESC LIMIT ? OFFSET ?"
        return self._attempts(clause, class_id, self.last_before(since), since, most, skip)

    def between(self, class_id: int, after: int, last: int) -> list[LoggedAttempt]:
        """Oldest first."""
        clause = f"{_OF_CLASS} AND attempts.id <= ? ORDER BY attempts.id"
        return self._attempts(clause, class_id, after, last)

    def of_pupil(self, pupil: int, most: int = -1, skip: int = 0) -> list[LoggedAttempt]:
        """Newest first."""
        clause = "FROM attempts WHERE pupil_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return self._attempts(clause, pupil, most, skip)

    def numbered(self, pupil: int, numbers: Collection[int]) -> list[LoggedAttempt]:
        clause = "FROM attempts WHERE id = ? AND pupil_id = ?"
        return [each for n in sorted(numbers) for each in self._attempts(clause, n, pupil)]

    def at_fact(self, pupil: int, skill: str, fact: str, after: int = 0) -> list[LoggedAttempt]:
        clause = "FROM attempts WHERE pupil_id = ? AND skill = ? AND fact = ? AND id > ?"
        return self._attempts(f"{clause} ORDER BY id", pupil, skill, fact, after)

    def began_check(self, pupil: int, after: int) -> bool:
        sql = "SELECT 1 FROM attempts WHERE pupil_id = ? AND id > ? AND source = ? LIMIT 1"
        return bool(self.db.value(sql, pupil, after, IN_PLACEMENT))

    def is_stuck(self, pupil: Pupil) -> bool:
        """At what they are doing now."""
        last = [
            attempt
            for attempt in self.of_pupil(pupil.id, STUCK_OF)
            # The placement check goes on until there are misses.
            if attempt.number > pupil.moved_after and attempt.source != IN_PLACEMENT
            if abs(self.now() - attempt.time) <= STUCK_SECONDS
        ]
        return sum(not attempt.right for attempt in last) >= STUCK_WRONG and not last[0].right

    def add_up(self, class_id: int, since: float = 0) -> Steps[Findings]:
        key = (class_id, since)
        found = self._findings.pop(key, None) or Findings(self.last_before(since))
        self._findings = dict([*self._findings.items(), (key, found)][-_MOST_FINDINGS:])
        sql = f"SELECT {findings.COLUMNS} {_OF_CLASS} AND attempts.id <= ? AND time >= ?"
        while found.after < (last := self.db.last_attempt()):
            end = min(found.after + _BATCH, last)
            rows = self.db.rows(f"{sql} ORDER BY attempts.id", class_id, found.after, end, since)
            found.take(rows)
            found.after = end
            yield end / last
        return found

    def findings(self, class_id: int, since: float = 0) -> Findings:
        return all_at_once(self.add_up(class_id, since))

    def tally(self, class_id: int, fact: str, after: int) -> list[tuple[str, bool, int]]:
        """Each pupil's first answer, counted: the answer, whether it is right, and how many."""
        firsts = f"SELECT min(attempts.id), answer, is_right {_OF_CLASS} AND fact = ?"
        sql = f"SELECT answer, is_right, count(*) FROM ({firsts} GROUP BY pupil_id) GROUP BY 1, 2"
        rows = self.db.rows(f"{sql} ORDER BY 3 DESC, 1", class_id, after, fact)
        return [(answer, bool(right), count) for answer, right, count in rows]

    def shared(self, class_id: int, after: int, most: int) -> list[str]:
        """The facts that most pupils answered, in the order they came up."""
        counts = "count(DISTINCT pupil_id) AS n, min(attempts.id) AS start"
        top = f"SELECT fact, {counts} {_OF_CLASS} GROUP BY fact ORDER BY n DESC, start DESC"
        sql = f"SELECT fact FROM ({top} LIMIT ?) ORDER BY start"
        return [fact for (fact,) in self.db.rows(sql, class_id, after, most)]
