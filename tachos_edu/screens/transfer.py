"""Children's progress as a file, to keep or to carry to another device."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tachos_edu.core.stored import BadField, Fields, Format, field
from tachos_edu.practice import Record
from tachos_edu.practice.record import FORMAT as RECORD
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


def _owner(entry: Entry, here: dict[str, Entry], file: Sequence[Entry]) -> str | None:
    """Who this is on this device: known by id, by name, or by an attempt that both records hold."""
    if entry.who in here and _SAME_EVERYWHERE.fullmatch(entry.who):
        return entry.who
    alike = [who for who, child, _ in here.values() if child.is_called_like(entry.child)]
    if alike and entry.child.name:
        return alike[0]
    ids, unnamed = {attempt.id for attempt in entry.record.recent}, entry.child == Learner()
    for who, child, record in here.values():
        # Unnamed work may since have been claimed. A child with an entry of their own is another.
        another = who == GUEST or any(child.is_called_like(other.child) for other in file)
        if (unnamed or not another) and any(attempt.id in ids for attempt in record.recent):
            return who
    # A picture alone is not enough: two children may each choose it on their own device.
    return GUEST if unnamed else None


def bring_in(learners: Learners, entries: Sequence[Entry]) -> list[str]:
    """Merge all the entries or none, and return the children who gained something."""
    listed = {**learners.children, GUEST: Learner()}
    here = {who: Entry(who, child, learners.record(who)) for who, child in listed.items()}
    # The unnamed entry first, so that it is compared only with those who were already here.
    for entry in sorted(entries, key=lambda entry: entry.child != Learner()):
        who = _owner(entry, here, entries)
        if who is None:
            who = entry.who if _SAME_EVERYWHERE.fullmatch(entry.who) else new_child_id()
            child, number = entry.child, 1
            while any(child.is_called_like(other.child) for other in here.values()):
                number += 1
                child = child._replace(name=f"{entry.child.label(learners.device.t)} {number}")
            here[who] = Entry(who, child, Record())
        here[who].record.merge(entry.record)
    gained = [who for who in here if who not in listed or here[who].record != learners.record(who)]
    learners.write(learners.active, {who: here[who].child for who in here if who != GUEST})
    for who in gained:
        learners.take_in(here[who].record, who)
    return gained
