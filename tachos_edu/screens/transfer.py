"""Children's progress as a file, to keep or to carry to another device."""

import json
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.match import clean_name
from tachos_edu.match.match import LONGEST_NAME
from tachos_edu.practice import Record
from tachos_edu.screens.learners import GUEST, MOST_LEARNERS, Learners

FORMAT = "tachos-progress"
VERSION = 1
LARGEST = 2_000_000


class Entry(NamedTuple):
    # Empty for whoever gave no name.
    name: str
    record: Record


def _compact(fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def write(entries: Iterable[Entry]) -> bytes:
    children = [{"name": name, "record": json.loads(record.dumps())} for name, record in entries]
    return _compact({"format": FORMAT, "version": VERSION, "children": children}).encode()


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError
    return fields


def read(data: bytes) -> list[Entry]:
    """Raises TachosError unless the whole file is sound."""
    if len(data) > LARGEST:
        raise TachosError(Message("practice.record.too_large"))
    try:
        fields = json.loads(data, object_pairs_hook=_no_repeats)
    except (ValueError, RecursionError):
        why = "damaged" if FORMAT.encode() in data else "foreign"
        raise TachosError(Message(f"practice.record.{why}")) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise TachosError(Message("practice.record.foreign"))
    version, children = fields.get("version"), fields.get("children")
    if type(version) is int and version > VERSION:
        raise TachosError(Message("practice.record.newer"))
    known = type(version) is int and version == VERSION
    if not (known and isinstance(children, list) and 0 < len(children) <= MOST_LEARNERS + 1):
        raise TachosError(Message("practice.record.damaged"))
    return [_entry(child) for child in children]


def _entry(child: object) -> Entry:
    if not (isinstance(child, dict) and isinstance(child.get("name"), str) and "record" in child):
        raise TachosError(Message("practice.record.damaged"))
    return Entry(clean_name(child["name"]), Record.loads(_compact(child["record"])))


def bring_in(learners: Learners, entries: Iterable[Entry], unnamed: str) -> list[str]:
    """Add all the entries or none, and return the names that they got. Nothing is replaced: beside
    an Ana with other progress, the newcomer is "Ana 2". One who is already here is left out."""
    if learners.newer:
        raise TachosError(Message("practice.record.newer"))
    names = {GUEST: "", **learners.names}
    here = {name.casefold(): learners.record(who) for who, name in names.items()}
    arrivals: list[Entry] = []
    for given, record in entries:
        for number in count(1):
            stem = (given or unnamed)[: LONGEST_NAME - 3].strip()
            name = given if number == 1 else f"{stem} {number}"
            there = here.get(name.casefold())
            if there is not None and record in (there, Record()):
                break
            if there is None or there == Record():
                here[name.casefold()] = record
                arrivals.append(Entry(name, record))
                break
    if len(here) - 1 > MOST_LEARNERS:
        raise TachosError(Message("page.too_many_learners", limit=MOST_LEARNERS))
    active = learners.active
    for name, record in arrivals:
        who = learners.add(name) if name else GUEST
        learners.device.write_record(f"record.{who}", record.dumps(), None)
    learners.choose(active)
    return [name or unnamed for name, _ in arrivals]
