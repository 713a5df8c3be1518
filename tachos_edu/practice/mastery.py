"""How far a child has come in one skill."""

from dataclasses import dataclass, replace
from typing import Self

from tachos_edu.practice.attempt import Attempt
from tachos_edu.practice.exercise import Fading

GOAL = 10
MISS = ""


@dataclass(frozen=True)
class Mastery:
    """A skill is mastered by ten different facts answered rightly, at the first attempt and
    unaided, with at most one miss among them. Once earned, it stays."""

    # The facts of the present run, oldest first, with MISS where the one miss fell.
    run: tuple[str, ...] = ()
    mastered: bool = False
    fading: Fading = Fading.ALL_STEPS
    # First attempts, and those of them that were right and unaided.
    tried: int = 0
    right: int = 0
    missed_last: bool = False

    @property
    def goal(self) -> int:
        return GOAL

    @property
    def earned(self) -> int:
        """From 0 to `goal`."""
        return GOAL if self.mastered else len(self.run) - self.run.count(MISS)

    def after(self, attempt: Attempt, *, telling: bool) -> Self:
        """After a first attempt. A right answer is `telling` if luck or echo cannot explain it."""
        run, fading = self.run, int(self.fading)
        if attempt.right:
            fading = min(fading + 1, Fading.NO_STEPS)
            if telling and not attempt.aided and attempt.fact not in run:
                run = (*run, attempt.fact)
        else:
            if self.missed_last:
                fading = max(fading - 1, Fading.ALL_STEPS)
            run = (*(run[run.index(MISS) + 1 :] if MISS in run else run), MISS)
        mastered = self.mastered or len(run) - run.count(MISS) >= GOAL
        return replace(
            self,
            run=() if mastered else run,
            mastered=mastered,
            fading=Fading(fading),
            tried=self.tried + 1,
            right=self.right + (attempt.right and not attempt.aided),
            missed_last=not attempt.right,
        )
