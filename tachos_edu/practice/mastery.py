"""How far a child has come in one skill."""

from dataclasses import dataclass
from typing import ClassVar

from tachos_edu.practice.attempt import IN_PRACTICE, Attempt
from tachos_edu.practice.exercise import Fading
from tachos_edu.practice.log import Log, Stamp


@dataclass(frozen=True)
class Mastery:
    """A skill is mastered by ten different facts answered rightly, at the first attempt and
    unaided, with at most one miss among them. Once earned, it stays."""

    goal: ClassVar[int] = 10
    # The facts of the present run, oldest first.
    run: tuple[str, ...] = ()
    mastered: bool = False
    fading: Fading = Fading.NO_STEPS
    # First attempts, and those of them that were right and unaided.
    tried: int = 0
    right: int = 0

    @property
    def earned(self) -> int:
        """From 0 to `goal`."""
        return self.goal if self.mastered else len(self.run)


def read_mastery(log: Log, skill: str) -> Mastery:
    misses = list(log.marked(f"misses:{skill}").values())
    since = misses[-2].order if len(misses) > 1 else -1
    run = tuple(fact for fact, mark in log.marked(f"run:{skill}").items() if mark.order > since)
    mastered = skill in log.marked("mastered") or len(run) >= Mastery.goal
    fading = log.marked("fading").get(skill, Stamp(0, Fading.NO_STEPS)).level
    tried, right = (log.totals[f"{kind}:{skill}"] for kind in ("tried", "right"))
    level = Fading(min(fading, Fading.NO_STEPS))
    return Mastery(() if mastered else run, mastered, level, tried, right)


def mark_mastery(log: Log, attempt: Attempt, *, telling: bool) -> None:
    """After a first attempt. A right answer is `telling` if luck or echo cannot explain it."""
    skill, now = attempt.skill, Stamp(attempt.order)
    # A merge can complete a run, which this miss must not then undo.
    mastered = read_mastery(log, skill).mastered
    if not attempt.right:
        log.mark(f"misses:{skill}", {attempt.id: now})
    elif telling and not attempt.aided and not mastered:
        log.mark(f"run:{skill}", {attempt.fact: now})
    if mastered or read_mastery(log, skill).mastered:
        log.mark("mastered", {skill: Stamp(0)})


def mark_fading(log: Log, attempt: Attempt) -> None:
    """After a first attempt. Only practice shows examples, so only practice fades them."""
    if attempt.source != IN_PRACTICE:
        return
    skill, last = attempt.skill, log.marked("fading").get(attempt.skill)
    level = int(read_mastery(log, skill).fading)
    if attempt.right:
        level = min(level + 1, int(Fading.NO_STEPS))
    else:
        again = last is not None and log.marked("missed_last").get(skill) == Stamp(last.order)
        level = max(level - again, 0) if last else int(Fading.ALL_STEPS)
        log.mark("missed_last", {skill: Stamp(attempt.order)})
    log.mark("fading", {skill: Stamp(attempt.order, level)})
