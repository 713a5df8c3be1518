"""A Record as JSON. The text comes back from a browser, so every value is checked."""

import json
from dataclasses import astuple
from typing import Any, TypeVar

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.attempt import Attempt, is_fact
from tachos_edu.practice.exercise import Fading
from tachos_edu.practice.mastery import GOAL, MISS, Mastery
from tachos_edu.practice.mistakes import MISTAKES
from tachos_edu.practice.record import INTERVALS, MOST_MISSED, MOST_RECENT, Record, Review
from tachos_edu.practice.skills import exercise_for, skill_named

FORMAT = "tachos-record"
VERSION = 1
LARGEST = 20_000
R = TypeVar("R", bound=Record)


def write(record: Record) -> str:
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "answered": record.answered,
        "skills": {slug: astuple(mastery) for slug, mastery in record.skills.items()},
        # A list, since the order says which fact is dropped first.
        "missed": [(fact, *review) for fact, review in record.missed.items()],
        "mistakes": dict(record.mistakes),
        "lessons": record.lessons,
        "recent": [tuple(vars(attempt).values()) for attempt in record.recent],
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def read(text: str, empty: R) -> R:
    if isinstance(text, str) and len(text) > LARGEST:
        raise TachosError(Message("practice.record.too_large"))
    try:
        fields = json.loads(text)
    except (TypeError, ValueError, RecursionError):
        raise TachosError(Message("practice.record.damaged")) from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise TachosError(Message("practice.record.foreign"))
    version = fields.get("version")
    if type(version) is int and version > VERSION:
        raise TachosError(Message("practice.record.newer"))
    try:
        _check(type(version) is int and version == VERSION)
        _fill(empty, fields)
    except (AttributeError, KeyError, TypeError, ValueError):
        raise TachosError(Message("practice.record.damaged")) from None
    return empty


def _check(good: bool) -> None:
    if not good:
        raise ValueError


def _count(value: Any, below: int = 10**9) -> int:
    _check(type(value) is int and 0 <= value < below)
    return int(value)


def _flag(value: Any) -> bool:
    _check(type(value) is bool)
    return bool(value)


def _list(value: Any, longest: int) -> list[Any]:
    _check(isinstance(value, list) and len(value) <= longest)
    return list(value)


def _mastery(run: Any, mastered: Any, fading: Any, tried: Any, right: Any, last: Any) -> Mastery:
    facts = tuple(_list(run, GOAL))
    _check(facts.count(MISS) <= 1 and all(fact == MISS or is_fact(fact) for fact in facts))
    level = Fading(_count(fading))
    return Mastery(facts, _flag(mastered), level, _count(tried), _count(right), _flag(last))


def _fill(record: Record, fields: dict[str, Any]) -> None:
    record.answered = _count(fields["answered"])
    for slug, values in fields["skills"].items():
        record.skills[skill_named(slug).slug] = _mastery(*values)
    for fact, rung, due in _list(fields["missed"], MOST_MISSED):
        record.missed[exercise_for(fact).fact] = Review(_count(rung, len(INTERVALS)), _count(due))
    for mistake, count in fields["mistakes"].items():
        _check(mistake in MISTAKES)
        record.mistakes[mistake] = _count(count)
    for number, (step, finished) in fields["lessons"].items():
        record.reach(int(number), step, _flag(finished))
    record.recent = [Attempt(*values) for values in _list(fields["recent"], MOST_RECENT)]
