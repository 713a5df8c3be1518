"""A limit on a search. It is counted in positions, never in seconds, so that one position gets one
answer on every computer."""

from tachos_edu.core.progress_line import ProgressLine


class OutOfWork(Exception):
    """The search is longer than the work allowed."""


class Work:
    def __init__(self, limit: int, progress: ProgressLine | None = None) -> None:
        self.limit, self._progress = limit, progress
        self.spent = 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self.limit:
            raise OutOfWork
        if self._progress and self.spent % 64 < positions:
            self._progress.show("solver.progress", done=self.spent)
