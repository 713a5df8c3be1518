"""Answers that were given under the wrong name: taken away, or given to whoever made them.

A record keeps its ids and its writers, so that it still merges with an earlier copy of itself.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.practice import Attempt, Record
from tachos_edu.practice.attempt import IN_PLACEMENT, PUZZLE
from tachos_edu.school.results import RECORD, LoggedAttempt, Results


class _Replay(Record):
    """Its marks name each attempt by the id that it came with."""

    def append(self, attempt: Attempt) -> Attempt:
        return replace(super().append(attempt), id=attempt.id)


def _in_record(logged: Sequence[LoggedAttempt]) -> list[Attempt]:
    """A record holds no tries at puzzles."""
    return [a.attempt for a in logged if a.source != PUZZLE]


def _replayed(attempts: Sequence[Attempt], skills: Collection[str]) -> Record:
    """Attempts at other skills only keep the count, which is far quicker."""
    record = _Replay()
    for attempt in attempts:
        if attempt.skill in skills or attempt.source == IN_PLACEMENT:
            record.add(attempt)
        else:
            record.append(attempt)
    return record


def _steps_solved(attempts: Sequence[Attempt]) -> set[tuple[str, str]]:
    """Each as its lesson's id and its own."""
    steps = ((a.fact, a.fact.partition(".")[2]) for a in attempts if a.right)
    return {(k.id, step) for fact, step in steps for k in LESSONS.values() if k.fact(step) == fact}


def _mark_again(record: Record, log: Sequence[Attempt], changed: Sequence[Attempt]) -> None:
    """Work out anew the marks that the `changed` attempts bear on: those of their skills and facts.
    The rest may come from work that the class's log does not hold."""
    subjects = {subject for a in changed for subject in (a.skill, a.fact)}
    topics = {topic for topic in _replayed(changed, subjects).marks if ":" in topic}
    topics |= {f"{kind}:{a.skill}" for a in changed for kind in ("run", "misses")}
    if any(a.source == IN_PLACEMENT for a in changed):
        topics |= {"placing", "placed"}
    anew = _replayed(log, subjects)
    for topic in (*topics, "mastered", "fading", "missed_last", "missed"):
        old, new = record.marks.pop(topic, {}), anew.marked(topic)
        if topic not in topics:
            kept = {name: mark for name, mark in old.items() if name not in subjects}
            new = kept | {name: mark for name, mark in new.items() if name in subjects}
        record.mark(topic, new)


def _take_from(results: Results, pupil: int, wrong: Sequence[LoggedAttempt]) -> None:
    record, changed = results.record(pupil), _in_record(wrong)
    for attempt in changed:
        record.withdraw(attempt)
    for each in wrong:
        # The pupil's own answer to the same question had been taken for a second try.
        later = results.at_fact(pupil, each.skill, each.fact, each.number)[:1]
        if each.first and later and not later[0].first and later[0].source == each.source:
            results.db.change("UPDATE attempts SET is_first = 1 WHERE id = ?", later[0].number)
            for attempt in _in_record(later):
                record.withdraw(attempt)
                record.append(replace(attempt, first=True))
    own = _in_record(results.of_pupil(pupil)[::-1])
    _mark_again(record, own, changed)
    for lesson, step in _steps_solved(changed) - _steps_solved(own):
        for topic, name in ((f"steps:{lesson}", step), ("finished", lesson)):
            marks = record.marks.pop(topic, {})
            record.mark(topic, {other: marks[other] for other in marks if other != name})
    results.write(pupil, RECORD, record.dumps(own=True))


def _give_to(results: Results, pupil: int, attempts: Sequence[Attempt]) -> None:
    record = results.record(pupil)
    for attempt in attempts:
        record.append(attempt)
    _mark_again(record, _in_record(results.of_pupil(pupil)[::-1]), attempts)
    for lesson, step in _steps_solved(attempts):
        record.reach(lesson, record.lesson(lesson).at, [step])
    results.write(pupil, RECORD, record.dumps(own=True))


def take_away(results: Results, pupil: int, wrong: Sequence[LoggedAttempt], to: int | None) -> None:
    """Within a transaction. With no `to`, the attempts are erased."""
    for attempt in wrong:
        if to is None:
            results.db.change("DELETE FROM attempts WHERE id = ?", attempt.number)
        else:
            results.db.change("UPDATE attempts SET pupil_id = ? WHERE id = ?", to, attempt.number)
    _take_from(results, pupil, wrong)
    if to is not None:
        _give_to(results, to, _in_record(wrong))
