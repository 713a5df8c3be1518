"""Every attempt of every pupil, and what a class's attempts have in common."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tachos_edu.practice import MISTAKES, Attempt
from tachos_edu.school.database import Database
from tachos_edu.school.route import Route

PUZZLE = "puzzle"
# Stuck: this many wrong among the last few attempts, the very last included.
STUCK_WRONG, STUCK_OF, STUCK_SECONDS = 3, 4, 15 * 60
_COLUMNS = "pupil_id, time, source, skill, fact, answer, is_right, aided, is_first, mistake"
_OF_CLASS = "FROM attempts JOIN pupils ON pupils.id = pupil_id WHERE class_id = ? AND time >= ?"


class LoggedAttempt(NamedTuple):
    """A stored attempt: at an exercise, in a game, or at a puzzle."""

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


class Total(NamedTuple):
    attempts: int = 0
    right: int = 0
    # Right at the first attempt, with no help.
    unaided: int = 0


class Missed(NamedTuple):
    fact: str
    missed_by: int
    tried_by: int


class Results:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.db, self.now = database, now

    def read(self, pupil: int, key: str) -> str | None:
        sql = "SELECT value FROM stored WHERE pupil_id = ? AND key = ?"
        value: str | None = self.db.value(sql, pupil, key)
        return value

    def write(self, pupil: int, key: str, value: str | None, a: Attempt | None = None) -> None:
        """Store a text, and with it the attempt that changed it."""
        with self.db.transaction():
            if value is None:
                self.db.change("DELETE FROM stored WHERE pupil_id = ? AND key = ?", pupil, key)
            elif value != self.read(pupil, key):
                self.db.change("REPLACE INTO stored VALUES (?, ?, ?)", pupil, key, value)
            if a:
                judged = (a.right, a.aided, a.first, a.mistake)
                self._add(
                    LoggedAttempt(pupil, self.now(), a.source, a.skill, a.fact, a.answer, *judged)
                )

    def note_puzzle(
        self, pupil: int, puzzle: Route, move: str, *, right: bool, aided: bool
    ) -> None:
        fact = str(puzzle)
        first = not self.at_fact(pupil, fact, 0)
        self._add(
            LoggedAttempt(pupil, self.now(), PUZZLE, "", fact, move, right, aided, first, None)
        )

    def _add(self, attempt: LoggedAttempt) -> None:
        marks = ", ".join("?" * len(attempt))
        self.db.change(f"INSERT INTO attempts ({_COLUMNS}) VALUES ({marks})", *attempt)

    def _tries(self, clause: str, *values: object) -> list[LoggedAttempt]:
        return [LoggedAttempt(*row) for row in self.db.rows(f"SELECT {_COLUMNS} {clause}", *values)]

    def of_class(
        self, class_id: int, since: float = 0, most: int = -1, skip: int = 0
    ) -> list[LoggedAttempt]:
        """Newest first."""
        clause = f"{_OF_CLASS} ORDER BY attempts.id DESC LIMIT ? OFFSET ?"
        return self._tries(clause, class_id, since, most, skip)

    def of_pupil(
        self, pupil: int, since: float = 0, most: int = -1, skip: int = 0
    ) -> list[LoggedAttempt]:
        """Newest first."""
        clause = "FROM attempts WHERE pupil_id = ? AND time >= ? ORDER BY time DESC, id DESC"
        return self._tries(f"{clause} LIMIT ? OFFSET ?", pupil, since, most, skip)

    def at_fact(self, pupil: int, fact: str, since: float) -> list[LoggedAttempt]:
        clause = "FROM attempts WHERE pupil_id = ? AND fact = ? AND time >= ? ORDER BY id"
        return self._tries(clause, pupil, fact, since)

    def is_stuck(self, pupil: int) -> bool:
        last = self.of_pupil(pupil, self.now() - STUCK_SECONDS, STUCK_OF)
        return sum(not attempt.right for attempt in last) >= STUCK_WRONG and not last[0].right

    def totals(self, class_id: int, since: float = 0) -> dict[int, Total]:
        sums = "count(*), sum(is_right), sum(is_right AND is_first AND NOT aided)"
        rows = self.db.rows(f"SELECT pupil_id, {sums} {_OF_CLASS} GROUP BY 1", class_id, since)
        return {pupil: Total(*rest) for pupil, *rest in rows}

    def missed(self, class_id: int, since: float, most: int) -> list[Missed]:
        """The exercises that most pupils got wrong."""
        counts = "count(DISTINCT iif(is_right, NULL, pupil_id)) AS n, count(DISTINCT pupil_id)"
        order = "GROUP BY fact HAVING n ORDER BY n DESC, 3, fact LIMIT ?"
        sql = f"SELECT fact, {counts} {_OF_CLASS} {order}"
        return [Missed(*row) for row in self.db.rows(sql, class_id, since, most)]

    def mistakes(self, class_id: int, since: float = 0) -> dict[str, Counter[int]]:
        """How often each pupil made each kind of mistake; the most widely shared kind first."""
        sql = f"SELECT mistake, pupil_id, count(*) {_OF_CLASS} AND mistake NOTNULL GROUP BY 1, 2"
        found: dict[str, Counter[int]] = {}
        for mistake, pupil, times in self.db.rows(sql, class_id, since):
            if mistake in MISTAKES:
                found.setdefault(mistake, Counter())[pupil] = times
        return dict(sorted(found.items(), key=lambda item: -len(item[1])))

    def tally(self, class_id: int, fact: str, since: float) -> list[tuple[str, bool, int]]:
        """Each pupil's first answer, counted: the answer, whether it is right, and how many."""
        firsts = f"SELECT min(attempts.id), answer, is_right {_OF_CLASS} AND fact = ?"
        sql = f"SELECT answer, is_right, count(*) FROM ({firsts} GROUP BY pupil_id) GROUP BY 1, 2"
        rows = self.db.rows(f"{sql} ORDER BY 3 DESC, 1", class_id, since, fact)
        return [(answer, bool(right), count) for answer, right, count in rows]

    def shared(self, class_id: int, since: float, most: int) -> list[str]:
        """The facts that most pupils answered, in the order they came up."""
        counts = "count(DISTINCT pupil_id) AS n, min(attempts.id) AS start"
        top = f"SELECT fact, {counts} {_OF_CLASS} GROUP BY fact ORDER BY n DESC, start DESC"
        sql = f"SELECT fact FROM ({top} LIMIT ?) ORDER BY start"
        return [fact for (fact,) in self.db.rows(sql, class_id, since, most)]
