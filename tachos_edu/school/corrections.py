"""Answers that were given under the wrong name: taken away, or given to whoever made them."""

from collections.abc import Sequence

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.practice import Attempt, Record
from tachos_edu.school.results import PUZZLE, RECORD, LoggedAttempt, Results

# The topics of a record's marks that do not follow from its attempts.
_OWN_MARKS = ("at", "steps", "finished", "puzzles", "helped")


def _steps_solved(attempts: Sequence[LoggedAttempt]) -> set[tuple[str, str]]:
    """Each as its lesson's id and its own."""
    steps = ((a.fact, a.fact.partition(".")[2]) for a in attempts if a.right)
    return {(k.id, step) for fact, step in steps for k in LESSONS.values() if k.fact(step) == fact}


def rebuilt(old: Record, attempts: Sequence[LoggedAttempt]) -> Record:
    """A record folds old attempts into counts, so it can lose one only by being written anew."""
    record = Record()
    for a in attempts:
        if a.source != PUZZLE:
            judged = (bool(a.right), bool(a.aided), bool(a.first), a.mistake)
            record.add(Attempt(a.skill, a.fact, a.answer, *judged, a.source, a.time))
    for topic, marks in old.marks.items():
        if topic.partition(":")[0] in _OWN_MARKS:
            record.mark(topic, marks)
    for name, wins in old.counted("win").items():
        for _ in range(wins):
            record.count(f"win:{name}")
    return record


def take_away(results: Results, pupil: int, wrong: Sequence[LoggedAttempt], to: int | None) -> None:
    """Within a transaction. With no `to`, the attempts are erased."""
    db = results.db
    for attempt in wrong:
        if to is None:
            db.change("DELETE FROM attempts WHERE id = ?", attempt.number)
        else:
            db.change("UPDATE attempts SET pupil_id = ? WHERE id = ?", to, attempt.number)
    for attempt in wrong:
        # The pupil's own answer to the same question had been taken for a second try.
        later = results.at_fact(pupil, attempt.skill, attempt.fact, attempt.number)
        if attempt.first and later and later[0].source == attempt.source:
            db.change("UPDATE attempts SET is_first = 1 WHERE id = ?", later[0].number)
    own = results.of_pupil(pupil)[::-1]
    record = rebuilt(results.record(pupil), own)
    for lesson, step in _steps_solved(wrong) - _steps_solved(own):
        record.marks.get(f"steps:{lesson}", {}).pop(step, None)
        record.marks.get("finished", {}).pop(lesson, None)
    results.write(pupil, RECORD, record.dumps(own=True))
    if to is not None:
        record = rebuilt(results.record(to), results.of_pupil(to)[::-1])
        for lesson, step in _steps_solved(wrong):
            record.reach(lesson, record.lesson(lesson).at, [step])
        results.write(to, RECORD, record.dumps(own=True))
