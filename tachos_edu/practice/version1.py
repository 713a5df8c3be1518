"""Reads a record of version 1, which had totals and no ids, as a log.

All of it goes to one writer, and an attempt's id comes from its content, so that a record that is
read on two devices, or at two ages, merges with itself and counts nothing twice. Two
records that are unrelated must each be `set_apart` before a merge, for their totals to be added.
"""

from collections import Counter
from dataclasses import astuple, replace
from hashlib import sha256
from typing import Any

from tachos_edu.core.stored import BadField, Fields, field
from tachos_edu.practice.attempt import is_id
from tachos_edu.practice.log import (
    UNTIL,
    VERSION_1,
    Log,
    Stamp,
    counted_as,
    is_count,
    name_apart,
    read_attempts,
)

# Version 1 named a lesson by its number and a step by its place. These lists never change.
_START, _END = "surprise setup", "pattern practise practise2 practise3 mistake game exit summary"
_LESSONS = {
    "1": ("friends", "rule rule2 endgame predict explain look explore"),
    "2": ("making_ten", "rule rule2 endgame predict predict2 explain look explore explore2"),
    "3": ("addends", "rule rule2 endgame predict explain look explore explore2"),
    "4": ("missing", "rule rule2 endgame predict explain look explore"),
    "5": ("compare", "rule rule2 endgame predict explain look explore explore2"),
    "6": ("digits", "rule rule2 endgame predict explain look explore explore2"),
    "7": ("nines", "rule endgame predict explain look explore explore2"),
    "8": ("zero", "rule rule2 endgame predict explain look explore explore2"),
    "9": ("parity", "setup2 rule endgame predict explain look explore explore2"),
    "10": ("ahead", "rule endgame predict explain look explore"),
}
# Leaves room for the marks that are placed before the last attempt.
_FIRST_ORDER = 1000


def _row(value: object, name: str, *kinds: type) -> list[Any]:
    if not isinstance(value, list) or tuple(map(type, value)) != kinds or not is_id(name):
        raise BadField(name)
    if not all(is_count(item) for item in value if type(item) is int):
        raise BadField(name)
    return value


def _attempts(log: Log, content: Fields, counts: Counter[str]) -> int:
    order, seen = _FIRST_ORDER, Counter[str]()
    for attempt in read_attempts(content, "recent"):
        said = repr(astuple(replace(attempt, time=float(attempt.time))))
        seen[said] += 1
        digest = sha256(f"{said}{seen[said]}".encode()).hexdigest()[:12]
        order = max(order + 1, int(attempt.time))
        log.recent.append(kept := replace(attempt, id=f"{VERSION_1}.{digest}", order=order))
        counts.update(name for name in counted_as(kept) if name.startswith("week"))
    return order


def _skill(log: Log, skill: str, row: object, counts: Counter[str], now: int) -> None:
    run, mastered, fading, tried, right, missed_last = _row(
        row, skill, list, bool, int, int, int, bool
    )
    if len(run) > 20 or not all(is_id(fact, 0) for fact in run):
        raise BadField(skill)
    counts.update({f"tried:{skill}": tried, f"right:{skill}": right})
    start = now - len(run)
    log.mark(f"run:{skill}", {fact: Stamp(at) for at, fact in enumerate(run, start + 1) if fact})
    if "" in run:
        # An empty fact stood for the one miss that a run may hold. Any other came before it.
        misses = {"v1.before": Stamp(start), "v1": Stamp(start + 1 + run.index(""))}
        log.mark(f"misses:{skill}", misses)
    log.mark("fading", {skill: Stamp(now, fading)})
    if missed_last:
        log.mark("missed_last", {skill: Stamp(now)})
    if mastered:
        log.mark("mastered", {skill: Stamp(0)})


def _lesson(log: Log, number: str, row: object, now: int) -> None:
    place, finished = _row(row, number, int, bool)
    lesson, middle = _LESSONS.get(number, (number, ""))
    steps = f"{_START} {middle} {_END}".split() if middle else []
    log.mark(f"steps:{lesson}", dict.fromkeys(steps if finished else steps[:place], Stamp(0)))
    past_the_end = "" if steps else str(place)
    log.mark(f"at:{lesson}", {next(iter(steps[place:]), past_the_end): Stamp(now)})
    if finished:
        log.mark("finished", {lesson: Stamp(0)})


def read_version_1(content: Fields) -> Log:
    log, counts = Log(), Counter(answered=field(content, "answered", int, is_count))
    now = _attempts(log, content, counts)
    for skill, row in field(content, "skills", dict).items():
        _skill(log, skill, row, counts, now)
    missed = field(content, "missed", list, lambda rows: len(rows) < _FIRST_ORDER)
    for order, row in enumerate(missed, now - len(missed) + 1):
        fact, rung, due = _row(row, "missed", str, int, int)
        if not is_id(fact):
            raise BadField("missed")
        log.mark("missed", {fact: Stamp(order, rung, due)})
    for mistake, times in field(content, "mistakes", dict).items():
        (counts[f"mistake:{mistake}"],) = _row([times], mistake, int)
    for number, row in field(content, "lessons", dict).items():
        _lesson(log, number, row, now)
    if +counts:
        log.counts[VERSION_1] = {**+counts, UNTIL: now}
    return log


def _old_attempts(log: Log) -> dict[str, bool]:
    return {each.id: each.counts for each in log.recent if each.writer == VERSION_1}


def share_work(one: Log, other: Log) -> bool:
    """Whether two logs show that they have a past in common, and so are one child's."""
    mine, theirs = ({*log.counts, *(a.writer for a in log.recent)} for log in (one, other))
    return bool(mine & theirs - {VERSION_1} or _old_attempts(one).keys() & _old_attempts(other))


def old_answers(log: Log) -> int:
    return sum(counts.get("answered", 0) for counts in log.old_totals.values())


def are_unrelated(one: Log, other: Log) -> bool | None:
    """Whether what two logs hold from version 1 is separate work, and not the same work at two
    ages. None if there is no telling: that version listed only its last 40 attempts."""
    logs = (one, other)
    if not all(map(old_answers, logs)) or _old_attempts(one).keys() & _old_attempts(other):
        return False
    mine, theirs = (
        {name_apart(c) if w == VERSION_1 else w for w, c in log.old_totals.items()} for log in logs
    )
    if mine & theirs or not any(VERSION_1 in log.counts for log in logs):
        return False
    # Had the greater grown from the lesser, it would list some of the lesser's attempts.
    small, great = sorted(logs, key=old_answers)
    unlisted = old_answers(great) - sum(_old_attempts(great).values())
    telling = len(mine) == len(theirs) == 1 and _old_attempts(small)
    return True if telling and unlisted < old_answers(small) else None
