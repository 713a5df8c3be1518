"""A short check that finds the first skill that a child does not know yet.

It goes up one skill with each right answer, stays at a skill after a miss, and ends by going back
over the skills that it passed. All of it is read from the log, so it needs no state of its own.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tachos_edu.practice.attempt import IN_PLACEMENT, Attempt
from tachos_edu.practice.exercise import Drill
from tachos_edu.practice.log import Log, Stamp
from tachos_edu.practice.skills import SKILLS, find_exercise

MOST_QUESTIONS = 20
# The answer that is logged for "I don't know yet".
PASSED = "?"
# A skill's lead is its right answers less its misses. These leads settle it.
_NOT_KNOWN, _KNOWN, _KNOWN_WELL = -3, 2, 3
# A check that was left for longer begins afresh.
_KEPT_SECONDS = 7 * 86_400
# Asked in turn. Each has a typed answer, which is hard to guess.
_FORMS = {
    "friends": ("friend_first", "ten_less", "friend"),
    "making_ten": ("add", "ten_and"),
    "addends": ("total", "ten_inside"),
    "missing": ("tile", "equal", "backwards"),
    "compare": ("least", "greater"),
    "digits": ("root", "place", "ones"),
    "nines": ("leftover", "to_nine", "cast"),
    "zero": ("signed", "close", "take"),
    "parity": ("half", "pairs"),
    "ahead": ("block", "beat"),
}
_TOO_EASY = ("friend:0", "friend:10")
_ALL_KNOWN = "all"


class Placement(NamedTuple):
    # None for a child who knew them all.
    skill: str | None
    time: float
    order: int

    @property
    def known(self) -> list[str]:
        return _before(self.skill)


class Given(NamedTuple):
    drill: Drill
    right: bool
    order: int


def _before(skill: str | None) -> list[str]:
    return list(takewhile(lambda each: each != skill, SKILLS))


def read_placement(log: Log) -> Placement | None:
    """What the last finished check found."""
    for skill, mark in log.marked("placed").items():
        if skill in (*SKILLS, _ALL_KNOWN):
            return Placement(skill if skill in SKILLS else None, mark.due, mark.order)
    return None


def given_so_far(log: Log, now: float) -> list[Given]:
    """The answers of the check under way, oldest first."""
    last = read_placement(log)
    return [
        Given(drill, bool(mark.level), mark.order)
        for name, mark in log.marked("placing").items()
        if (last is None or mark.order > last.order) and now - mark.due <= _KEPT_SECONDS
        if (drill := find_exercise(name.partition("#")[0]))
    ]


def _leads(given: Sequence[Given]) -> Counter[str]:
    leads = Counter[str]()
    for drill, right, _ in given:
        leads[drill.skill] += 1 if right else -1
    return leads


def _first_not_passed(leads: Counter[str]) -> str | None:
    return next((skill for skill in SKILLS if leads[skill] < 1), None)


def _skill_to_ask(given: Sequence[Given]) -> str | None:
    """None once the check is over."""
    if len(given) >= MOST_QUESTIONS:
        return None
    start = _first_not_passed(leads := _leads(given))
    passed = _before(start)
    if start and leads[start] > _NOT_KNOWN:
        twice_missed = [each.right for each in given[-2:]] == [False, False]
        # An easier one comes between, so that misses do not pile up.
        return passed[-1] if twice_missed and passed else start
    doubtful = (
        skill
        for skill in reversed(passed)
        if leads[skill] < (_KNOWN_WELL if skill == passed[-1] else _KNOWN)
    )
    return next(doubtful, None)


def next_question(log: Log, now: float) -> Drill:
    """It stays the same until it is answered."""
    given, last = given_so_far(log, now), read_placement(log)
    # Checks merged from two devices may together be over: one more answer then closes them.
    skill = _skill_to_ask(given) or given[-1].drill.skill
    forms, asked = _FORMS[skill], sum(each.drill.skill == skill for each in given)
    # An order comes from the clock, so neighbours get different questions.
    seed = given[-1].order if given else last.order if last else 0
    avoid = {*_TOO_EASY, *(each.drill.fact for each in given)}
    return SKILLS[skill].generate(f"placement {seed}", forms[asked % len(forms)], avoid)


def mark_placement(log: Log, attempt: Attempt) -> list[Drill]:
    """After an answer in the check. If that ends it, returns what was missed at its result."""
    time = int(attempt.time)
    outcome = Stamp(attempt.order, int(attempt.right), time)
    log.mark("placing", {f"{attempt.fact}#{attempt.order}": outcome})
    if _skill_to_ask(given := given_so_far(log, attempt.time)):
        return []
    start = _first_not_passed(_leads(given))
    log.mark("placed", {start or _ALL_KNOWN: Stamp(attempt.order, 0, time)})
    return [drill for drill, right, _ in given if drill.skill == start and not right]


def answer_to(drill: Drill, answer: int | None, time: float) -> Attempt:
    """None is "I don't know yet"."""
    if answer is None:
        return Attempt(drill.skill, drill.fact, PASSED, right=False, source=IN_PLACEMENT, time=time)
    return drill.attempt(answer, time, source=IN_PLACEMENT)
