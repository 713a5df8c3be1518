"""What went wrong in a game as an Attempt, so that the same sum comes back in practice."""

from collections.abc import Sequence
from dataclasses import replace

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.errors import IllegalMove, TachosError, quoted
from tachos_edu.core.facts import fact_of
from tachos_edu.core.kit import AnyKit
from tachos_edu.practice.attempt import FROM_PLAY, Attempt
from tachos_edu.practice.skills import exercise_for, find_exercise


def attempt_from_refusal(kit: AnyKit, error: IllegalMove, time: float) -> Attempt | None:
    """The wrong sum or comparison behind a refused move; None if there was none."""
    reason = error.reason.key.removeprefix(f"{kit.slug}.refused.")
    claim = kit.sums.misjudged(reason, dict(error.reason.values)) if kit.sums else None
    if claim is None or (exercise := find_exercise(claim.fact)) is None:
        return None
    attempt = exercise.attempt(claim.answer, time, source=FROM_PLAY)
    return replace(attempt, mistake=claim.mistake or attempt.mistake)


def attempt_from_missed_line(digits: Sequence[int], time: float) -> Attempt:
    """A good line that a child could have laid and did not see. Its last tile is asked for."""
    if not all(type(n) is int and 0 <= n <= 9 for n in digits) or not is_good_line(digits):
        raise TachosError("practice.bad_line", digits=quoted(tuple(digits)))
    exercise = exercise_for(fact_of("tile", sum(digits), *digits[:-1]))
    return Attempt(exercise.skill, exercise.fact, "", right=False, source=FROM_PLAY, time=time)
