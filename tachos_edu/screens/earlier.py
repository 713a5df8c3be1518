"""What a child has already done with a question, so that a reload cannot make it new."""

from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.practice import Record
from tachos_edu.practice.attempt import FROM_PLAY
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device

_HINTED = Format(1)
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


def _facts(fields: Fields) -> dict[str, int]:
    facts = field(fields, "facts", dict)
    return {fact: field(facts, fact, int) for fact in facts}


def hinted(device: Device) -> dict[str, int]:
    """The facts on which the active child lately took a hint, and their `answered` then."""
    learners = Learners(device)
    answered = learners.record().answered
    facts: dict[str, int] = _HINTED.read_or(device.read(learners.key("hinted")), _facts, {})
    return {fact: then for fact, then in facts.items() if 0 <= answered - then <= SPAN}


def note_hint(device: Device, fact: str) -> None:
    learners = Learners(device)
    facts = [*hinted(device).items(), (fact, learners.record().answered)]
    device.write(learners.key("hinted"), _HINTED.write(facts=dict(facts[-_MOST_HINTED:])))
