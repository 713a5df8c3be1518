"""What a child has already done with a question, so that a reload cannot make it new."""

import json

from tachos_edu.practice import Record
from tachos_edu.practice.attempt import FROM_PLAY
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device

VERSION = 1
# A question is new again after this many others: the shortest wait before a missed fact returns.
SPAN = 2
_SITTING_SECONDS = 3600
_MOST_HINTED = 20


def was_answered(record: Record, fact: str, source: str, now: float) -> bool:
    """Whether an answer to this question now would be a further attempt."""
    others: set[str] = set()
    for attempt in reversed(record.recent):
        if attempt.source == FROM_PLAY:
            continue
        if attempt.fact == fact:
            settled = attempt.right and now - attempt.time > _SITTING_SECONDS
            return attempt.source == source and not settled
        others.add(attempt.fact)
        if len(others) >= SPAN:
            break
    return False


def hinted(device: Device) -> dict[str, int]:
    """The facts on which the active child lately took a hint, and their `answered` then."""
    learners = Learners(device)
    answered = learners.record().answered
    try:
        stored = json.loads(device.read(f"hinted.{learners.active}") or "")
        facts = stored["facts"] if stored["version"] == VERSION else {}
        return {fact: then for fact, then in facts.items() if 0 <= answered - then <= SPAN}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


def note_hint(device: Device, fact: str) -> None:
    learners = Learners(device)
    facts = [*hinted(device).items(), (fact, learners.record().answered)]
    stored = {"version": VERSION, "facts": dict(facts[-_MOST_HINTED:])}
    device.write(f"hinted.{learners.active}", json.dumps(stored))
