"""Children's progress as a file, to keep or to carry to another device."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tachos_edu.core.stored import BadField, Fields, Format, field
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import Record
from tachos_edu.practice.record import FORMAT as RECORD
from tachos_edu.practice.version1 import are_unrelated, old_answers, share_work
from tachos_edu.screens.learners import (
    GUEST,
    MOST_LEARNERS,
    Learner,
    Learners,
    new_child_id,
    read_learner,
)

LARGEST = 6_000_000
FORMAT = Format(2, "tachos-progress", "practice.record", LARGEST)
# Children listed before there were such ids have a number, which holds on their device alone.
_SAME_EVERYWHERE = re.compile("[0-9a-f]{12}")


class Entry(NamedTuple):
    who: str
    child: Learner
    record: Record


def write(entries: Iterable[Entry]) -> bytes:
    children = [
        {"id": who, **child._asdict(), "record": RECORD.fields(**record.as_fields())}
        for who, child, record in entries
    ]
    return FORMAT.write(children=children).encode()


def _entries(fields: Fields) -> list[Entry]:
    entries = []
    for child in field(fields, "children", list, lambda all_: 0 < len(all_) <= MOST_LEARNERS + 1):
        record = Record.loads(field(child, "record", dict))
        if len(record.dumps()) > RECORD.largest // 2:
            raise BadField("record")
        who = "" if fields["version"] == 1 else field(child, "id", str)
        entries.append(Entry(who, read_learner(child), record))
    return entries


def read(data: bytes) -> list[Entry]:
    """Raises TachosError unless the whole file is sound."""
    return FORMAT.read(data, _entries)


class Unsure(Exception):
    """Only a person can say. Nothing has been changed: ask, and come back with the answer."""

    def __init__(self, topic: str, question: Message) -> None:
        super().__init__(topic)
        self.topic, self.question = topic, question


def _with_shared_work(entry: Entry, here: dict[str, Entry], file: Sequence[Entry]) -> str | None:
    for who, child, record in here.values():
        # Unnamed work may since have been claimed. A child with an entry of their own is another.
        others = (other for other in file if other is not entry)
        another = who == GUEST or any(child.is_called_like(other.child) for other in others)
        if (entry.child == Learner() or not another) and share_work(entry.record, record):
            return who
    return None


def _adds_to(record: Record, other: Record) -> bool:
    both = Record.copy_of(record)
    both.merge(other)
    return both != record


class _Import:
    def __init__(self, learners: Learners, file: Sequence[Entry], said: Mapping[str, bool]) -> None:
        self.t, self.file, self.said = learners.device.t, file, said
        listed = {**learners.children, GUEST: Learner()}
        self.here = {who: Entry(who, child, learners.record(who)) for who, child in listed.items()}

    def _is_same(self, what: str, place: int, mine: Entry, count: Callable[[Record], int]) -> bool:
        theirs = self.file[place].record
        if not _adds_to(mine.record, theirs):
            return True
        if (topic := f"{what}:{place}") not in self.said:
            counts = {"here": count(mine.record), "there": count(theirs)}
            name = mine.child.label(self.t)
            raise Unsure(topic, Message(f"progress.unsure.{what}.ask", name=name, **counts))
        return self.said[topic]

    def _owner(self, place: int) -> str | None:
        """Who this is on this device: by id, by shared work, or by name if a person agrees."""
        entry, here = self.file[place], self.here
        if entry.who in here and _SAME_EVERYWHERE.fullmatch(entry.who):
            return entry.who
        if who := _with_shared_work(entry, here, self.file):
            return who
        # A picture alone is not enough: two children may each choose it on their own device.
        for mine in here.values() if entry.child.name else ():
            if mine.child.is_called_like(entry.child):
                same = self._is_same("child", place, mine, lambda record: record.answered)
                return mine.who if same else None
        return GUEST if entry.child == Learner() else None

    def _add(self, entry: Entry) -> str:
        who = entry.who if _SAME_EVERYWHERE.fullmatch(entry.who) else new_child_id()
        child, number = entry.child, 1
        while any(child.is_called_like(other.child) for other in self.here.values()):
            number += 1
            child = child._replace(name=f"{entry.child.label(self.t)} {number}")
        self.here[who] = Entry(who, child, Record())
        return who

    def take(self, place: int) -> None:
        entry = self.file[place]
        mine = self.here[self._owner(place) or self._add(entry)]
        if (apart := are_unrelated(mine.record, entry.record)) is None:
            apart = not self._is_same("work", place, mine, old_answers)
        mine.record.take_in(entry.record, apart=apart)


def bring_in(
    learners: Learners, entries: Sequence[Entry], said: Mapping[str, bool] | None = None
) -> list[str]:
    """Merge all the entries or none, and return the children who gained something. Raises Unsure
    until `said` tells, for each topic, whether the two are the same."""
    work, listed = _Import(learners, entries, said or {}), {*learners.children, GUEST}
    # The unnamed entry first, so that it is compared only with those who were already here.
    for place in sorted(range(len(entries)), key=lambda at: entries[at].child != Learner()):
        work.take(place)
    here = work.here
    gained = [who for who in here if who not in listed or here[who].record != learners.record(who)]
    learners.write(learners.active, {who: here[who].child for who in here if who != GUEST})
    for who in gained:
        learners.take_in(here[who].record, who)
    return gained
