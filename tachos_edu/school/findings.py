"""What a class's attempts add up to. Each attempt is read once, however often a page is drawn."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from tachos_edu.practice import MISTAKES

COLUMNS = "pupil_id, fact, is_right, is_first AND NOT aided, mistake"


class Total(NamedTuple):
    attempts: int = 0
    right: int = 0
    # Right at the first attempt, with no help.
    unaided: int = 0


class Missed(NamedTuple):
    fact: str
    missed_by: int
    tried_by: int


class Findings:
    def __init__(self, after: int) -> None:
        # The number of the last attempt that was read.
        self.after = after
        self._totals: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
        self._tried: defaultdict[str, set[int]] = defaultdict(set)
        self._missed: defaultdict[str, set[int]] = defaultdict(set)
        self._mistakes: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def take(self, rows: Iterable[tuple[int, str, int, int, str | None]]) -> None:
        """Further attempts, oldest first, each with the `COLUMNS`."""
        for pupil, fact, right, alone, mistake in rows:
            total = self._totals[pupil]
            total[0] += 1
            total[1] += right
            total[2] += right and alone
            self._tried[fact].add(pupil)
            if not right:
                self._missed[fact].add(pupil)
            if mistake and mistake in MISTAKES:
                self._mistakes[mistake][pupil] += 1

    @property
    def totals(self) -> dict[int, Total]:
        return {pupil: Total(*total) for pupil, total in self._totals.items()}

    def missed(self, most: int) -> list[Missed]:
        """The exercises that most pupils got wrong."""
        ranks = ((-len(who), len(self._tried[fact]), fact) for fact, who in self._missed.items())
        return [Missed(fact, -by, tried) for by, tried, fact in heapq.nsmallest(most, ranks)]

    @property
    def mistakes(self) -> dict[str, Counter[int]]:
        """How often each pupil made each kind of mistake; the most widely shared kind first."""
        return dict(sorted(self._mistakes.items(), key=lambda item: (-len(item[1]), item[0])))
