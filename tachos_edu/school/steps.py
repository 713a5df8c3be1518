"""Long work in short steps, so that whoever runs it can answer the pupils in between."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Copying:
    """A call that copies a file, and can say meanwhile how far it has got."""

    copy: Callable[[Path, Path], None]
    source: Path
    target: Path
    # The share of the whole work that is done when this is.
    up_to: float = 1

    def __call__(self) -> None:
        self.copy(self.source, self.target)

    @property
    def share(self) -> float:
        try:
            return self.up_to * min(1, self.target.stat().st_size / self.source.stat().st_size)
        except (OSError, ZeroDivisionError):
            return 0


# A step says what share is done, or hands over a call for a thread to make before the next step.
Steps = Generator[float | Callable[[], object], None, T]


def in_thread(work: Callable[[], T]) -> Steps[T]:
    made: list[T] = []
    yield lambda: made.append(work())
    return made[0]


def all_at_once(steps: Steps[T]) -> T:
    try:
        step = next(steps)
        while True:
            try:
                if callable(step):
                    step()
            except Exception as error:
                step = steps.throw(error)
            else:
                step = next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
