"""A log of attempts that stays small, and that merges with another copy of itself.

The latest attempts are kept whole. What must outlive them is kept in two shapes whose merge is a
maximum, so that neither the order nor the number of merges matters:

- a count belongs to the one copy of the log that wrote it, its writer, and only grows;
- a mark says when something last happened, and a topic keeps its latest marks.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from secrets import token_urlsafe
from typing import NamedTuple, Self

from tachos_edu.core import stored
from tachos_edu.core.errors import TachosError
from tachos_edu.core.stored import BadField, Fields
from tachos_edu.practice.attempt import Attempt, is_id

MOST_RECENT = 150
# How many marks a topic keeps, by what comes before its colon.
MOST_MARKS = {"run": 10, "misses": 2, "missed": 100, "at": 1, "helped": 2}
MOST_MARKS |= {"placing": 20, "placed": 1}
MOST_OTHER_MARKS = 400
# The writer of all that was stored before attempts had ids. It was counted when it was read.
VERSION_1 = "v1"
# How the writers begin that hold the totals of version 1 records known to be unrelated.
_APART = f"{VERSION_1}-"
# A count of version 1 that holds the order of its last attempt.
UNTIL = "until"
# A writer's count that holds the order of its last attempt to have been folded into its counts.
_FOLDED = "folded"
# The marks of attempts that were taken back, so that an earlier copy does not bring them again.
_WITHDRAWN = "withdrawn"
_as_row = attrgetter(*(column.name for column in fields(Attempt)))
_DAY = 86_400


class Stamp(NamedTuple):
    """What a mark holds: when it was made, and two numbers that its topic gives a meaning."""

    order: int
    level: int = 0
    due: int = 0


def new_id() -> str:
    return token_urlsafe(6)


def week_of(time: float) -> int:
    """Weeks since 1970, each from Monday in UTC."""
    return int(time // _DAY + 3) // 7


def counted_as(attempt: Attempt) -> Iterator[str]:
    """The counts that an attempt adds one to."""
    if attempt.mistake:
        yield f"mistake:{attempt.mistake}"
    if attempt.counts:
        week = week_of(attempt.time)
        yield from ("answered", f"tried:{attempt.skill}", f"week:{week}")
        if attempt.alone:
            yield from (f"right:{attempt.skill}", f"week_right:{week}")


@dataclass
class Log:
    # Oldest first.
    recent: list[Attempt] = field(default_factory=list)
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    marks: dict[str, dict[str, Stamp]] = field(default_factory=dict)
    writer: str = field(default_factory=new_id, compare=False)
    _totals: Counter[str] | None = field(default=None, compare=False, repr=False, init=False)

    @property
    def totals(self) -> Counter[str]:
        """Every count, over all writers and the attempts not yet folded."""
        if self._totals is None:
            unfolded = (attempt for attempt in self.recent if attempt.writer != VERSION_1)
            self._totals = Counter(name for attempt in unfolded for name in counted_as(attempt))
            for counts in self.counts.values():
                self._totals.update(counts)
        return self._totals

    def counted(self, kind: str) -> Counter[str]:
        """The totals named `kind:NAME`, by name."""
        parts = ((name.partition(":"), total) for name, total in self.totals.items())
        return Counter({name: total for (its, _, name), total in parts if its == kind and total})

    def count(self, name: str) -> None:
        """Add one to a count of something other than attempts."""
        self._raise(self.writer, name)
        self._totals = None

    def _raise(self, writer: str, name: str) -> None:
        counts = self.counts.setdefault(writer, {})
        counts[name] = counts.get(name, 0) + 1

    def next_order(self, time: float = 0) -> int:
        """After all that this copy has seen, whatever the clock says. The clock only interleaves
        what two copies did apart."""
        marked = (mark.order for marks in self.marks.values() for mark in marks.values())
        last = max(self.recent[-1].order if self.recent else 0, max(marked, default=0))
        return max(last + 1, int(time))

    def marked(self, topic: str) -> dict[str, Stamp]:
        """Oldest first."""
        return self.marks.get(topic, {})

    def mark(self, topic: str, marks: dict[str, Stamp]) -> None:
        both = sorted((mark, name) for name, mark in [*self.marked(topic).items(), *marks.items()])
        latest = {name: mark for mark, name in both}
        kept = [(name, mark) for mark, name in both if latest[name] is mark]
        if kept:
            most = MOST_MARKS.get(topic.partition(":")[0], MOST_OTHER_MARKS)
            self.marks[topic] = dict(list(dict(kept).items())[-most:])

    def append(self, attempt: Attempt) -> Attempt:
        """The attempt as it is kept, with its id and order."""
        kept = replace(attempt, id=f"{self.writer}.{new_id()}", order=self.next_order(attempt.time))
        if self._totals is not None:
            self._totals.update(counted_as(kept))
        self.recent = [*self.recent, kept]
        self._fold()
        return kept

    def withdraw(self, attempt: Attempt) -> None:
        """Take back an attempt that someone else made. The marks that it left are not changed."""
        # One that came from version 1, or from another child, is here under another id.
        same = [a for a in self.recent if a.id == attempt.id] or [
            a for a in self.recent if replace(a, id=attempt.id, order=attempt.order) == attempt
        ]
        for kept in same[-1:]:
            self.recent = [a for a in self.recent if a is not kept]
            self.mark(_WITHDRAWN, {kept.id: Stamp(kept.order)})
        if not same or same[-1].writer == VERSION_1:
            for name in counted_as(attempt):
                for counts in [own for own in self.counts.values() if own.get(name)][:1]:
                    counts[name] -= 1
        self._totals = None

    def _fold(self) -> None:
        for attempt in self.recent[:-MOST_RECENT]:
            if attempt.writer != VERSION_1:
                for name in counted_as(attempt):
                    self._raise(attempt.writer, name)
                self.counts.setdefault(attempt.writer, {})[_FOLDED] = attempt.order
        self.recent = self.recent[-MOST_RECENT:]

    def _is_gone(self, attempt: Attempt) -> bool:
        folded = self.counts.get(attempt.writer, {}).get(_FOLDED, -1)
        return attempt.order <= folded or attempt.id in self.marked(_WITHDRAWN)

    @property
    def old_totals(self) -> dict[str, dict[str, int]]:
        """The counts that came from version 1, by writer."""
        return {w: c for w, c in self.counts.items() if w == VERSION_1 or w.startswith(_APART)}

    def set_apart(self) -> None:
        """Give the totals of version 1 a writer of their own, so that a merge adds them."""
        if counts := self.counts.pop(VERSION_1, None):
            self.counts[name_apart(counts)] = counts

    def _keep_greater(self, writer: str, counts: dict[str, int]) -> None:
        own = self.counts.get(writer, {})
        self.counts[writer] = own | {k: max(n, own.get(k, 0)) for k, n in counts.items()}

    def merge(self, other: "Log") -> None:
        """Take in all that another copy holds."""
        for writer, counts in other.counts.items():
            self._keep_greater(writer, counts)
        if VERSION_1 in self.counts and (apart := self.old_totals.keys() - {VERSION_1}):
            # Unless it was set apart too, it is a copy of one of them: the one most like it.
            loose = self.counts.pop(VERSION_1)
            nearest = min(
                sorted(apart), key=lambda each: _unlikeness(loose, each, self.counts[each])
            )
            self._keep_greater(nearest, loose)
        for topic, marks in other.marks.items():
            self.mark(topic, marks)
        by_id = {a.id: a for a in sorted([*self.recent, *other.recent], key=_place)}
        self.recent = sorted((a for a in by_id.values() if not self._is_gone(a)), key=_place)
        self._totals = None
        self._fold()

    @classmethod
    def copy_of(cls, log: "Log") -> Self:
        """With a writer of its own, so that both can go on."""
        counts = {writer: dict(counts) for writer, counts in log.counts.items()}
        copy = cls(list(log.recent), counts, dict(log.marks))
        copy._totals = log.totals.copy()
        return copy

    def as_fields(self) -> Fields:
        return {
            "attempts": [list(_as_row(attempt)) for attempt in self.recent],
            "counts": self.counts,
            "marks": {
                topic: {name: mark if any(mark[1:]) else mark.order for name, mark in marks.items()}
                for topic, marks in self.marks.items()
            },
        }


def name_apart(counts: dict[str, int]) -> str:
    """The same on every device."""
    return f"{_APART}{counts.get(UNTIL, 0)}-{counts.get('answered', 0)}"


def _unlikeness(loose: dict[str, int], writer: str, counts: dict[str, int]) -> tuple[bool, int]:
    tried = (name for name in loose | counts if name.startswith("tried:"))
    return writer != name_apart(loose), sum(abs(loose.get(n, 0) - counts.get(n, 0)) for n in tried)


def _place(attempt: Attempt) -> tuple[int, str]:
    return attempt.order, attempt.id


def is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**14


def read_attempts(content: Fields, name: str) -> list[Attempt]:
    try:
        return [Attempt(*row) for row in stored.field(content, name, list)]
    except (TypeError, TachosError):
        raise BadField(name) from None


def _tables(content: Fields, name: str) -> dict[str, Fields]:
    tables = stored.field(content, name, dict)
    if not all(is_id(key, 1, 200) and isinstance(table, dict) for key, table in tables.items()):
        raise BadField(name)
    return tables


def _mark(name: str, value: object) -> Stamp:
    numbers = value if isinstance(value, list | tuple) and len(value) == 3 else [value]
    if not (is_id(name, 0) and all(map(is_count, numbers))):
        raise BadField(name)
    return Stamp(*numbers)


def read_log(content: Fields) -> Log:
    found = Log(read_attempts(content, "attempts"), _tables(content, "counts"))
    if not all(attempt.writer for attempt in found.recent):
        raise BadField("attempts")
    for counts in found.counts.values():
        if not all(is_id(name, 1, 200) and is_count(count) for name, count in counts.items()):
            raise BadField("counts")
    for topic, marks in _tables(content, "marks").items():
        found.marks[topic] = {name: _mark(name, value) for name, value in marks.items()}
    # Merging puts it in order, however it was written.
    log = Log()
    log.merge(found)
    return log
